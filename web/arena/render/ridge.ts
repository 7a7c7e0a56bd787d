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

const densities = new WeakMap<ShotReport, readonly RidgeSample[]>();

/** A gun's density between its escape angles, and as far as its aim. */
export function densityOf(report: ShotReport): readonly RidgeSample[] {
  const reach = Math.max(1, Math.abs(report.guessFactor)) + 1e-6;
  const samples =
    densities.get(report) ?? report.density.filter((it) => Math.abs(it.guessFactor) <= reach);
  densities.set(report, samples);
  return samples;
}

/** A sample, with the unit step along its heading. */
interface Ray {
  east: number;
  north: number;
  height: number;
}

const rayOf = ({ heading, height }: RidgeSample): Ray => ({
  east: Math.cos(heading),
  north: Math.sin(heading),
  height,
});

/** A line along the ridge. For each unit of a sample's height, it is so far ahead of the front, and so high. */
interface Row {
  ahead: number;
  high: number;
}

const front: Row = { ahead: 0, high: 0 };

/** `back` is 0 at the crest and 1 at the slope's foot. */
function rowOf({ radius, breaking = 0, tallest = 70 }: Omit<Ridge, 'samples'>, back: number): Row {
  // A young wave is short, so it is kept low.
  const size = Math.min(tallest, radius / 2.5);
  const rise = (1 - back) * (1 - 0.8 * back);
  const curl = 0.5 * Math.sin(Math.PI * breaking) * rise ** 2;
  return { ahead: size * (curl - 0.9 * back), high: size * rise * (1 - 0.55 * breaking ** 2) };
}

/** Where the crest is above a sample. */
export function ridgePlace(ridge: Omit<Ridge, 'samples'>, { heading, height }: RidgeSample): Place {
  const { ahead, high } = rowOf(ridge, 0);
  return { ...along(ridge.origin, heading, ridge.radius + ahead * height), z: high * height };
}

/** Slopes that face west are lit, as everything else is. */
function shaded(colour: Colour, before: Corner, after: Corner, relief: number): Colour {
  const east = after.x - before.x;
  const north = after.y - before.y;
  const rise = (after.z ?? 0) - (before.z ?? 0);
  const light =
    (relief * rise * (0.9 * east + 0.4 * north)) / (east ** 2 + north ** 2 + rise ** 2 || 1);
  return mix(colour, light > 0 ? white : black, 0.55 * Math.abs(light));
}

/** Leaves out the samples that add nothing to the shape, since each costs time on every frame. */
function thinned(samples: readonly RidgeSample[], first: number, end: number): Ray[] {
  let last = samples[first] as RidgeSample;
  const kept = [rayOf(last)];
  for (let at = first + 1; at < end; at++) {
    const sample = samples[at] as RidgeSample;
    const next = at + 1 < end ? samples[at + 1] : undefined;
    const gap = next ? next.heading - last.heading : Infinity;
    const slope = ((next ?? sample).height - last.height) / gap;
    const error = last.height + slope * (sample.heading - last.heading) - sample.height;
    if (Math.abs(gap) > widestGap || Math.abs(error) > tolerance) {
      kept.push(rayOf(sample));
      last = sample;
    }
  }
  return kept;
}

function drawStretch(drawing: Drawing, ridge: Ridge, rays: readonly Ray[]): void {
  const { radius, colour, opacity = 1 } = ridge;
  const { x, y } = ridge.origin;
  const { relief } = drawing;
  const colours: Colour[] = [];
  /** The row covers what is behind it by `cover`, and by `more` for each unit of height. */
  const corners = ({ ahead, high }: Row, cover: number, more: number): Corner[] =>
    rays.map(({ east, north, height }, at) => ({
      x: x + east * (radius + ahead * height),
      y: y + north * (radius + ahead * height),
      z: high * height,
      colour: colours[at] ?? colour,
      opacity: opacity * (cover + more * height),
    }));
  const crest = corners(rowOf(ridge, 0), 0.15 * relief, 0.3 * relief);
  crest.forEach((corner, at) => {
    corner.colour = shaded(colour, crest[at - 1] ?? corner, crest[at + 1] ?? corner, relief);
    colours.push(corner.colour);
  });
  const foot = corners(front, 0.08 * relief, 0);
  // From the top it is the area between a curve and the front, and it does not break.
  const slope = (relief > 0 ? rows : [1, 0]).map((back) =>
    corners(
      back === 0 && relief === 0 ? front : rowOf(ridge, back),
      0.3 - 0.2 * relief * back,
      0.4 * relief * (1 - back),
    ),
  );
  slope.forEach((upper, at) => {
    drawing.band(slope[at - 1] ?? [], upper);
  });
  drawing.band(foot, crest);

  const ribbed = relief > 0 && opacity > 0.3;
  const rib = { colour, opacity: 0.3 * opacity * relief, width: 0.8 };
  const ribRows = [...slope, foot];
  for (let at = 0; ribbed && at < rays.length; at += 2) {
    if ((crest[at]?.z ?? 0) < 2) continue;
    drawing.path(
      ribRows.map((row) => row[at] as Corner),
      rib,
    );
  }
  drawing.path(slope[0] ?? [], {
    colour,
    opacity: opacity * (1 - 0.75 * relief),
    width: 2 - relief,
  });
  drawing.path(foot, { colour, opacity: 0.8 * opacity, width: 1.25 });
  drawing.path(crest, { colour, opacity: opacity * relief, width: 2.25, round: opacity === 1 });
}

/** A slope that rises from behind to a crest above the wave's front, as a wave of water does. */
export function drawRidge(drawing: Drawing, ridge: Ridge): void {
  const { origin, radius, samples, arena } = ridge;
  const inArena = ({ heading }: RidgeSample): boolean => {
    const x = origin.x + Math.cos(heading) * radius;
    const y = origin.y + Math.sin(heading) * radius;
    return x >= 0 && y >= 0 && x <= arena.width && y <= arena.height;
  };
  let first = 0;
  for (let end = 0; end <= samples.length; end++) {
    if (end < samples.length && inArena(samples[end] as RidgeSample)) continue;
    if (end - first > 1) drawStretch(drawing, ridge, thinned(samples, first, end));
    first = end + 1;
  }
}
