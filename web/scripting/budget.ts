/** What one script may use. All but the clock is counted, so a run can be repeated. */
export const budget = {
  /** In one tick. A step is a branch or a call, so a pass of a plain loop is three. */
  steps: 1_000_000,
  /** For each tick, in passes of QuickJS's own loops: those in its built-ins count too. */
  work: 20_000_000,
  /** What it starts with, and the most that it can save up from quiet ticks. */
  savedWork: 60_000_000,
  /** In one tick, for what the counts miss. See meter.ts for when it applies. */
  milliseconds: 1500,
  /** Of its whole sandbox, of which QuickJS itself takes about 6 MB. */
  memoryMegabytes: 64,
  /** While its types are stripped. A plain script of 100 KB needs far fewer. */
  charactersRead: 5_000_000,
  stackBytes: 128 * 1024,
  /** In one tick. Any more are left out. */
  shapes: 1000,
  texts: 50,
  logLines: 20,
  logLineLength: 300,
  /** Its `Neighbors` live in the core, outside the sandbox. */
  indexes: 100,
  indexedNumbers: 8_000_000,
  dimensions: 32,
  /** Squared and weighted, a coordinate must still fit in 32 bits. */
  magnitude: 1e9,
} as const;
