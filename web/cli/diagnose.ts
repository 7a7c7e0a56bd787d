import { existsSync, statSync } from 'node:fs';
import { Command } from 'commander';
import { findingsOf, verdictOf } from '../diagnosis/findings.ts';
import { diagnoseScene } from '../diagnosis/play.ts';
import { type Diagnosis, subjectIn } from '../engine/diagnosis.ts';
import { against, type Match, opponentLabel, opponentNames } from '../experiments/opponents.ts';
import { diagnoseRecorded } from '../recorded/core-copy.ts';
import { isGameFile, readGameFile } from '../recorded/read-file.ts';
import { limits } from '../scene/limits.ts';
import { botOf, entryHelp, loadEntry } from './entry.ts';
import { wholeNumber, withFile } from './input.ts';
import { outOption, printNote, writeJson } from './output.ts';

interface Options {
  bot: number;
  against?: string;
  rounds?: number;
  seed?: number;
  out?: string;
}

/** One battle, as it was diagnosed. */
interface Examined {
  name: string | undefined;
  /** Only if the user did not choose it. */
  opponent?: string | undefined;
  diagnosis: Diagnosis;
}

/** Both circle a gun each way, and can be hit, so a wrong lead shows. One drives straight, one curves. */
const usualOpponents = ['random', 'orbit'];
const usualRounds = 20;
const practiceTicks = 10_000;

function nameOf(bots: readonly { name: string }[], bot: number): string {
  const { name } = bots[bot] ?? {};
  if (name !== undefined) return name;
  const listed = bots.map((it, at) => `${at} (${it.name})`).join(', ');
  throw new Error(`--bot must be ${bots.length > 1 ? 'one of ' : ''}${listed}.`);
}

async function examineRecord(path: string, options: Options): Promise<Examined[]> {
  const needless = (['against', 'rounds', 'seed'] as const).find((it) => it in options);
  if (needless) throw new Error(`${path} has been played already, so it takes no --${needless}.`);
  const battle = await withFile(path, readGameFile);
  for (const warning of battle.warnings) printNote(`warning: ${path}: ${warning}`);
  const name = nameOf(battle.bots, options.bot);
  return [{ name, diagnosis: await diagnoseRecorded(battle, options.bot) }];
}

async function examineMatch({ scene, bot }: Match, { rounds }: Options): Promise<Examined> {
  if (scene.mode === 'practice' && rounds !== undefined) {
    throw new Error('--rounds needs "mode": "battle" in the scene: practice has no rounds.');
  }
  const length =
    scene.mode === 'battle' ? { rounds: rounds ?? usualRounds } : { ticks: practiceTicks };
  const diagnosis = await diagnoseScene(scene, bot, length, {
    onFault: (it) => printNote(it.description),
  });
  return { name: scene.bots[bot]?.name, diagnosis };
}

async function examineEntry(text: string, options: Options): Promise<Examined[]> {
  const { bot, seed, against: chosen } = options;
  const { scene } = await loadEntry(text);
  nameOf(scene.bots, bot);
  const match = { scene: { ...scene, seed: seed ?? scene.seed }, bot };
  if (chosen !== undefined) {
    const isBuiltIn = opponentNames.includes(chosen);
    const entries = isBuiltIn ? [] : [{ name: chosen, bot: botOf(await loadEntry(chosen)) }];
    return [await examineMatch(against(chosen, match, entries), options)];
  }
  if (subjectIn(scene, bot).enemies.length > 0) return [await examineMatch(match, options)];
  const examined: Examined[] = [];
  for (const name of usualOpponents) {
    const battle = await examineMatch(against(name, match), options);
    examined.push({ ...battle, opponent: opponentLabel(name) });
  }
  return examined;
}

async function diagnose(file: string, options: Options): Promise<void> {
  // A pipe can be read only once, so it is not looked into first.
  const isRecord =
    existsSync(file) && (statSync(file).isFIFO() || (await withFile(file, isGameFile)));
  const examined = await (isRecord ? examineRecord : examineEntry)(file, options);
  const findings: { kind: string; text: string; ticks: number[] }[] = [];
  for (const { name, opponent, diagnosis } of examined) {
    printNote(`${name}${opponent ? ` against ${opponent}` : ''}: ${verdictOf(diagnosis)}`);
    // A mistake that shows against both opponents is told once.
    const told = findings.map(({ kind }) => kind);
    for (const { kind, text, ticks } of findingsOf(diagnosis)) {
      const placed = `Against ${opponent}, ${text.replace(/^./, (first) => first.toLowerCase())}`;
      if (!told.includes(kind)) findings.push({ kind, text: opponent ? placed : text, ticks });
    }
  }
  await writeJson({ findings }, options.out);
}

export const diagnoseCommand = new Command('diagnose')
  .description('find the mistakes in what a bot does, and print them as JSON')
  .argument('<file>', `a classic record, a Tank Royale replay, or ${entryHelp}`)
  .option(
    '--bot <n>',
    'which bot of a record or a scene, from 0',
    wholeNumber(0, limits.bots - 1),
    0,
  )
  .option(
    '--against <entry>',
    `the opponent (default: a scene’s other bots, or else ${usualOpponents.join(' and then ')})`,
  )
  .option('--rounds <n>', `how many rounds to play (default: ${usualRounds})`, wholeNumber(1, 200))
  .option(
    '--seed <n>',
    'fixes every random choice (default: the scene’s, or 1)',
    wholeNumber(0, limits.seed),
  )
  .addOption(outOption())
  .action(diagnose);
