// A likelihood or a danger that stands on a wave. From the top, its footprint is a plain curve.
import type { ShotReport } from '../../engine/shot-report.ts';
import type { Point, Scene } from '../../scene/schema.ts';
import { along } from '../geometry.ts';
import { black, type Colour, mix, white } from '../palette.ts';
import type { Corner, Drawing, Paint, Place } from './drawing.ts';

export interface RidgeSample {
  /** From the wave's origin. */
  heading: number;
  /** From 0 to 1. A run of zeros is a gap. */
  height: number;
}

export interface Ridge extends Paint {
  origin: Point;
  /** Of the wave's front, above which the crest stands. */
  radius: number;
  /** In order along the front. */
  samples: readonly RidgeSample[];
  /** It is drawn only where its front is inside this. */
  arena: Scene['arena'];
  /** From 0 to 1: how far the crest has curled forward and fallen, as the wave passes its target. */
  breaking?: number;
  /** Of a height of 1, in arena units. */
  tallest?: number;
}

/** How far back each row of the slope is from the crest, as a share of the footprint. */
const rows = [1, 0.55, 0.22, 0];
/** A sample is left out if a straight line would pass this near its height. */
const tolerance = 0.012;
/** In radians. With samples further apart than this, the front would look angular. */
const widestGap = 0.05;

/** How far a wave of that radius has broken over a bot at that range. */
export function breakingOf(radius: number, range: number): number {
  return Math.min(1, Math.max(0, (radius - range + 20) / 130));
}

/** A gun's density between its escape angles, and as far as its aim. */
export function densityOf({ density, guessFactor }: ShotReport): RidgeSample[] {
  const reach = Math.max(1, Math.abs(guessFactor)) + 1e-6;
  return density.filter((sample) => Math.abs(sample.guessFactor) <= reach);
}

/** Where the ridge's surface is above a sample. `back` is 0 at the crest and 1 at the slope's foot. */
export function ridgePlace(
  ridge: Omit<Ridge, 'samples'>,
  { heading, height }: RidgeSample,
  back = 0,
): Place {
  const { origin, radius, breaking = 0, tallest = 70 } = ridge;
  // A young wave is short, so it is kept low.
  const size = height * Math.min(tallest, radius / 2.5);
  const rise = (1 - back) * (1 - 0.8 * back);
  const curl = 0.5 * size * Math.sin(Math.PI * breaking) * rise ** 2;
  const { x, y } = along(origin, heading, radius - 0.9 * size * back + curl);
  return { x, y, z: size * rise * (1 - 0.55 * breaking ** 2) };
}

/** Slopes that face west are lit, as everything else is. */
function shaded(colour: Colour, before: Place, after: Place, relief: number): Colour {
  const [east, north] = [after.x - before.x, after.y - before.y];
  const rise = (after.z ?? 0) - (before.z ?? 0);
  const light =
    (relief * rise * (0.9 * east + 0.4 * north)) / (east ** 2 + north ** 2 + rise ** 2 || 1);
  return mix(colour, light > 0 ? white : black, 0.55 * Math.abs(light));
}

/** Leaves out the samples that add nothing to the shape, since each costs time on every frame. */
function thinned(samples: readonly RidgeSample[]): RidgeSample[] {
  const kept = samples.slice(0, 1);
  for (let at = 1; at < samples.length; at++) {
    const [last, sample, next] = [kept.at(-1), samples[at], samples[at + 1]];
    if (!last || !sample) continue;
    const gap = next ? next.heading - last.heading : Infinity;
    const slope = ((next ?? sample).height - last.height) / gap;
    const error = last.height + slope * (sample.heading - last.heading) - sample.height;
    if (Math.abs(gap) > widestGap || Math.abs(error) > tolerance) kept.push(sample);
  }
  return kept;
}

function drawStretch(drawing: Drawing, ridge: Ridge, samples: readonly RidgeSample[]): void {
  const { origin, radius, colour, opacity = 1 } = ridge;
  const { relief } = drawing;
  const crest = samples.map((sample) => ridgePlace(ridge, sample));
  const colours = crest.map((place, at) =>
    shaded(colour, crest[at - 1] ?? place, crest[at + 1] ?? place, relief),
  );
  const row = (places: Place[], cover: (height: number) => number): Corner[] =>
    places.map(({ x, y, z = 0 }, at) => {
      const strength = opacity * cover(samples[at]?.height ?? 0);
      return { x, y, z, colour: colours[at] ?? colour, opacity: strength };
    });
  const front = samples.map(({ heading }) => along(origin, heading, radius));
  // From the top it is the area between a curve and the front, and it does not break.
  const top = relief > 0 ? crest : front;
  const slope = (relief > 0 ? rows : [1, 0]).map((back) =>
    row(
      back === 0 ? top : samples.map((sample) => ridgePlace(ridge, sample, back)),
      (height) => 0.3 + relief * ((0.2 + 0.4 * height) * (1 - back) - 0.2),
    ),
  );
  slope.forEach((upper, at) => {
    drawing.band(slope[at - 1] ?? [], upper);
  });
  drawing.band(
    row(front, () => 0.08 * relief),
    row(crest, (height) => relief * (0.15 + 0.3 * height)),
  );

  const ribbed = relief > 0 && opacity > 0.3;
  for (let at = 0; ribbed && at < samples.length; at += 2) {
    if ((crest[at]?.z ?? 0) < 2) continue;
    const rib = [...slope.map((places) => places[at]), front[at]] as Place[];
    drawing.path(rib, { colour, opacity: 0.3 * opacity * relief, width: 0.8 });
  }
  drawing.path(slope[0] ?? [], {
    colour,
    opacity: opacity * (1 - 0.75 * relief),
    width: 2 - relief,
  });
  drawing.path(front, { colour, opacity: 0.8 * opacity, width: 1.25 });
  drawing.path(crest, { colour, opacity: opacity * relief, width: 2.25, round: opacity === 1 });
}

/** A slope that rises from behind to a crest above the wave's front, as a wave of water does. */
export function drawRidge(drawing: Drawing, ridge: Ridge): void {
  const { origin, radius, samples, arena } = ridge;
  const stretches: RidgeSample[][] = [[]];
  for (const sample of samples) {
    const { x, y } = along(origin, sample.heading, radius);
    if (x >= 0 && y >= 0 && x <= arena.width && y <= arena.height) stretches.at(-1)?.push(sample);
    else stretches.push([]);
  }
  for (const stretch of stretches)
    if (stretch.length > 1) drawStretch(drawing, ridge, thinned(stretch));
}
