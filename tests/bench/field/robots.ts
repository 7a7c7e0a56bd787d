// The champion against a folder of other people's robots, in Tanklab's own engine.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { robotAt } from '../../../web/cli/robot-files.ts';
import { type HeadlessBattle, withBattle } from '../../../web/engine/battle.ts';
import { type Bindings, loadCore } from '../../../web/engine/core.ts';
import { scoreShare } from '../../../web/engine/measures.ts';
import { tunedNumbers } from '../../../web/export/tuning.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { champion } from '../champion-bots.ts';

/** Each jar or folder in it is one robot. */
export const robotsIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name));

/** Until it is called again, every champion plays with these values in place of the table's. */
export async function tune(values: Record<string, number> = {}) {
  const unknown = Object.keys(values).find((key) => !tunedNumbers.some(({ name }) => name === key));
  if (unknown) throw new Error(`The champion’s table has no number "${unknown}".`);
  const core = await loadCore();
  for (const [row, { name, value }] of tunedNumbers.entries()) {
    core.setTuning(row, values[name] ?? value);
  }
}

/** A robot's path, or the settings of one of Tanklab's own bots. */
export type Rival = string | object;

async function botAt(path: string) {
  const robot = await robotAt(path);
  if (!robot) throw new Error('It is not a robot.');
  return { robot };
}

/**
 * One battle. The champion's tally comes first. A robot that had a fault gives no fair test.
 * Every tick is added to `recording`, if there is one.
 */
export async function playAgainst(
  rivals: Rival[],
  { bot = champion(), rounds = 35, ...rest } = {},
  recording?: Bindings.DangerRecording,
) {
  const bots = [bot];
  for (const rival of rivals) bots.push(typeof rival === 'string' ? await botAt(rival) : rival);
  const scene = parseScene({ version: 1, mode: 'battle', ...rest, bots });
  const play = (battle: HeadlessBattle) => {
    recording?.add(battle.core);
    for (let ended = 0; ended < rounds; ) {
      battle.step(1);
      recording?.add(battle.core);
      if (battle.core.roundEnded()) ended++;
    }
    const { ticks, tallies } = battle.core.summary();
    const share = 100 * scoreShare(tallies[0], tallies);
    return { share, ticks, tallies, fault: battle.robotFaults[0]?.description };
  };
  return withBattle(scene, play, { rounds });
}
