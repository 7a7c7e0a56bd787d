import { type FeatureName, featureNames } from '../scene/features.ts';
import type { Gun } from '../scene/gun.ts';
import type { Filling } from './template.ts';

/** Those that the Java scales by a range. The others have a curve of their own. */
const scaled: FeatureName[] = [
  'distance',
  'lateralVelocity',
  'advancingVelocity',
  'wallDistance',
  'flightTime',
  'speed',
  'acceleration',
  'turnRate',
  'relativeHeading',
  'travel10',
  'travel25',
  'virtuality',
  'firePower',
];

/** What the robot's Java asks about a gun. */
export function gunneryOf(gun: Gun): Filling {
  const { type, vote, fallback } = gun;
  const clustering = type === 'clustering';
  const weightOf = (name: FeatureName): number => (clustering && gun.features[name]) || 0;
  const uses = (...names: FeatureName[]): boolean => names.some((name) => weightOf(name) > 0);
  const predictor = clustering ? fallback : type;
  const spans = clustering && vote !== 'point';
  const decays = clustering && gun.halfLife > 0;
  return {
    flags: {
      gun: type !== 'none',
      headOn: type === 'head-on',
      linear: type === 'linear',
      circular: type === 'circular',
      clustering,
      predicts: predictor === 'linear' || predictor === 'circular',
      turning: predictor === 'circular',
      buffer: fallback === 'guess-factor',
      everyTick: gun.waves === 'every-tick',

      ...Object.fromEntries(featureNames.map((name) => [name, uses(name)])),
      normalize: gun.normalize,
      scales: uses(...scaled),
      counts: uses('sinceSpeedChange', 'sinceReversal', 'sinceBraking'),
      gain: uses('acceleration', 'sinceSpeedChange', 'sinceBraking'),
      track: spans || uses('travel10', 'travel25'),
      clock: decays || uses('virtuality', 'battleTime'),

      squared: gun.metric === 'squared',
      shares: gun.kShare < 1,
      capped: gun.cap > 0,
      decays,
      spans,
      replay: clustering && vote === 'replay',
      precise: clustering && gun.escapeAngle === 'precise',
      equal: gun.weighting === 'equal',
      inverse: gun.weighting === 'inverse',
      exponential: gun.weighting === 'exponential',
      gaussian: gun.kernel === 'gaussian',
      cubic: gun.kernel === 'cubic',
      triangle: gun.kernel === 'triangle',
      box: gun.kernel === 'box',
    },
    values: {
      ...Object.fromEntries(
        featureNames.map((name) => [`${name}Weight`, uses(name) ? weightOf(name) : []]),
      ),
      firePower: gun.firePower,
      k: gun.k,
      kShare: gun.kShare,
      bandwidth: gun.bandwidth,
      // A log that its cap has filled will never hold more.
      minRecords: Math.min(gun.minRecords, gun.cap || Infinity),
      cap: gun.cap,
      halfLife: gun.halfLife,
    },
  };
}
