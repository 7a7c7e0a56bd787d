/** Headings are classic's: degrees clockwise from north. */
export interface LoggedBot {
  x: number;
  y: number;
  heading: number;
  speed: number;
  energy: number;
}

export const outcomes = ['hit', 'miss', 'bullet', 'open'] as const;

/** One tick of a recorded duel. */
export interface GunLogRow {
  round: number;
  /** From the start of the round. */
  tick: number;
  arena: { width: number; height: number };
  self: LoggedBot;
  enemy: LoggedBot;
  /** 0 unless a bullet left from `self`'s position. */
  firePower: number;
  /** Of a firing row, if the log says. */
  fireHeading?: number | undefined;
  outcome?: (typeof outcomes)[number] | undefined;
}
