// Which battles a tournament has. Each is a function of its own players and the settings.
import { range, sort } from 'd3-array';
import { limits } from '../scene/limits.ts';
import { type Scene, sceneSchema, sceneVersion } from '../scene/schema.ts';
import { count } from '../text/numbers.ts';
import { digestOf } from './digest.ts';
import { byName, type Player } from './entry.ts';
import { type Settings, tournamentLimits } from './settings.ts';

export interface Battle {
  /** In the order of the scene's bots. */
  players: readonly Player[];
  rounds: number;
  seed: number;
  /** Which of the tournament's seeds it belongs to, from 0. */
  repeat: number;
  /** Its result is kept under this. */
  key: string;
}

const lotOf = (...numbers: (number | string)[]): number => digestOf(numbers.join(' '));

const shuffled = (players: readonly Player[], lot: number): Player[] =>
  sort(players.toSorted(byName), ({ draw }) => lotOf(draw, lot));

/** @param occasion tells it from the same players' other battles */
export function battleOf(
  given: readonly Player[],
  { rounds, seed: first }: Pick<Settings, 'rounds' | 'seed'>,
  repeat: number,
  occasion = '',
): Battle {
  const draws = sort(given.map(({ draw }) => draw));
  // Copies of one robot would all play the same battle, and be ranked by the alphabet.
  const names = draws[0] === draws.at(-1) ? sort(given.map(({ name }) => name)) : [];
  const seed = lotOf(first, repeat, occasion, ...draws, ...names) % 2 ** 32;
  const players = shuffled(given, seed);
  const ids = players.map(({ id, excused }) => (excused ? `${id}!` : id));
  return { players, rounds, seed, repeat, key: lotOf(rounds, seed, ...ids).toString(36) };
}

/** @throws if they are too many to keep */
export function checkBattleCount(players: number, { format, seeds }: Settings): void {
  const battles = format === 'melee' ? seeds : (seeds * players * (players - 1)) / 2;
  if (battles <= tournamentLimits.battles) return;
  throw new RangeError(
    `That is ${count(battles)} battles, and a tournament holds at most ${count(tournamentLimits.battles)}. Choose fewer seeds.`,
  );
}

/** In an order that gives everybody a battle before anybody has many, so that the table fills evenly. */
export function roundRobin(given: readonly Player[], settings: Settings): Battle[] {
  const players = shuffled(given, settings.seed);
  const pairs = range(1, players.length).flatMap((gap) =>
    players.slice(gap).map((player, index) => [player, players[index] as Player]),
  );
  return range(settings.seeds).flatMap((repeat) =>
    pairs.map((pair) => battleOf(pair, settings, repeat)),
  );
}

/** All in one arena if they fit. Otherwise each seed deals them out anew, into groups of nearly one size. */
export function melees(players: readonly Player[], settings: Settings): Battle[] {
  if (players.length < 2) return [];
  const groups = Math.ceil(players.length / limits.bots);
  return range(settings.seeds).flatMap((repeat) => {
    const dealt = shuffled(players, lotOf(settings.seed, repeat));
    return range(groups).map((group) =>
      battleOf(
        dealt.filter((_, index) => index % groups === group),
        settings,
        repeat,
      ),
    );
  });
}

/** The game's usual arenas: 800 × 600 for two, and 1000 × 1000 for ten. More get as much room each. */
function arenaFor(bots: number): Scene['arena'] {
  if (bots <= 2) return { width: 800, height: 600 };
  const side = 100 * Math.round(10 * Math.sqrt(Math.max(bots, 10) / 10));
  return { width: side, height: side };
}

const usualScene = sceneSchema.parse({ version: sceneVersion, mode: 'battle', bots: [{}] });

/** The very battle that is played. */
export function sceneOf({ players, rounds, seed }: Omit<Battle, 'key' | 'repeat'>): Scene {
  const bots = players.map(({ bot }) => bot);
  return { ...usualScene, rounds, seed, arena: arenaFor(bots.length), bots };
}
