import { type FeatureName, featureNames, features } from '../scene/features.ts';

/** What the cloud of records can be drawn against. */
export type Axis = FeatureName | 'guessFactor';

export const axisNames: readonly Axis[] = [...featureNames, 'guessFactor'];

export const axisLabel = (name: Axis): string =>
  name === 'guessFactor' ? 'GuessFactor' : features[name].label;
