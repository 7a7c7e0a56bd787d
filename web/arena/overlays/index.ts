import { steersAlone } from '../../scene/as-played.ts';
import { runsListing } from '../../scene/listing.ts';
import { aim } from './aim.ts';
import { braking } from './braking.ts';
import { branch } from './branch.ts';
import { compass } from './compass.ts';
import { destinations } from './destinations.ts';
import { danger, dodges, unseenBullets } from './dodge-overlays.ts';
import { escapeAngles } from './escape.ts';
import { guard } from './guard.ts';
import { headings } from './headings.ts';
import { listingKeys } from './listing-keys.ts';
import { candidates, pushes, terrain } from './melee-overlays.ts';
import type { LegendKey, Overlay, OverlayState } from './overlay.ts';
import { prediction } from './prediction.ts';
import { probes } from './probes.ts';
import { beliefs, radar } from './radar-overlays.ts';
import { ridges } from './ridges.ts';
import { safe } from './safe.ts';
import { scriptDrawings } from './script-drawings.ts';
import { density, followShots, neighborGuesses } from './shot-overlays.ts';
import { trails } from './trails.ts';
import { turning } from './turning.ts';
import { wallHits } from './wall-hits.ts';
import { waves } from './waves.ts';

/** In the order of drawing: the last is on top. */
export const overlays: readonly Overlay[] = [
  compass,
  terrain,
  radar,
  safe,
  destinations,
  branch,
  trails,
  beliefs,
  escapeAngles,
  waves,
  ridges,
  followShots,
  neighborGuesses,
  density,
  unseenBullets,
  dodges,
  danger,
  aim,
  turning,
  braking,
  prediction,
  scriptDrawings,
  candidates,
  pushes,
  probes,
  headings,
  guard,
  wallHits,
];

/** Those that are switched on, and can be drawn for the studied bot. */
export function activeOverlays(
  { view, battle }: Pick<OverlayState, 'view' | 'battle'>,
  names = view.overlays,
): Overlay[] {
  const isOwnCode = steersAlone(battle.scene.bots[view.selected]);
  return overlays.filter((it) => names.has(it.name) && !(isOwnCode && it.ofDecisions));
}

/** What the marks on show mean. */
export function legendKeys(
  { view, battle, player }: Pick<OverlayState, 'view' | 'battle' | 'player'>,
  names = view.overlays,
): LegendKey[] {
  const branched = player.session?.branch !== undefined;
  const keys = activeOverlays({ view, battle }, names)
    .filter((it) => it.relevant?.(battle.scene, branched) ?? true)
    .flatMap((overlay) => overlay.keys);
  return battle.scene.bots.some(runsListing) ? [...listingKeys, ...keys] : keys;
}
