import type { Origin } from '../state/origin.ts';
import type { ReaderState } from '../state/reader-state.ts';
import type { Showing } from './arena-area.ts';
import type { Controls } from './attributes.ts';

/** What the figure's author chose. */
export interface Authored {
  controls: Controls;
  playground: string | undefined;
}

/** The documents that are exercises, each with what draws it. That code loads only for one. */
export const exercisesOnShow = new WeakMap<
  Origin,
  { draw(showing: Showing<ReaderState>, authored: Authored): unknown }
>();
