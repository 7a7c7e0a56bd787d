interface Feature {
  label: string;
  /** One line. */
  help: string;
  /** Of the raw value, before normalising. */
  unit: string;
}

/** What a clustering gun can measure about a situation. */
export const features = {
  distance: { label: 'Distance', help: 'How far away the enemy is.', unit: 'units' },
  lateralVelocity: {
    label: 'Lateral velocity',
    help: 'How fast it moves across the line of fire, either way.',
    unit: 'units a tick',
  },
  advancingVelocity: {
    label: 'Advancing velocity',
    help: 'How fast it closes in. Negative when it retreats.',
    unit: 'units a tick',
  },
  wallDistance: {
    label: 'Wall distance',
    help: 'How far it is from the nearest wall.',
    unit: 'units',
  },
  flightTime: {
    label: 'Flight time',
    help: 'How long the bullet will take, and so how long the enemy has to move.',
    unit: 'ticks',
  },
  speed: { label: 'Speed', help: 'How fast it moves, in any direction.', unit: 'units a tick' },
  acceleration: {
    label: 'Acceleration',
    help: 'The speed that it gained in the last tick. Negative when it brakes.',
    unit: 'units a tick²',
  },
  turnRate: {
    label: 'Turn rate',
    help: 'Its last turn. Positive when it curves round the gun, negative when it curves away.',
    unit: '° a tick',
  },
  relativeHeading: {
    label: 'Relative heading',
    help: 'Its course, from 0° (straight at the gun) to 180° (straight away).',
    unit: '°',
  },
  wallAhead: {
    label: 'Wall ahead',
    help: 'How far it can orbit onward before it meets a wall.',
    unit: 'escape angles',
  },
  wallBehind: {
    label: 'Wall behind',
    help: 'How far it can orbit back before it meets a wall.',
    unit: 'escape angles',
  },
  roomAhead: {
    label: 'Room ahead',
    help: 'How far it can drive straight on before it meets a wall.',
    unit: 'units',
  },
  sinceSpeedChange: {
    label: 'Since a speed change',
    help: 'How long it has held its speed.',
    unit: 'ticks',
  },
  sinceReversal: {
    label: 'Since a reversal',
    help: 'How long ago it changed between forwards and backwards.',
    unit: 'ticks',
  },
  sinceBraking: { label: 'Since braking', help: 'How long ago it slowed down.', unit: 'ticks' },
  travel10: {
    label: 'Travel in 10 ticks',
    help: 'How far it is from where it was 10 ticks ago.',
    unit: 'units',
  },
  travel25: {
    label: 'Travel in 25 ticks',
    help: 'How far it is from where it was 25 ticks ago.',
    unit: 'units',
  },
  virtuality: {
    label: 'Virtuality',
    help: 'How far a wave was from a real shot. It favours real ones, for enemies that react to fire.',
    unit: 'ticks',
  },
  firePower: { label: 'Fire power', help: 'The power, and so the speed, of the bullet.', unit: '' },
  battleTime: {
    label: 'Battle time',
    help: 'When it happened. It favours recent records, for enemies that change.',
    unit: 'ticks',
  },
} as const satisfies Record<string, Feature>;

export type FeatureName = keyof typeof features;
export const featureNames = Object.keys(features) as FeatureName[];

/** A feature that is left out has a weight of 0. */
export type FeatureWeights = { [Name in FeatureName]?: number | undefined };
export const largestWeight = 1000;
