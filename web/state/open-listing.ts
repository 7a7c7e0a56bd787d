// A pasted listing opens in a scene of its own, where nothing gets in its tank's way.
import { languageOf } from '../files/language.ts';
import { javaListingIn } from '../robots/java-listing.ts';
import { robotOfSource } from '../robots/source-entry.ts';
import { isListing } from '../scene/listing.ts';
import { parseScene } from '../scene/parse.ts';
import { playthroughOf } from '../scene/playthrough.ts';
import { type Scene, sceneVersion } from '../scene/schema.ts';
import type { Uses } from './reader-state.ts';

export const isScriptListing = (text: string): boolean =>
  isListing(text) && !languageOf(text) && !javaListingIn({ text });

/** Nothing if the files are no listing. One in JavaScript or TypeScript is a single file. */
export function listingScene(files: Record<string, string>): Scene | undefined {
  const source = Object.values(files).find(isScriptListing);
  if (source === undefined && !javaListingIn(files)) return undefined;
  const code = source ? { movement: { type: 'script', source } } : { robot: robotOfSource(files) };
  const start = { x: 300, y: 200, heading: 75 };
  return parseScene({ version: sceneVersion, bots: [{ name: 'Listing', start, ...code }] });
}

export function openListing(
  { doc, view, player }: Uses<'doc' | 'view' | 'player'>,
  scene: Scene,
): void {
  void doc.open({ playthrough: playthroughOf(scene), title: 'Wall smoothing listing' });
  if (scene.bots[0]?.robot) view.openRobot(0);
  else view.openCode(0, 'movement');
  view.reveal(['trails', 'wall-hits']);
  player.playing = true;
}
