// What a picture of the battle holds, whatever shows it. Nothing here needs a page.
import { runsListing } from '../scene/listing.ts';
import type { Uses } from '../state/reader-state.ts';
import { paintingOf } from '../state/robot-painting.ts';
import { shownOverlays } from '../state/written-robot.ts';
import { lazyModule } from '../ui/lazy-module.ts';
import { drawAnnotation } from './annotations.ts';
import type { InterpolatedFrame } from './interpolated-frame.ts';
import { activeOverlays } from './overlays/index.ts';
import type { OverlayState } from './overlays/overlay.ts';
import { withProbesSoFar } from './overlays/probes-so-far.ts';
import { drawBullets } from './render/bullets.ts';
import type { Drawing } from './render/drawing.ts';
import { drawEffects } from './render/effects.ts';
import { drawScale } from './render/scale.ts';
import { drawTargets } from './render/targets.ts';

const triedBullets = lazyModule(() => import('./overlays/tried-bullets.ts'));
const robotPaint = lazyModule(() => import('./overlays/robot-paint.ts'));
const example = lazyModule(() => import('./overlays/example.ts'));
const listing = lazyModule(async () => (await import('./overlays/listing.ts')).listingPainter());

export type PictureState = OverlayState & Uses<'doc'>;

export function composeDrawing(
  drawing: Drawing,
  shown: InterpolatedFrame,
  state: PictureState,
  viewpoint: Pick<Drawing, 'pixel' | 'relief'>,
): void {
  drawing.clear();
  // Close up, marks on the floor grow with it, or a low view would flatten them to nothing.
  drawing.pixel = Math.max(viewpoint.pixel, 0.7 * viewpoint.relief);
  drawing.relief = viewpoint.relief;
  drawScale(drawing, shown.scene.arena, shown.palette.muted);
  drawTargets(drawing, state.doc.origin, shown.palette);
  const probed = withProbesSoFar(shown, state.view.probesShown);
  const active = activeOverlays(state, shownOverlays(state));
  for (const overlay of active) overlay.draw(drawing, probed, state);
  if (shown.scene.bots.some(runsListing)) listing(state)?.(drawing, shown);
  const bullets = shown.frame.bullets.filter(
    (bullet) => !active.some((overlay) => overlay.hidesBullet?.(bullet, state)),
  );
  drawBullets(drawing, shown, bullets);
  drawEffects(drawing, shown);
  const { trial } = state.battle.open;
  if (trial) triedBullets(state)?.drawTriedBullets(drawing, shown, trial);
  if (state.view.example) example(state)?.drawExample(drawing, shown, state.view.example);
  // Last of the shapes, so that a robot that paints a great deal crowds out nothing else.
  const painting = paintingOf(state).value;
  if (painting)
    robotPaint(state)?.drawRobotPaint(drawing, painting, shown.scene.arena, shown.palette);
  for (const annotation of shown.scene.annotations ?? [])
    drawAnnotation(drawing, annotation, shown);
}
