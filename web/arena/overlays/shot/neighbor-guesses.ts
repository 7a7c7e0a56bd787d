// A tank's outline where each neighbour says that the enemy will be.

import type { ShotReport, Vote } from '../../../engine/shot-report.ts';
import type { Point } from '../../../scene/schema.ts';
import type { Uses } from '../../../state/reader-state.ts';
import { whenRecorded } from '../../../state/when-recorded.ts';
import { arcPoints, bearing, distance, fullTurn } from '../../geometry.ts';
import { colourOf } from '../../guess-factor-scale.ts';
import type { InterpolatedFrame } from '../../interpolated-frame.ts';
import type { Drawing, Stroke } from '../../render/drawing.ts';
import { drawMeleeGuesses } from './melee-guesses.ts';

/** The nearest so many have tracks and a turret. On more, those would only be a tangle. */
const detailed = 8;
/** How near a guess's middle the pointer must be, in arena units. */
const reach = 22;

function drawGuess(
  drawing: Drawing,
  vote: Vote,
  report: ShotReport,
  stroke: Stroke,
  wash: number,
  whole: boolean,
): void {
  const { position } = vote;
  const moved = distance(report.enemy, position) > 1;
  const heading = moved ? bearing(report.enemy, position) : report.wave.bearing + fullTurn / 4;
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const at = (ahead: number, left: number): Point => ({
    x: position.x + ahead * cos - left * sin,
    y: position.y + ahead * sin + left * cos,
  });
  const hull = [at(-18, 17), at(18, 17), at(18, -17), at(-18, -17)];
  drawing.fill(hull, { ...stroke, opacity: wash });
  drawing.outline(hull, stroke);
  if (!whole) return;
  for (const side of [-10, 10]) drawing.line(at(-18, side), at(18, side), stroke);
  drawing.path(arcPoints(position, 6, 0, fullTurn, 8), stroke);
  drawing.line(at(6, 0), at(25, 0), stroke);
}

export function drawGuesses(drawing: Drawing, shown: InterpolatedFrame, state: Uses<'shot'>): void {
  const { palette } = shown;
  const { current: shot, pointedVote: pointed, melee, shooter } = state.shot;
  if (melee) drawMeleeGuesses(drawing, shown, melee, shooter);
  if (!shot) return;
  const { report } = shot;
  const heaviest = Math.max(...report.votes.map(({ weight }) => weight));
  // Many guesses overlap, so each is fainter. They give way to the truth, and to one that is singled out.
  const strength =
    Math.min(1, Math.sqrt(12 / report.votes.length)) * (pointed || shot.outcome ? 0.6 : 1);
  report.votes.forEach((vote, rank) => {
    const opacity = strength * (0.2 + (0.6 * vote.weight) / heaviest);
    const stroke = { colour: colourOf(vote.guessFactor, palette), opacity, width: 1 };
    drawGuess(drawing, vote, report, stroke, opacity / 10, rank < detailed);
  });
  if (!pointed) return;
  const { x, y } = pointed.position;
  drawGuess(drawing, pointed, report, { colour: palette.ink, width: 2, round: true }, 0.15, true);
  const label = whenRecorded(pointed);
  drawing.label(label, { x, y: y - 26 - 12 * drawing.pixel }, palette.ink);
}

/** Marks the guess at that point, and returns what a click there does. */
export function guessUnder(
  state: Uses<'shot'>,
  point: Point | undefined,
): (() => void) | undefined {
  const focus = state.shot;
  const vote = point && focus.nearestVote(({ position }) => distance(position, point), reach);
  focus.point(vote);
  return vote && (() => void focus.visit(vote));
}
