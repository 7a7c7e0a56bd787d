// What each preset of the clustering gun gives the settings that a scene leaves out.

/** The part that a virtual gun has too. */
export const aimPresets = {
  textbook: {
    features: { distance: 1, lateralVelocity: 1, advancingVelocity: 1, wallDistance: 1 },
    k: 25,
    kShare: 1,
    normalize: true,
    metric: 'squared',
    vote: 'point',
    weighting: 'inverse',
    kernel: 'gaussian',
    bandwidth: 0.5,
    escapeAngle: 'plain',
    halfLife: 0,
    cap: 0,
    fallback: 'guess-factor',
    minRecords: 30,
  },
  tuned: {
    features: {
      distance: 1.3,
      speed: 2.3,
      acceleration: 1.6,
      turnRate: 4.5,
      relativeHeading: 5,
      wallAhead: 1.3,
      wallBehind: 0.7,
      roomAhead: 6,
      sinceSpeedChange: 3.7,
      sinceBraking: 1.5,
      travel10: 2.5,
      virtuality: 1.2,
      firePower: 1,
    },
    k: 250,
    kShare: 0.3,
    normalize: true,
    metric: 'manhattan',
    vote: 'replay',
    weighting: 'exponential',
    kernel: 'gaussian',
    bandwidth: 0.04,
    escapeAngle: 'plain',
    halfLife: 0,
    cap: 0,
    fallback: 'circular',
    minRecords: 30,
  },
} as const;

const plain = {
  power: 'fixed',
  antiSurfer: false,
  castShadows: false,
  meleeGun: false,
  shield: false,
} as const;

export const gunPresets = {
  textbook: { ...aimPresets.textbook, ...plain },
  tuned: { ...aimPresets.tuned, ...plain },
  champion: {
    ...aimPresets.tuned,
    // A search slows as its log grows. This is about 25 rounds of the longest duels.
    cap: 100_000,
    power: 'adaptive',
    antiSurfer: true,
    castShadows: true,
    meleeGun: true,
    shield: true,
  },
} as const;
