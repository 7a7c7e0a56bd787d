// All that an author chooses in the builder. The preview and every output are made from this.
import { overlays } from '../../arena/overlays/index.ts';
import type { AttributeName } from '../../element/attribute-names.ts';
import { checkPicked, readControls } from '../../element/attributes.ts';
import type { CameraMove } from '../../scene/link.ts';
import type { Scene } from '../../scene/schema.ts';
import type { Camera } from '../../state/view-state.ts';

/** What the author was looking at. */
export interface Look {
  overlays: readonly string[];
  view: Camera;
  camera: CameraMove | undefined;
  /** From 0. */
  bot: number;
}

export interface Figure extends Look {
  scene: Scene;
  /** The name of the preset that the scene is, if it is one. Then it needs no file. */
  preset: string | undefined;
  name: string;
  caption: string;
  /** As in the `controls` attribute. */
  controls: readonly string[];
  /** Of the cloud of records, as far as they have been chosen. */
  axes: readonly string[];
  tick: number;
  loop: number | undefined;
  speed: number;
  autoplay: boolean;
  rerun: boolean;
  /** Whether it offers "Open in playground". */
  playground: boolean;
  words: Readonly<Record<string, string>>;
}

/** A reader waits while a figure plays up to its opening tick. */
export const latestTick = 100_000;

export const usualChoices = {
  caption: '',
  axes: [],
  controls: ['play', 'reset', 'legend'],
  loop: undefined,
  speed: 1,
  autoplay: true,
  rerun: false,
  playground: true,
} satisfies Partial<Figure>;

/** Leaves out the settings of a bot, or the sliders of a script, that the scene has not got. */
export function controlsThatFit({ controls, scene }: Figure): string[] {
  return controls.filter((name) => {
    try {
      for (const picked of readControls(name).settings) checkPicked(scene, picked);
      return true;
    } catch {
      return false;
    }
  });
}

function cameraText({ turn, tilt, zoom, target }: CameraMove): string {
  const angles = [turn, tilt, zoom].map((it) => Number(it.toFixed(2)));
  return [...angles, Math.round(target.x), Math.round(target.y)].join(' ');
}

/** But for the scene's own. One that is undefined is left out, and an empty one has no value. */
export function attributesOf(figure: Figure): Partial<Record<AttributeName, string | undefined>> {
  const { view, camera, bot, tick, loop = 0, speed } = figure;
  const shown = overlays.map(({ name }) => name).filter((it) => figure.overlays.includes(it));
  const given = (isGiven: boolean, value: unknown = ''): string | undefined =>
    isGiven ? String(value) : undefined;
  return {
    controls: controlsThatFit(figure).join(' ') || 'none',
    overlays: shown.length === overlays.length ? 'all' : shown.join(' ') || 'none',
    view: given(view !== '3d', view),
    camera: camera?.view === view ? cameraText(camera) : undefined,
    bot: given(bot > 0, bot + 1),
    axes: figure.axes.join(' ') || undefined,
    tick: given(tick > 0, tick),
    loop: given(loop > tick, loop),
    speed: given(speed !== 1, speed === Infinity ? 'max' : speed),
    rerun: given(figure.rerun),
    autoplay: given(figure.autoplay),
    playground: given(!figure.playground, 'none'),
  };
}
