// What a worker does, whether it is a Web Worker or one of Node's threads.
import { runBattle } from '../engine/battle.ts';
import type { Summary } from '../engine/state.ts';
import { parseScene } from '../scene/parse.ts';
import type { Scene } from '../scene/schema.ts';

export interface Job {
  scene: Scene;
  length: { ticks: number } | { rounds: number };
}

/** A refusal is the battle's own, such as a script's fault, so another worker would refuse too. */
export type Reply = { summary: Summary } | { refusal: string };

export async function play({ scene, length }: Job): Promise<Reply> {
  try {
    return { summary: await runBattle(scene, length) };
  } catch (error) {
    if ((error as Error).name === 'ScriptError') return { refusal: (error as Error).message };
    throw error;
  }
}

/** The engine's first battles take ten times as long as later ones, while it is being compiled. */
export async function warmUp(): Promise<void> {
  const bot = { movement: { type: 'orbit' }, gun: { type: 'clustering' } };
  await runBattle(parseScene({ version: 1, mode: 'battle', bots: [bot, bot] }), { rounds: 10 });
}
