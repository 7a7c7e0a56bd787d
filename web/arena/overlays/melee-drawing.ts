// What a melee movement makes of the floor: its danger, and its pushes or its candidates.
import type { FieldView } from '../../engine/frame.ts';
import type { Point } from '../../scene/schema.ts';
import { along, bearing, distance } from '../geometry.ts';
import type { InterpolatedFrame, ShownBot } from '../interpolated-frame.ts';
import type { Drawing } from '../render/drawing.ts';
import { drawTerrain } from '../render/terrain.ts';

type Draw = (drawing: Drawing, shown: InterpolatedFrame, bot: ShownBot, field: FieldView) => void;

const origin = { x: 0, y: 0 };
/** The height of endless danger, in arena units. */
const tallest = 130;
/** In arena units: arrows start clear of the hull, and the longest is always the same length. */
const [hullRadius, longestArrow] = [26, 140];

/** From 0 at the safest place, towards 1. Danger soars near an enemy, and would flatten the rest. */
function heightScale({ danger }: FieldView): (value: number) => number {
  const least = Math.min(...danger);
  const halfway = 2;
  return (value) => Math.max(0, value - least) / (value - least + halfway);
}

export const drawDanger: Draw = (drawing, { scene: { arena }, palette }, { index }, field) => {
  drawTerrain(drawing, {
    low: origin,
    high: { x: arena.width, y: arena.height },
    columns: field.columns,
    heights: field.danger.map(heightScale(field)),
    colour: palette.bot(index),
    opacity: 1.25,
    tallest,
  });
};

/** An arrow for each push, in the colour of what pushes, and their sum. All are to one scale. */
export const drawPushes: Draw = (drawing, { palette }, { position }, { pushes }) => {
  const forces = pushes.map(({ force }) => force);
  const sum = forces.reduce((all, { x, y }) => ({ x: all.x + x, y: all.y + y }), origin);
  const strongest = Math.max(...[sum, ...forces].map((force) => distance(origin, force)));
  const arrowOf = (force: Point): [Point, Point] | undefined => {
    const length = (longestArrow * distance(origin, force)) / strongest;
    const at = (reach: number): Point => along(position, bearing(origin, force), reach);
    return length > 3 ? [at(hullRadius), at(hullRadius + length)] : undefined;
  };
  for (const { bot, source, force } of pushes) {
    const arrow = arrowOf(force);
    if (!arrow) continue;
    const colour = bot < 0 ? palette.muted : palette.bot(bot);
    drawing.line(source, position, { colour, opacity: 0.45, width: 1, dash: 6 });
    drawing.arrow(...arrow, { colour, width: 2.25 });
  }
  const arrow = arrowOf(sum);
  if (!arrow) return;
  drawing.arrow(...arrow, { colour: palette.desired, width: 2.75, dash: 10 * drawing.pixel });
  drawing.label('Sum', arrow[1], palette.desired, 'note');
};

/** A pin on each point of the ring, taller and larger with its risk, and a line to the one it chose. */
export const drawCandidates: Draw = (drawing, { palette }, { position, steering }, field) => {
  const risks = field.candidates.map(({ risk }) => risk);
  const [least, most] = [Math.min(...risks), Math.max(...risks)];
  const heightOf = heightScale(field);
  const colour = palette.ink;
  for (const { position: foot, risk } of field.candidates) {
    const head = { ...foot, z: tallest * heightOf(risk) };
    const rank = Math.log(risk / least) / Math.log(most / least) || 0;
    drawing.line(foot, head, { colour, opacity: 0.4, width: 1 });
    drawing.dot(head, { colour, opacity: 0.75, width: 4 + 7 * rank });
    if (risk !== least) continue;
    drawing.circle(foot, 8 * drawing.pixel, { colour, width: 1.5 });
    drawing.label('Least risk', foot, colour, 'note');
  }
  if (steering?.destination && ['least-risk', 'melee'].includes(steering.purpose)) {
    const dashed = { colour: palette.desired, width: 2.25, dash: 10 * drawing.pixel };
    drawing.arrow(position, steering.destination, dashed);
  }
};
