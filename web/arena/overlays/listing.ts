// A listing's heading, beside the one that the engine gives for the same question.
import { type Core, loadCore } from '../../engine/core.ts';
import type { Point, Scene } from '../../scene/schema.ts';
import { callOf, type ListingCall } from '../../scripting/listing-options.ts';
import { along, corners, turnBetween } from '../geometry.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import type { Drawing } from '../render/drawing.ts';

/** For a listing that never turns. */
const usualLookahead = 140;

/** Exact smoothing with the listing's margin and lookahead, to the side that the listing turned. */
export function enginesHeading(
  core: Core,
  { x, y }: Point,
  { width, height }: Scene['arena'],
  { desired, heading, lookahead, margin }: ListingCall,
): number {
  const reach = lookahead || usualLookahead;
  const smooth = (side: number): number =>
    core.smooth(x, y, desired, side, width, height, margin, reach);
  if (Math.abs(turnBetween(desired, heading)) < 1e-6) return smooth(0);
  // A turn may be over half a circle, so its sign does not tell the side.
  const [left, right] = [smooth(1), smooth(-1)];
  return Math.cos(left - heading) >= Math.cos(right - heading) ? left : right;
}

export async function listingPainter() {
  const core = await loadCore();
  return (drawing: Drawing, { session, frame, bots, scene, palette }: InterpolatedFrame): void => {
    for (const { bot, listing } of session.notes ?? []) {
      const [shown, asked] = [bots[bot]?.position, frame.bots[bot]?.motion.position];
      if (!listing || !shown || !asked) continue;
      const call = callOf(listing);
      const { margin, lookahead, desired, heading } = call;
      const { width, height } = scene.arena;
      const safe = corners({ x: margin, y: margin }, { x: width - margin, y: height - margin });
      drawing.outline(safe, { colour: palette.muted, opacity: 0.7, width: 1.25 });
      // Where they agree, each still shows beyond the one that lies over it.
      const length = Math.max(70, Math.min(lookahead, 160));
      const arrow = (angle: number, extra: number, stroke: Parameters<Drawing['arrow']>[2]): void =>
        drawing.arrow(shown, along(shown, angle, length + extra * drawing.pixel), stroke);
      arrow(desired, -20, { colour: palette.desired, width: 2.25, dash: 10 * drawing.pixel });
      arrow(enginesHeading(core, asked, scene.arena, call), 22, {
        colour: palette.adjusted,
        width: 2,
      });
      arrow(heading, 0, { colour: palette.ink, width: 4 });
    }
  };
}
