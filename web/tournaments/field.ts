// Who plays and who forfeits. It follows from the results alone, and not from the order they came in.
import { greatest } from 'd3-array';
import type { Entry, Player } from './entry.ts';
import { type Battle, melees } from './schedule.ts';
import type { Settings } from './settings.ts';
import type { Fault, Result } from './worker.ts';

export type Results = ReadonlyMap<string, Result>;

export interface Forfeit extends Pick<Fault, 'reason' | 'excusable'> {
  /** Where it happened, if it did in a battle. */
  battle?: Battle;
}

export interface Field {
  players: Player[];
  forfeits: Map<Entry, Forfeit>;
  /** All that have to be played, to find the forfeits too. */
  battles: Battle[];
}

export const countedBattles = ({ battles, forfeits }: Field): Battle[] =>
  battles.filter(({ players }) => !players.some((it) => forfeits.has(it)));

export function faultIn(battle: Battle, results: Results) {
  const result = results.get(battle.key);
  if (!result || !('fault' in result)) return undefined;
  const { bot, ...fault } = result.fault;
  return { player: battle.players[bot] as Player, forfeit: { ...fault, battle } };
}

/** An entry that goes wrong only against one that forfeits would not have without it, and so stays. */
export function fieldOfRoundRobin(ready: Player[], battles: Battle[], results: Results): Field {
  const forfeits = new Map<Entry, Forfeit>();
  let faults = battles.flatMap((battle) => faultIn(battle, results) ?? []);
  while (faults.length > 0) {
    const counts = new Map<Player, number>();
    for (const { player } of faults) counts.set(player, (counts.get(player) ?? 0) + 1);
    const againstSound = faults.filter(({ player, forfeit }) =>
      forfeit.battle.players.every((it) => it === player || !counts.has(it)),
    );
    const worst = greatest(faults, ({ player }) => counts.get(player));
    for (const { player, forfeit } of againstSound.length > 0 || !worst ? againstSound : [worst]) {
      if (!forfeits.has(player)) forfeits.set(player, forfeit);
    }
    faults = faults.filter(({ forfeit }) => !forfeit.battle.players.some((it) => forfeits.has(it)));
  }
  return { players: ready.filter((it) => !forfeits.has(it)), forfeits, battles };
}

/** The first fault, in the battles' own order, puts its entry out. The melees then begin again without it. */
export function fieldOfMelees(ready: Player[], settings: Settings, results: Results): Field {
  const forfeits = new Map<Entry, Forfeit>();
  for (;;) {
    const players = ready.filter((it) => !forfeits.has(it));
    const battles = melees(players, settings);
    const first = battles.find((it) => !results.has(it.key) || faultIn(it, results));
    const fault = first && faultIn(first, results);
    if (!fault) return { players, forfeits, battles };
    forfeits.set(fault.player, fault.forfeit);
  }
}
