// What a worker does, whether it is a Web Worker or one of Node's threads.
import { runBattle } from '../engine/battle.ts';
import type { RobotFault, Summary } from '../engine/state.ts';
import { parseScene } from '../scene/parse.ts';
import type { Scene } from '../scene/schema.ts';
import { firstCopies, type SentRobots } from './sent-robots.ts';

export interface Job {
  scene: Scene;
  length: { ticks: number } | { rounds: number };
  /** The scene's robots by bot, so that no worker needs the compiler. */
  built?: SentRobots;
}

/** A refusal is the battle's own, such as a script's fault, so another worker would refuse too. */
export type Reply = { summary: Summary; faults?: RobotFault[] } | { refusal: string };

export async function play({ scene, length, built }: Job): Promise<Reply> {
  try {
    const faults: RobotFault[] = [];
    const summary = await runBattle(scene, length, {
      built: firstCopies(built),
      onFault: (it) => faults.push(it),
    });
    return { summary, faults };
  } catch (error) {
    const { name, message } = error as Error;
    if (name === 'ScriptError' || name === 'RobotError') return { refusal: message };
    throw error;
  }
}

/** The engine's first battles take ten times as long as later ones, while it is being compiled. */
export async function warmUp(): Promise<void> {
  const bot = { movement: { type: 'orbit' }, gun: { type: 'clustering' } };
  await runBattle(parseScene({ version: 1, mode: 'battle', bots: [bot, bot] }), { rounds: 10 });
}
