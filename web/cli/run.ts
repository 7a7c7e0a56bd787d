import { Command, Option } from 'commander';
import { runBattle } from '../engine/battle.ts';
import { replayable, traceOfScene } from '../engine/trace.ts';
import { limits } from '../scene/limits.ts';
import { roundsOf, type Scene } from '../scene/schema.ts';
import { loadEntry } from './entry.ts';
import { wholeNumber } from './input.ts';
import { outOption, printNote, writeJson, writeText } from './output.ts';

interface Options {
  ticks?: number;
  rounds?: number;
  seed?: number;
  trace?: string;
  out?: string;
}

const usualTicks = 1000;
export const usualRounds = 10;

/** Prints robots' errors as they happen, and then the summary. */
export async function play(
  scene: Scene,
  length: Parameters<typeof runBattle>[1],
  out?: string,
): Promise<void> {
  const summary = await runBattle(scene, length, { onFault: (it) => printNote(it.description) });
  await writeJson(summary, out);
}

async function run(path: string, { ticks, rounds, seed, trace, out }: Options): Promise<void> {
  const written = (await loadEntry(path)).scene;
  const scene = { ...written, seed: seed ?? written.seed };
  const practice = scene.mode === 'practice';
  if (practice && rounds !== undefined) {
    throw new Error(
      '--rounds needs "mode": "battle" in the scene: practice has no rounds. Or use --ticks.',
    );
  }
  const byTicks = practice || ticks !== undefined;
  const length = byTicks
    ? { ticks: ticks ?? usualTicks }
    : { rounds: rounds ?? roundsOf(scene) ?? usualRounds };
  if (trace !== undefined) {
    const traced = length.ticks ?? limits.traceTicks;
    if (practice && traced > limits.traceTicks) {
      throw new Error(`--ticks must be at most ${limits.traceTicks} with --trace.`);
    }
    const text = traceOfScene(scene, Math.min(traced, limits.traceTicks), length.rounds);
    await writeText(replayable(text), trace);
  }
  await play(scene, length, out);
}

export const runCommand = new Command('run')
  .description('play a scene with no display, and print its summary as JSON')
  .argument('<scene.json>', 'the scene file, or an entry to practise alone')
  .option(
    '--ticks <n>',
    `how many ticks to play (practice: ${usualTicks})`,
    wholeNumber(0, limits.ticks),
  )
  .addOption(
    new Option('--rounds <n>', `how many rounds to play (battle: the scene’s, or ${usualRounds})`)
      .argParser(wholeNumber(1, limits.rounds))
      .conflicts('ticks'),
  )
  .option('--seed <n>', 'use this seed in place of the scene’s', wholeNumber(0, limits.seed))
  .option('--trace <out.json>', 'write the first round, with the commands that the bots gave')
  .addOption(outOption())
  .action(run);
