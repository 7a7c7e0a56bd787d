// Draws the author's text, arrows and measures, over every overlay.
import type { Annotation, AnnotationPlace, BotPart } from '../scene/annotations.ts';
import { halfBot } from '../scene/limits.ts';
import type { Point } from '../scene/schema.ts';
import { along, bearing, between, distance, fullTurn } from './geometry.ts';
import type { InterpolatedFrame, ShownBot } from './interpolated-frame.ts';
import { turningCentreOf } from './overlays/turning.ts';
import type { Colour } from './palette.ts';
import type { Drawing } from './render/drawing.ts';

/** How far along a heading its point is, in units. */
const headingReach = 90;

const quarterTurn = fullTurn / 4;

const partPoints: Record<BotPart, (bot: ShownBot) => Point> = {
  desired: (bot) => along(bot.position, bot.steering?.desired ?? bot.heading, headingReach),
  adjusted: (bot) => along(bot.position, bot.steering?.adjusted ?? bot.heading, headingReach),
  'turning-centre': turningCentreOf,
  'safe-west': ({ safe }) => ({ x: safe.low.x, y: 0 }),
  'safe-east': ({ safe }) => ({ x: safe.high.x, y: 0 }),
  'safe-south': ({ safe }) => ({ x: 0, y: safe.low.y }),
  'safe-north': ({ safe }) => ({ x: 0, y: safe.high.y }),
};

/** Where it is on the floor. Nowhere, if it follows a bot that is not there. */
export function locate(
  { x, y, bot, part }: AnnotationPlace,
  bots: readonly ShownBot[],
): Point | undefined {
  if (!bot) return { x, y };
  const followed = bots[bot - 1];
  if (!followed?.alive) return undefined;
  const origin = part ? partPoints[part](followed) : followed.position;
  return { x: origin.x + x, y: origin.y + y };
}

function drawSpan(
  drawing: Drawing,
  annotation: Exclude<Annotation, { type: 'text' }>,
  [from, to]: [Point, Point],
  colour: Colour,
): void {
  const stroke = { colour, width: 1.75, round: true };
  const [heading, length] = [bearing(from, to), distance(from, to)];
  if (annotation.type === 'arrow') {
    const { text = '', to: tip } = annotation;
    // The tank would hide the head of an arrow that points at its centre.
    const short =
      tip.bot && !tip.part && !tip.x && !tip.y ? Math.min(1.6 * halfBot, length / 2) : 0;
    const head = along(to, heading, -short);
    const behind = quarterTurn * Math.round(heading / quarterTurn + 2);
    drawing.arrow(from, head, stroke);
    drawing.annotation(text, from, colour, behind);
    drawing.annotation('', head, colour);
    return;
  }
  const left = heading + quarterTurn;
  const reach = 7 * drawing.pixel;
  drawing.line(from, to, stroke);
  for (const end of [from, to])
    drawing.line(along(end, left, reach), along(end, left, -reach), stroke);
  const text = (annotation.text || '{length}').replaceAll('{length}', length.toFixed(0));
  drawing.annotation(text, between(from, to, 0.5), colour, left);
}

export function drawAnnotation(
  drawing: Drawing,
  annotation: Annotation,
  { bots, palette }: InterpolatedFrame,
): void {
  if (annotation.type === 'text') {
    const at = locate(annotation.at, bots);
    if (at) drawing.annotation(annotation.text, at, palette.ink);
    return;
  }
  const [from, to] = [locate(annotation.from, bots), locate(annotation.to, bots)];
  if (from && to) drawSpan(drawing, annotation, [from, to], palette.ink);
}
