import { signal } from '@preact/signals-core';
import type { Painting } from '../robots/debug/painting.ts';
import { perReader } from './per-reader.ts';

/** What the robot that is being written paints on this tick. The debugger sets it. */
export const paintingOf = perReader(() => signal<Painting>());
