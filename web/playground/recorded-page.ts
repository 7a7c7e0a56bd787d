// What opening a recorded battle and watching a live one share.
import { nothing, render } from 'lit/html.js';
import { pageScenes } from '../panels/bot-picker/page-scenes.ts';
import { type Gun, presetGunSchema } from '../scene/gun.ts';
import type { Uses } from '../state/reader-state.ts';
import { writtenRobots } from '../state/robot-versions.ts';
import './recorded-page.css';

/** The gun that the reader was last looking at, if there was one. */
export function gunToTry({ battle: { scene }, view: { selected } }: Uses<'battle' | 'view'>): Gun {
  const guns = [scene.bots[selected], ...scene.bots].map((bot) => bot?.gun);
  const tuned = presetGunSchema.parse({ type: 'clustering', preset: 'tuned' });
  return guns.find((gun) => gun && !['none', 'script'].includes(gun.type)) ?? tuned;
}

/** The classes of the robots that the reader has written, in this scene and in My scenes. */
export function ownNames({ doc }: Uses<'doc'>): string[] {
  const all = [doc, ...(pageScenes.library?.entries ?? [])];
  return all.flatMap(({ scene }) => writtenRobots(scene)).map(({ main }) => main);
}

export function removeDialog(host: HTMLElement): void {
  // Closing it, rather than just removing it, gives the focus back.
  host.querySelector('dialog')?.close();
  render(nothing, host);
  host.remove();
}
