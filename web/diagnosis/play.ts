import { type HeadlessBattle, withBattle } from '../engine/battle.ts';
import { type Bindings, loadCore } from '../engine/core.ts';
import { type Diagnosis, subjectIn } from '../engine/diagnosis.ts';
import type { RobotOptions } from '../engine/robots.ts';
import type { Scene } from '../scene/schema.ts';

export type Length = { ticks: number } | { rounds: number };

/** A round may never end, if the scene switches the penalty for idling off. */
const mostTicks = 100_000;

function play(battle: HeadlessBattle, history: Bindings.History, length: Length): void {
  const { ticks = mostTicks, rounds = Infinity }: { ticks?: number; rounds?: number } = length;
  history.add(battle.core);
  for (let tick = 0, ended = 0; tick < ticks && ended < rounds; tick++) {
    battle.step(1);
    history.add(battle.core);
    if (battle.core.roundEnded()) ended++;
  }
}

/** Plays a scene with no display, and diagnoses one of its bots. */
export async function diagnoseScene(
  scene: Scene,
  bot: number,
  length: Length,
  options?: RobotOptions,
): Promise<Diagnosis> {
  const history = new (await loadCore()).History(scene.bots.length);
  try {
    const told = { ...options, ...('rounds' in length && length) };
    await withBattle(scene, (battle) => play(battle, history, length), told);
    return history.diagnose(subjectIn(scene, bot));
  } finally {
    history.delete();
  }
}
