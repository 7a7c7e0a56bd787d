import * as z from 'zod/mini';
import { type FeatureName, featureNames, largestWeight } from './features.ts';
import { aimPresets, gunPresets } from './gun-presets.ts';
import { limits } from './limits.ts';
import { source } from './script.ts';
import { choice, custom, group, list, number, ranged, toggle, withPreset } from './setting.ts';

interface AimingGun {
  label: string;
  /** Ends the sentence "It aims as if that bot will…", for a gun with no sentence of its own. */
  expects?: string;
  /** It aims by records of waves. */
  learns?: true;
}

/** Every gun that aims by itself, by its name in cpp/targeting/guns/. Lists of guns derive from this. */
const aimingGuns = {
  'head-on': { label: 'Head-on', expects: 'stand still' },
  linear: { label: 'Linear', expects: 'keep its speed and heading' },
  circular: { label: 'Circular', expects: 'keep its speed and its turn' },
  'guess-factor': { label: 'GuessFactor', learns: true },
  clustering: { label: 'Dynamic Clustering', learns: true },
} satisfies Record<string, AimingGun>;

type AimingType = keyof typeof aimingGuns;
export const aimingTypes = Object.keys(aimingGuns) as AimingType[];

/** Absent for no gun, and for a script. */
export const aboutGun = (type: Gun['type']): AimingGun | undefined =>
  type === 'none' || type === 'script' ? undefined : aimingGuns[type];

const { textbook } = gunPresets;
const aimOnly = true;
const clustering = { when: { type: ['clustering'] } };
const advanced = { ...clustering, advanced: true };
const learners = aimingTypes.filter((type) => 'learns' in aimingGuns[type]);
const aimers = Object.fromEntries(
  aimingTypes.map((type) => [type, aimingGuns[type].label]),
) as Record<AimingType, string>;
const armed = { when: { type: aimingTypes } };

const weight = z.optional(ranged(0, largestWeight));
const weights = group(
  Object.fromEntries(featureNames.map((name) => [name, weight])) as Record<
    FeatureName,
    typeof weight
  >,
).check(
  z.refine(
    (chosen) => Object.values(chosen).some((value) => value !== undefined && value > 0),
    'must give at least one feature a weight above 0, or every record is as near as any other',
  ),
);

const preset = {
  label: 'Preset',
  help: 'Gives every clustering setting that is left out its value.',
  default: 'textbook',
  ...clustering,
  aimOnly,
} as const;
const aimPresetNames = { textbook: 'Textbook', tuned: 'Tuned' };

/** What a virtual gun has too: how a situation and a log become an angle. */
const aiming = {
  features: custom(z._default(weights, textbook.features), {
    label: 'Features',
    help: 'What makes two situations alike, and how much each counts.',
    accepts: `weights from 0 to ${largestWeight}, by name: ${featureNames.join(', ')}`,
    ...clustering,
    aimOnly,
  }),
  k: number({
    label: 'Neighbours',
    help: 'k: how many of the most alike records vote. Few are noisy; many blur situations together.',
    min: 1,
    max: limits.neighbors,
    usualMax: 300,
    step: 1,
    whole: true,
    default: textbook.k,
    ...clustering,
    aimOnly,
  }),
  kShare: number({
    label: 'Share of the log',
    help: 'At most this share of the records vote, so that a small log gives only its best matches.',
    min: 0.001,
    max: 1,
    step: 0.001,
    default: textbook.kShare,
    ...advanced,
    aimOnly,
  }),
  normalize: toggle({
    label: 'Normalise',
    help: 'Scales each feature to about 0..1. Without it, distances drown the velocities.',
    default: textbook.normalize,
    ...advanced,
    aimOnly,
  }),
  metric: choice({
    label: 'Metric',
    help: 'Sums each weight times the square of the difference, or times the difference itself.',
    options: { squared: 'Squared', manhattan: 'Manhattan' },
    default: textbook.metric,
    ...advanced,
    aimOnly,
  }),
  vote: choice({
    label: 'Vote',
    help: 'One GuessFactor, the whole span that would have hit, or the span of its path driven again.',
    options: { point: 'Point', span: 'Span', replay: 'Replay' },
    default: textbook.vote,
    ...advanced,
    aimOnly,
  }),
  weighting: choice({
    label: 'Nearness',
    help: 'How much more a near neighbour counts than a far one.',
    options: { equal: 'All equal', inverse: '1 / distance', exponential: 'exp(−distance)' },
    default: textbook.weighting,
    ...advanced,
    aimOnly,
  }),
  kernel: choice({
    label: 'Kernel',
    help: 'The shape of the bump that each vote adds to the density.',
    options: { gaussian: 'Gaussian', cubic: 'Cubic', triangle: 'Triangle', box: 'Box' },
    default: textbook.kernel,
    ...advanced,
    aimOnly,
  }),
  bandwidth: number({
    label: 'Bandwidth',
    help: 'How far each vote spreads. Narrow chases single records; wide merges separate peaks.',
    unit: 'bot widths',
    min: 0.01,
    max: 10,
    usualMax: 3,
    step: 0.01,
    default: textbook.bandwidth,
    ...advanced,
    aimOnly,
  }),
  escapeAngle: choice({
    label: 'Escape angle',
    help: 'What GuessFactor ±1 means: asin(8 / bullet speed), or as far as the enemy can really get.',
    options: { plain: 'Plain', precise: 'Precise' },
    default: textbook.escapeAngle,
    ...advanced,
    aimOnly,
  }),
  halfLife: number({
    label: 'Decay',
    help: 'The half-life of a vote, for enemies that change. 0 turns decay off.',
    unit: 'ticks',
    min: 0,
    max: 1_000_000,
    usualMax: 5000,
    step: 50,
    default: textbook.halfLife,
    ...advanced,
    aimOnly,
  }),
  cap: number({
    label: 'Cap',
    help: 'Only this many of the newest records count. 0 uses them all.',
    unit: 'records',
    min: 0,
    max: limits.records,
    usualMax: 10_000,
    step: 50,
    whole: true,
    default: textbook.cap,
    when: { type: learners },
    advanced: true,
    aimOnly,
  }),
  fallback: choice({
    label: 'Fallback',
    help: 'What aims while the log is small. The buffer is unsegmented, and head-on while empty.',
    options: {
      'guess-factor': 'GuessFactor buffer',
      'head-on': 'Head-on',
      linear: 'Linear',
      circular: 'Circular',
    },
    default: textbook.fallback,
    ...advanced,
    aimOnly,
  }),
  minRecords: number({
    label: 'Fallback until',
    help: 'With fewer records than this, the fallback aims.',
    unit: 'records',
    min: 1,
    max: limits.records,
    usualMax: 500,
    step: 1,
    whole: true,
    default: textbook.minRecords,
    ...advanced,
    aimOnly,
  }),
  search: choice({
    label: 'Search',
    help: 'Both find the same neighbours. The tree looks at far fewer records.',
    options: { tree: 'k-d tree', scan: 'Plain scan' },
    default: 'tree',
    ...advanced,
    aimOnly,
  }),
  segments: choice({
    label: 'Segments',
    help: 'What tells situations apart. Each split is more exact, and leaves fewer waves in a segment.',
    options: {
      none: 'None',
      distance: 'Distance',
      velocity: 'Lateral velocity',
      'distance-velocity': 'Distance and velocity',
      all: 'Those, acceleration, walls',
    },
    default: 'all',
    when: { type: ['guess-factor'] },
    aimOnly,
  }),
};

const type = { label: 'Gun', help: 'How the bot aims.', aimOnly };
export const virtualGunSchema = withPreset(
  group({
    type: choice({ ...type, options: aimers, default: 'clustering' }),
    preset: choice({ ...preset, options: aimPresetNames }),
    ...aiming,
  }),
  aimPresets,
);

const virtualGuns = list(virtualGunSchema, { max: limits.virtualGuns, of: 'guns' });

/** The declarations, for controls and the reference. To parse a gun, use `presetGunSchema`. */
export const gunSchema = group({
  type: choice({
    ...type,
    options: { none: 'None', ...aimers, script: 'Your own code' },
    default: 'none',
  }),
  source,
  firePower: number({
    label: 'Fire power',
    help: 'A stronger bullet hurts more, but flies slower and heats the gun for longer.',
    min: 0.1,
    max: 3,
    step: 0.1,
    default: 2,
    when: { ...armed.when, power: ['fixed', 'by-distance'] },
  }),
  power: choice({
    label: 'Choice of power',
    help: 'Always the same, less when far off or low on energy, or whatever promises the best score.',
    options: { fixed: 'Fixed', 'by-distance': 'By distance', adaptive: 'Adaptive' },
    default: 'fixed',
    ...armed,
  }),
  preset: choice({ ...preset, options: { ...aimPresetNames, champion: 'Champion' } }),
  ...aiming,
  antiSurfer: toggle({
    label: 'Anti-surfer gun',
    help: 'A second gun, with a short memory, aims whenever it has lately done better.',
    default: false,
    ...advanced,
    aimOnly,
  }),
  castShadows: toggle({
    label: 'Cast shadows',
    help: 'Give up the likeliest hit for a bullet that shields the bot, if it surfs as a champion.',
    default: false,
    lacks: ({ movement }) =>
      movement?.type === 'surf' && movement.preset === 'champion'
        ? undefined
        : 'only a bot whose movement is "surf", with the preset "champion", uses shadows',
    ...advanced,
  }),
  meleeGun: toggle({
    label: 'Melee gun',
    help: 'While more than one enemy lives, a gun of its own aims at them all, and chooses the power.',
    default: false,
    ...advanced,
  }),
  shield: toggle({
    label: 'Bullet shield',
    help: 'In a classic duel, stand still and shoot the enemy’s bullets down, for as long as that pays.',
    default: false,
    lacks: ({ movement }) =>
      movement?.type === 'surf' && movement.preset === 'champion'
        ? undefined
        : 'only a bot whose movement is "surf", with the preset "champion", has a shield',
    ...advanced,
  }),
  waves: choice({
    label: 'Waves',
    help: 'A wave on every tick gathers about 14 times the records that real shots do.',
    options: { 'every-tick': 'Every tick', 'real-shots': 'Real shots' },
    default: 'every-tick',
    when: { type: learners },
    advanced: true,
    aimOnly,
  }),
  virtualGuns: custom(z._default(virtualGuns, []), {
    label: 'Virtual guns',
    help: 'Other guns, scored on the same shots without firing.',
    accepts: `up to ${limits.virtualGuns} guns, each with only the settings for aiming`,
    ...armed,
    aimOnly,
  }),
  fireBest: toggle({
    label: 'Fire the best',
    help: 'A virtual gun aims the real shots whenever its hit rate is the best so far.',
    default: false,
    lacks: ({ gun }) => (gun?.virtualGuns.length ? undefined : 'gun.virtualGuns is empty'),
    ...armed,
    advanced: true,
    aimOnly,
  }),
  savedTicks: number({
    label: 'Saved log',
    help: 'It starts with what it learned in an earlier battle this long, on another seed.',
    unit: 'ticks',
    min: 0,
    max: 5000,
    step: 100,
    whole: true,
    default: 0,
    when: { type: learners },
    advanced: true,
    aimOnly,
  }),
});

export const presetGunSchema = withPreset(gunSchema, gunPresets);

export type Gun = z.output<typeof gunSchema>;
export type VirtualGun = z.output<typeof virtualGunSchema>;
