// The density curve along its wave, the aim, and where the enemy really was.
import type { Outcome, ShotReport } from '../../../engine/shot-report.ts';
import type { Point } from '../../../scene/schema.ts';
import type { Desk } from '../../desk.ts';
import type { Moment } from '../../interpolated-frame.ts';
import type { Paint, Pen } from '../../render/drawing.ts';
import { along, corners, distance } from '../../geometry.ts';
import type { Shot } from './shot-outcome.ts';
import { ShotFocus } from '../../shot/focus.ts';
import { signed } from '../../guess-factor-scale.ts';

/** The height of the curve's peak, in arena units. */
const tallest = 90;

function headingOf({ wave }: ShotReport, guessFactor: number): number {
  return wave.bearing + Math.abs(guessFactor) * (guessFactor < 0 ? wave.back : wave.onward);
}

/** The wave's front between its escape angles, with the curve standing on it. */
function drawCurve(pen: Pen, report: ShotReport, radius: number, paint: Required<Paint>): void {
  const { origin, bearing, onward, back } = report.wave;
  const reach = Math.max(1, Math.abs(report.guessFactor)) + 1e-6;
  const height = Math.min(tallest, radius / 3);
  const samples = report.density
    .filter(({ guessFactor }) => Math.abs(guessFactor) <= reach)
    .map((sample) => ({
      foot: along(origin, sample.heading, radius),
      // It rises towards the gun, so that it does not hide the enemy.
      top: along(origin, sample.heading, radius - height * sample.height),
    }));
  const wash = { ...paint, opacity: 0.3 * paint.opacity };
  samples.forEach((to, index) => {
    const from = samples[index - 1];
    if (from) pen.fill([from.foot, to.foot, to.top, from.top], wash);
  });
  pen.arc(origin, radius, bearing + back, onward - back, { ...paint, width: 1.25 });
  const curve = samples.map(({ top }) => top);
  pen.path(curve, { ...paint, width: 2, round: paint.opacity === 1 });
}

function drawEscapeAngles(pen: Pen, moment: Moment, report: ShotReport, range: number): void {
  const { muted } = moment.palette;
  const { width, height } = moment.scene.arena;
  const { origin } = report.wave;
  for (const guessFactor of [-1, 0, 1]) {
    const heading = headingOf(report, guessFactor);
    const dash = guessFactor === 0 ? 6 : 0;
    pen.line(origin, along(origin, heading, range), {
      colour: muted,
      width: 1,
      opacity: 0.55,
      dash,
    });
    // Beside the wave's ends, where no ghost can stand.
    const aside = (Math.sign(heading - report.wave.bearing) * (18 + 12 * pen.pixel)) / range;
    const spot = along(origin, heading + aside, range);
    const inside = spot.x > 0 && spot.y > 0 && spot.x < width && spot.y < height;
    if (inside && guessFactor !== 0 && range > 60 * pen.pixel) {
      pen.label(guessFactor > 0 ? '+1' : '−1', spot, muted, 'scale');
    }
  }
}

function drawOutcome(pen: Pen, { palette, scene }: Moment, shot: Shot, outcome: Outcome): void {
  const { report, bullet } = shot;
  const { origin } = report.wave;
  const { x, y } = outcome.position;
  const stroke = { colour: palette.bot(report.target), width: 2.5, round: true };
  const low = headingOf(report, outcome.low);
  const span = headingOf(report, outcome.high) - low;
  pen.arc(origin, distance(origin, outcome.position), low, span, { ...stroke, width: 5 });
  pen.outline(corners({ x: x - 18, y: y - 18 }, { x: x + 18, y: y + 18 }), stroke);
  const text = `${bullet === 'hit' ? 'Hit at' : 'Was at'} ${signed(outcome.guessFactor)}`;
  const inside = Math.min(scene.arena.width - 40 * pen.pixel, Math.max(40 * pen.pixel, x));
  pen.label(text, { x: inside, y: y + 34 + 16 * pen.pixel }, palette.ink);
}

export function drawDensity(pen: Pen, moment: Moment, desk: Desk): void {
  const { shot, pointedVote } = ShotFocus.of(desk);
  if (!shot) return;
  const { palette, time } = moment;
  const { report, stage, outcome } = shot;
  const { origin, fireTick } = report.wave;
  const colour = palette.bot(shot.bot);
  const range = distance(origin, outcome?.position ?? report.enemy);
  const radius = stage === 'flying' ? Math.max(0, time - fireTick) * report.bulletSpeed : range;
  const reach = Math.max(range, radius);
  const at = (guessFactor: number): Point => along(origin, headingOf(report, guessFactor), reach);

  drawEscapeAngles(pen, moment, report, reach);
  // A young wave is too small to read, so a faint copy waits where it is going.
  if (radius < range)
    drawCurve(pen, report, range, { colour, opacity: 0.5 * (1 - radius / range) });
  drawCurve(pen, report, radius, { colour, opacity: 1 });
  pen.path([report.enemy, ...report.path], { colour, width: 2, dash: 8 });
  pen.line(origin, at(report.guessFactor), { colour, width: 2 });
  pen.dot(origin, { colour, width: 6 });
  if (pointedVote) {
    pen.line(origin, at(pointedVote.guessFactor), { colour: palette.ink, width: 1.5, dash: 6 });
  }
  if (outcome) drawOutcome(pen, moment, shot, outcome);
}
