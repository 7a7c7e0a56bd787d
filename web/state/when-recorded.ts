import type { Vote } from '../engine/shot-report.ts';
import { count } from '../text/numbers.ts';

/** A record of the saved log is from before the battle, and so has no tick of it. */
export const whenRecorded = ({ tick }: Vote): string =>
  tick < 0 ? 'Saved log' : `Tick ${count(tick)}`;
