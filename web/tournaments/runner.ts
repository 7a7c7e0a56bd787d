// Builds a tournament's robots and plays its battles, on a pool's workers.
import type { Ask, Errand, Pool } from '../experiments/pool.ts';
import { numbered } from '../experiments/sent-robots.ts';
import { loadPart, needsReload } from '../files/own-parts.ts';
import { batchesOf } from '../robots/batches.ts';
import type { BuildProgress, BuiltRobot } from '../robots/built.ts';
import type { Player } from './entry.ts';
import { type Battle, sceneOf } from './schedule.ts';
import type { Tournament } from './tournament.ts';
import type {
  BattleRequest,
  BuildReply,
  BuildRequest,
  Fault,
  LinkRequest,
  Result,
} from './worker.ts';

export interface RunOptions {
  signal?: AbortSignal | undefined;
  /** After each battle, and each entry's trial. */
  played?(key: string, result: Result): void;
  /** While Java is downloaded, and with nothing once it is there. */
  downloading?(progress?: BuildProgress): void;
}

type BuildFault = Omit<Fault, 'bot'>;

/** Each compiler takes some 700 MB, and several seconds to warm up. */
const compilers = { most: 4, linksEach: 4 };
const longestBuild = 180_000;

const builder = () => loadPart(import('../robots/build.ts'));

export class Runner {
  /** Replace it at any time. The battles under way end, and then those that it lacks begin. */
  tournament: Tournament;
  readonly #pool: Pool;
  /** By the id of their entries. */
  readonly #built = new Map<string, BuiltRobot>();

  constructor(tournament: Tournament, pool: Pool) {
    this.tournament = tournament;
    this.#pool = pool;
  }

  /** Finds out which entries are ready. */
  async prepare(options: RunOptions = {}): Promise<void> {
    while (this.tournament.untried.length > 0) {
      const trials = new Map(this.tournament.untried);
      await this.#compile([...trials.keys()], options, async (player, fault, ask) => {
        const trial = trials.get(player) as Battle;
        const bot = trial.players.indexOf(player);
        const result = fault
          ? { fault: { bot, ...fault }, ticks: 0 }
          : await this.#play(trial, ask, 1);
        this.tournament.record(trial.key, result, true);
        options.played?.(trial.key, result);
      });
    }
  }

  /** Plays the battles that have no result yet. */
  async run(options: RunOptions = {}): Promise<void> {
    while (!this.tournament.finished) {
      await this.prepare(options);
      const { tournament } = this;
      const { battles } = tournament.field;
      const missing = battles.filter(({ key }) => !tournament.results.has(key));
      await this.#buildAgain(new Set(missing.flatMap(({ players }) => players)), options);
      const stillStands = (): boolean =>
        this.tournament === tournament && tournament.field.battles[0]?.key === battles[0]?.key;
      await this.#pool.share(this.#errands(missing, stillStands, options), options);
    }
  }

  *#errands(battles: Battle[], goOn: () => boolean, { played }: RunOptions): Generator<Errand> {
    // Two entries with the same code share their battles against the others.
    for (const battle of new Map(battles.map((it) => [it.key, it])).values()) {
      if (!goOn()) return;
      yield async (ask) => {
        const result = await this.#play(battle, ask);
        this.tournament.record(battle.key, result);
        played?.(battle.key, result);
      };
    }
  }

  /** After a reload. They are in the store of built robots, as a rule. */
  async #buildAgain(players: Set<Player>, options: RunOptions): Promise<void> {
    const unbuilt = [...players].filter(
      ({ id, bot: { robot } }) => (robot?.files || robot?.jar) && !this.#built.has(id),
    );
    if (unbuilt.length === 0) return;
    await this.#compile(unbuilt, options, async ({ name }, fault) => {
      if (fault) throw new Error(`${name} was ready, and is not any more. ${fault.reason}`);
    });
  }

  /** @param built is given why the robot cannot be built, if it cannot */
  async #compile(
    players: Player[],
    options: RunOptions,
    built: (player: Player, fault: BuildFault | undefined, ask: Ask) => Promise<void>,
  ): Promise<void> {
    // Here, so that it comes once, and so that a failure is not taken for a robot's.
    if (players.some(({ bot }) => bot.robot)) {
      await (await builder()).downloadCompiler((progress) => options.downloading?.(progress));
      options.downloading?.();
    }
    const errands = batchesOf(players, ({ bot }) => bot.robot).map(
      (batch): Errand =>
        async (ask) => {
          const link = batch.flatMap(({ bot }) => bot.robot ?? []);
          if (link.length > 1) await ask({ link } satisfies LinkRequest, longestBuild);
          for (const player of batch) await built(player, await this.#build(player, ask), ask);
        },
    );
    const workers = Math.min(compilers.most, Math.ceil(errands.length / compilers.linksEach));
    await this.#pool.share(errands.values(), { ...options, workers });
    // That frees their compilers.
    this.#pool.close();
  }

  /** @returns why it cannot be built */
  async #build(player: Player, ask: Ask): Promise<BuildFault | undefined> {
    if (!player.bot.robot || this.#built.has(player.id)) return undefined;
    const request: BuildRequest = { build: sceneOf({ players: [player], rounds: 0, seed: 0 }) };
    const reply = await ask<BuildReply>(request, longestBuild);
    if ('built' in reply) return void this.#built.set(player.id, reply.built);
    if ('reason' in reply) return reply;
    if (needsReload(reply.failure)) throw new Error(reply.failure);
    return { reason: `It could not be compiled: ${reply.failure}.`, mayNotRecur: true };
  }

  async #play(battle: Battle, ask: Ask, rounds = battle.rounds): Promise<Result> {
    const { players } = battle;
    const built = await Promise.all(
      players.map(
        async ({ id, bot: { robot } }) =>
          this.#built.get(id) ?? (robot && (await builder()).buildRobot(robot)),
      ),
    );
    const excused = players.map((it) => !!it.excused);
    const request: BattleRequest = {
      refereed: sceneOf(battle),
      rounds,
      built: numbered(built),
      excused,
    };
    const reply = await ask<Result>(request);
    if (!('failure' in reply)) return reply;
    const names = new Intl.ListFormat('en').format(players.map(({ name }) => name));
    throw new Error(`The battle of ${names} could not be played: ${reply.failure}`);
  }
}
