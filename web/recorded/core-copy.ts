import { type Bindings, type Core, loadCore } from '../engine/core.ts';
import type { Diagnosis } from '../engine/diagnosis.ts';
import { columnsOf, type RecordedBattle, type RecordedShot, rowsOf } from './battle.ts';
import { enemiesOf } from './duel.ts';

/** The table crosses in parts, so that the core never holds it twice. */
const ticksAtOnce = 10_000;

/** A recorded battle in the core, which can be kept in step as the battle grows. */
export class CoreCopy {
  readonly recorded: Bindings.RecordedBattle;
  readonly bots: number;
  readonly #battle: RecordedBattle;
  #given = { ticks: 0, events: 0, standings: 0, landedShots: 0 };

  constructor(core: Core, battle: RecordedBattle) {
    const { rules, arena, bots, source } = battle;
    const teams = bots.map(({ team }) => team);
    this.recorded = new core.RecordedBattle({ rules, arena, teams, gunLog: source === 'log' });
    this.bots = bots.length;
    this.#battle = battle;
    this.catchUp();
  }

  catchUp(): void {
    const { recorded } = this;
    const given = this.#given;
    const { ticks, events, standings, shots } = this.#battle;
    for (let tick = given.ticks; tick < ticks; tick += ticksAtOnce) {
      const cells = rowsOf(this.#battle, tick, Math.min(tick + ticksAtOnce, ticks));
      recorded.addTicks({ columns: columnsOf(this.#battle), cells });
    }
    const changed = shots.slice(given.landedShots);
    recorded.addEvents(events.slice(given.events), given.landedShots, changed);
    for (const standing of standings.slice(given.standings)) recorded.addStanding(standing);
    const flying = changed.findIndex(({ endTick }) => endTick === ticks);
    const landedShots = flying < 0 ? shots.length : given.landedShots + flying;
    this.#given = { ticks, events: events.length, standings: standings.length, landedShots };
  }

  diagnose(bot: number, from = 0): Diagnosis {
    const { rules, arena } = this.#battle;
    const enemies = enemiesOf(this.#battle, bot);
    return this.recorded.diagnose({ rules, arena, bot, enemies, from });
  }

  dispose(): void {
    if (!this.recorded.isDeleted()) this.recorded.delete();
  }
}

/** Its shots, with their headings, powers and targets worked out. */
export async function completedShots(battle: RecordedBattle): Promise<RecordedShot[]> {
  const copy = new CoreCopy(await loadCore(), battle);
  const shots = copy.recorded.shots();
  copy.dispose();
  return shots;
}

export async function diagnoseRecorded(battle: RecordedBattle, bot: number): Promise<Diagnosis> {
  const copy = new CoreCopy(await loadCore(), battle);
  const diagnosis = copy.diagnose(bot);
  copy.dispose();
  return diagnosis;
}
