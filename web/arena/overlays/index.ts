import type { Overlay } from './overlay.ts';
import { aim } from './aim.ts';
import { braking } from './braking.ts';
import { branch } from './branch.ts';
import { compass } from './compass.ts';
import { destinations } from './destinations.ts';
import { drawings } from './script-drawings.ts';
import { escapeAngles } from './escape.ts';
import { guard } from './guard.ts';
import { headings } from './headings.ts';
import { prediction } from './prediction.ts';
import { probes } from './probes.ts';
import { safe } from './safe.ts';
import { density, follow, ghosts } from './shot.ts';
import { trails } from './trails.ts';
import { turning } from './turning.ts';
import { wallHits } from './wall-hits.ts';
import { waves } from './waves.ts';

/** In the order of drawing: the last is on top. */
export const overlays: readonly Overlay[] = [
  compass,
  safe,
  destinations,
  branch,
  trails,
  escapeAngles,
  waves,
  follow,
  ghosts,
  density,
  aim,
  turning,
  braking,
  prediction,
  drawings,
  probes,
  headings,
  guard,
  wallHits,
];
