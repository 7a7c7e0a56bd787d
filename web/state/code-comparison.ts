// "Did my fix help?": an experiment in which A and B are two versions of one robot's code.
import { signal } from '@preact/signals-core';
import { onNewSeeds } from '../experiments/comparison.ts';
import { draftOf } from '../experiments/draft.ts';
import type { Experiment } from '../experiments/experiment.ts';
import type { Pool } from '../experiments/pool.ts';
import { Run } from '../experiments/run.ts';
import { withValue } from '../scene/edit.ts';
import { isSame } from '../scene/playthrough.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import type { RobotSource } from './robot-source.ts';
import { isSameCode } from './robot-versions.ts';

export interface Question {
  scene: Scene;
  bot: number;
  old: RobotSource;
  present: RobotSource;
}

/** The bot plays under these names, so that a message about an error says whose it is. */
export const codeNames = { a: 'The old code', b: 'The new code', both: 'The old and the new code' };

/** @throws if either is not a robot that a scene can hold */
export function experimentFor({ scene, bot, old, present }: Question): Experiment {
  const as = (name: string, robot: RobotSource): Bot => ({
    ...(scene.bots[bot] as Bot),
    name,
    robot,
  });
  const { draft } = draftOf({
    kind: 'compare',
    scene: withValue(scene, ['bots', bot], as(codeNames.b, present)) as Scene,
    bot,
    kept: as(codeNames.a, old),
  });
  // The reader has chosen the opponent, even if it never fires.
  const hasEnemy = scene.bots.some(({ ghost }, other) => other !== bot && !ghost);
  return hasEnemy ? { ...draft, opponents: ['scene'] } : draft;
}

/** All that the battles depend on but the code. Each seed places the bots itself. */
function settingOf({ scene, bot }: Question): unknown {
  const { bots, annotations: _, seed: __, rounds: ___, ...rules } = scene;
  const asMet = ({ start: _, name: __, robot, ...rest }: Bot, index: number): unknown =>
    index === bot ? rest : { ...rest, robot };
  return [rules, bots.map(asMet)];
}

export class CodeComparison {
  readonly question: Question;
  readonly run: Run;
  /** It counts up whenever `run` has something new to show. */
  readonly updates = signal(0);
  readonly #pool: Pool;

  /** @throws if it cannot be played */
  constructor(question: Question, pool: Pool, experiment = experimentFor(question)) {
    this.question = question;
    this.run = new Run(experiment);
    this.#pool = pool;
  }

  /** Plays the battles that are missing. It never rejects: see `run.error`. */
  async play(): Promise<void> {
    const changed = (): void => void this.updates.value++;
    const playing = this.run.start(this.#pool, changed, changed);
    changed();
    await playing;
    changed();
  }

  stop(): void {
    this.run.cancel();
    this.updates.value++;
  }

  onNewSeeds(seeds: number): CodeComparison {
    return new CodeComparison(
      this.question,
      this.#pool,
      onNewSeeds(this.run.work.experiment, seeds),
    );
  }

  /** What is not as it was when these battles were set up, if anything. */
  changeSince(now: Question): 'present' | 'old' | 'opponent' | undefined {
    const { question } = this;
    if (!isSameCode(question.present, now.present)) return 'present';
    if (!isSameCode(question.old, now.old)) return 'old';
    const isSameSetting =
      question.scene === now.scene || isSame(settingOf(question), settingOf(now));
    return isSameSetting ? undefined : 'opponent';
  }
}
