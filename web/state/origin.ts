import { editScene } from '../scene/edit.ts';
import { limits } from '../scene/limits.ts';
import type { CameraMove } from '../scene/link.ts';
import { parseScene } from '../scene/parse.ts';
import { type Playthrough, playthroughOf } from '../scene/playthrough.ts';
import type { Preset } from '../scene/presets.ts';
import type { Point, Rules, Scene } from '../scene/schema.ts';
import type { Draft } from './drafts.ts';

/** A document as it was opened. Each opening is an object of its own, and so tells them apart. */
export interface Origin {
  playthrough: Playthrough;
  /** What to call it, if it comes to be kept. */
  title: string;
  /** The preset that it began as. */
  preset?: Preset | undefined;
  /** The bot to choose. Left out, it is the first. */
  bot?: number;
  /** A tick at which play stops. */
  end?: number | undefined;
  camera?: CameraMove | undefined;
  drafts?: readonly Draft[];
  /** The places that an exercise asks the studied bot to reach, in order. */
  targets?: readonly (Point & { radius: number })[];
}

/** A title without the number that tells it from another, and with room for one. */
export const stemOf = (title: string): string =>
  title.replace(/ \(\d+\)$/, '').slice(0, limits.titleLength - 8);

/** Under the reader's own game, if they have one. */
export function presetScene(preset: Preset, rules?: Rules): Scene {
  const scene = parseScene(preset.scene);
  return rules ? editScene(scene, ['rules'], rules) : scene;
}

export function presetOrigin(preset: Preset, rules?: Rules): Origin {
  return { playthrough: playthroughOf(presetScene(preset, rules)), title: preset.title, preset };
}
