// The density on its wave, the aim, and where the enemy really was.
import type { Outcome, ShotReport } from '../../../engine/shot-report.ts';
import type { Point } from '../../../scene/schema.ts';
import type { Uses } from '../../../state/reader-state.ts';
import type { Shot } from '../../../state/shot-progress.ts';
import { along, corners, distance, distanceToWall } from '../../geometry.ts';
import { signed } from '../../guess-factor-scale.ts';
import type { InterpolatedFrame } from '../../interpolated-frame.ts';
import type { Drawing } from '../../render/drawing.ts';
import { breakingOf, densityOf, drawRidge, type Ridge, ridgePlace } from '../../render/ridge.ts';

/** The height of the ridge's peak, in arena units. */
const tallest = 90;

function headingOf({ wave }: ShotReport, guessFactor: number): number {
  return wave.bearing + Math.abs(guessFactor) * (guessFactor < 0 ? wave.back : wave.onward);
}

/** The wave's front between its escape angles, with the density standing on it. */
function drawWave(drawing: Drawing, report: ShotReport, ridge: Omit<Ridge, 'samples'>): void {
  const { origin, bearing, onward, back } = report.wave;
  const samples = densityOf(report);
  if (samples.length > 0) drawRidge(drawing, { ...ridge, samples });
  else drawing.arc(origin, ridge.radius, bearing + back, onward - back, { ...ridge, width: 1.25 });
}

/** A post from the floor to the crest, where the gun aims. */
function drawPeak(drawing: Drawing, report: ShotReport, ridge: Omit<Ridge, 'samples'>): void {
  const gap = ({ guessFactor }: ShotReport['density'][number]): number =>
    Math.abs(guessFactor - report.guessFactor);
  const [peak] = report.density.toSorted((a, b) => gap(a) - gap(b));
  if (!peak) return;
  const crest = ridgePlace(ridge, peak);
  const paint = { colour: ridge.colour, opacity: drawing.relief };
  drawing.line(along(ridge.origin, peak.heading, ridge.radius), crest, { ...paint, width: 2 });
  drawing.dot(crest, { ...paint, width: 9 });
}

function drawEscapeAngles(
  drawing: Drawing,
  shown: InterpolatedFrame,
  report: ShotReport,
  range: number,
): void {
  const { muted } = shown.palette;
  const { width, height } = shown.scene.arena;
  const { origin } = report.wave;
  for (const guessFactor of [-1, 0, 1]) {
    const heading = headingOf(report, guessFactor);
    const dash = guessFactor === 0 ? 6 : 0;
    const length = Math.min(range, distanceToWall(origin, heading, shown.scene.arena));
    drawing.line(origin, along(origin, heading, length), {
      colour: muted,
      width: 1,
      opacity: 0.55,
      dash,
    });
    // Beside the wave's ends, where no guess can stand.
    const aside = (Math.sign(heading - report.wave.bearing) * (18 + 12 * drawing.pixel)) / range;
    const spot = along(origin, heading + aside, range);
    const inside = spot.x > 0 && spot.y > 0 && spot.x < width && spot.y < height;
    if (inside && guessFactor !== 0 && range > 60 * drawing.pixel) {
      drawing.label(guessFactor > 0 ? '+1' : '−1', spot, muted, 'scale');
    }
  }
}

function drawOutcome(
  drawing: Drawing,
  { palette, scene }: InterpolatedFrame,
  shot: Shot,
  outcome: Outcome,
): void {
  const { report, bullet } = shot;
  const { origin } = report.wave;
  const { x, y } = outcome.position;
  const stroke = { colour: palette.bot(report.target), width: 2.5, round: true };
  const low = headingOf(report, outcome.low);
  const span = headingOf(report, outcome.high) - low;
  drawing.arc(origin, distance(origin, outcome.position), low, span, { ...stroke, width: 5 });
  drawing.outline(corners({ x: x - 18, y: y - 18 }, { x: x + 18, y: y + 18 }), stroke);
  const text = `${bullet === 'hit' ? 'Hit at' : 'Was at'} ${signed(outcome.guessFactor)}`;
  const inside = Math.min(scene.arena.width - 40 * drawing.pixel, Math.max(40 * drawing.pixel, x));
  drawing.label(text, { x: inside, y: y + 34 + 16 * drawing.pixel }, palette.ink);
}

export function drawDensity(drawing: Drawing, shown: InterpolatedFrame, state: Uses<'shot'>): void {
  const { current: shot, pointedVote } = state.shot;
  if (!shot) return;
  const { palette, time } = shown;
  const { report, stage, outcome } = shot;
  const { origin, fireTick } = report.wave;
  const colour = palette.bot(shot.bot);
  const range = distance(origin, outcome?.position ?? report.enemy);
  const radius = stage === 'flying' ? Math.max(0, time - fireTick) * report.bulletSpeed : range;
  const reach = Math.max(range, radius);
  const at = (guessFactor: number): Point => {
    const heading = headingOf(report, guessFactor);
    const room = distanceToWall(origin, heading, shown.scene.arena);
    return along(origin, heading, Math.min(reach, room));
  };

  drawEscapeAngles(drawing, shown, report, reach);
  const wave = { origin, colour, tallest, arena: shown.scene.arena };
  // A young wave is too small to read, so a faint copy waits where it is going.
  const waiting = 0.35 * (1 - radius / range);
  if (waiting > 0) drawWave(drawing, report, { ...wave, radius: range, opacity: waiting });
  // It stays where it broke, so that it can be compared with where the enemy was.
  const travelled = stage === 'aiming' ? 0 : (time - fireTick) * report.bulletSpeed;
  const ridge = { ...wave, radius, breaking: breakingOf(travelled, range) };
  drawWave(drawing, report, ridge);
  drawPeak(drawing, report, ridge);
  drawing.path([report.enemy, ...report.path], { colour, width: 2, dash: 8 });
  drawing.line(origin, at(report.guessFactor), { colour, width: 2 });
  drawing.dot(origin, { colour, width: 6 });
  if (pointedVote) {
    drawing.line(origin, at(pointedVote.guessFactor), { colour: palette.ink, width: 1.5, dash: 6 });
  }
  if (outcome) drawOutcome(drawing, shown, shot, outcome);
}
