// `npm run fit`: fits the champion's numbers to a folder of robots. See docs/fitting.md.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { group } from 'd3-array';
import { printNote } from '../../web/cli/output.ts';
import { naming } from '../../web/cli/system-errors.ts';
import { checkWritable, writeWholeFiles } from '../../web/cli/whole-files.ts';
import type { Estimate } from '../../web/experiments/statistics.ts';
import { Field } from '../bench/field/field.ts';
import { fit, isBetter, kindOf } from './fit.ts';
import { chooseRows, readRows, valuesOf, withValues } from './table.ts';

const ownTable = fileURLToPath(new URL('../../cpp/tuning/champion.csv', import.meta.url));

/** npm starts a script in the project's root, wherever it was typed. */
const typedPath = (path: string) => resolve(process.env.INIT_CWD ?? '', path);

const atLeast = (least: number) => (text: string) => {
  if (/^\d{1,7}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${least} to 9999999.`);
};

function showGain(what: string, { mean, low, high }: Estimate, digits: number) {
  const signed = (it: number) => (it < 0 ? '' : '+') + it.toFixed(digits);
  console.log(`  ${what}: ${signed(mean)} (95% sure: from ${signed(low)} to ${signed(high)})`);
}

/** @returns the values to keep */
async function fitAndTell(field: Field, rows, before, options) {
  const onProgress = (done: number) => {
    if (process.stderr.isTTY) process.stderr.write(`  Trial ${done} of ${options.trials}\r`);
  };
  console.log(`Fitting ${rows.length} of the table’s rows by ${kindOf(rows[0]).by}.`);
  const { moved, gains, battles, newRobots } = await fit(field, rows, before, {
    ...options,
    onProgress,
  });
  for (const [name, value] of Object.entries(moved)) {
    console.log(`  ${name}: ${before[name]} → ${value}`.padEnd(30));
  }
  if (!gains) {
    console.log('No number moved, so the table stays as it is.');
    return {};
  }
  console.log(
    `Checked in ${battles} battles, ${newRobots ? 'against other robots' : 'with other seeds'}.`,
  );
  if (gains.likelihood) showGain('Log-likelihood of a shot', gains.likelihood, 3);
  showGain('Points of score share', gains.share, 1);
  if (isBetter(gains)) return moved;
  console.log('That is not clearly better, so the table stays as it is.');
  return {};
}

async function fitTable(folder: string, names: string[], { table, ...options }) {
  const read = () => naming(table, () => readFileSync(table, 'utf8'));
  const rows = readRows(await read());
  const chosen = chooseRows(rows, names);
  await checkWritable(table);
  await Field.with(folder, options, async (field: Field) => {
    const values = valuesOf(rows);
    for (const ofOneKind of group(chosen, kindOf).values()) {
      const kept = await fitAndTell(field, ofOneKind, { ...values }, options);
      if (Object.keys(kept).length === 0) continue;
      Object.assign(values, kept);
      // It is read again, since somebody may have edited it meanwhile.
      await writeWholeFiles([{ path: table, text: [withValues(await read(), kept)] }]);
      console.log(`That is better, and has been written to ${table}.`);
    }
  });
}

await new Command('npm run fit --')
  .description('Fits the champion’s numbers to robots, and keeps them if they prove better.')
  .argument('<folder>', 'of robots, as jars or folders', typedPath)
  .argument('[name...]', 'of the rows to fit, or the start of their names (default: all)')
  .option('--trials <n>', 'how many pairs of tables the search compares', atLeast(1), 1000)
  .option('--checks <n>', 'in how many battles the result is checked', atLeast(2), 30)
  .option('--rounds <n>', 'in a battle', atLeast(1), 35)
  .option('--sample <n>', 'the most robots to draw from the folder', atLeast(1), 90)
  .option('--seed <n>', 'of the draw, the search and the battles', atLeast(1), 1)
  .option('--threads <n>', 'how many battles run at once', atLeast(1), availableParallelism())
  .option(
    '--table <file>',
    'a copy of the table, to read and write in its place',
    typedPath,
    ownTable,
  )
  .action(fitTable)
  .parseAsync(process.argv.slice(3), { from: 'user' })
  .catch((error: Error) => {
    printNote(error.message);
    process.exitCode = 1;
  });
