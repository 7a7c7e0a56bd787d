// What a gun says about a shot. The shapes are documented in cpp/targeting/explain/report.hpp.
import type { Bindings } from './core.ts';

export type ShotReport = Bindings.ShotReport;
export type MeleeShotReport = Bindings.MeleeShotReport;
export type Vote = Bindings.VoteReport;
export type Outcome = Bindings.Outcome;
export type GunScore = Bindings.GunScore;

/** Anything that can show a bot's gun as it was on some tick. */
interface GunHistory {
  gunAt(tick: number, bot: number): Bindings.GunSnapshot;
}

/** Lends a copy of the gun to `read`, and frees it afterwards. */
export function readGun<Result>(
  history: GunHistory,
  tick: number,
  bot: number,
  read: (gun: Bindings.GunSnapshot) => Result,
): Result {
  const gun = history.gunAt(tick, bot);
  try {
    return read(gun);
  } finally {
    gun.delete();
  }
}
