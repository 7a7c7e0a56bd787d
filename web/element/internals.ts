// The playground's way into its element. It is no part of the package's interface.
import type { ReaderState } from '../state/reader-state.ts';
import type { Display } from './display.ts';

export interface Internals {
  state: ReaderState;
  display: Display;
}

export const internals = new WeakMap<HTMLElement, Internals>();
