import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Command, Option } from 'commander';
import { classicRobot } from '../export/classic.ts';
import type { Export } from '../export/files.ts';
import { type Form, takeHomeCode } from '../export/take-home.ts';
import { limits } from '../scene/limits.ts';
import { loadScene, wholeNumber, withFile } from './input.ts';

interface Options {
  bot: number;
  as: 'robocode' | Exclude<Form, 'classic'>;
  out: string;
}

/** Java that an export with other settings left in a robot's folder may no longer compile. */
async function leftovers(out: string, files: Export['files']): Promise<string[]> {
  const folder = join(out, dirname(files[0].path));
  const written = files.map(({ path }) => basename(path));
  const others = (await readdir(folder)).filter(
    (it) => it.endsWith('.java') && !written.includes(it),
  );
  return others.map(
    (name) => `${join(folder, name)} is no part of this robot. Delete it if it is old.`,
  );
}

async function exportCode(path: string, { bot: index, as, out }: Options): Promise<void> {
  const scene = await loadScene(path);
  const { rules, bots } = scene;
  const bot = bots[index];
  if (!bot) {
    throw new Error(`--bot must be from 0 to ${bots.length - 1} for this scene, not ${index}.`);
  }
  const { files, notes } =
    as === 'robocode'
      ? classicRobot(scene, index)
      : takeHomeCode(bot, as === 'java' && rules === 'classic' ? 'classic' : as);
  for (const file of files) {
    const target = join(out, file.path);
    await withFile(target, async () => {
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, file.text);
    });
  }
  // Only now, since a reader that closes the pipe early ends the command.
  for (const file of files) console.log(join(out, file.path));
  if (rules === 'classic' && as !== 'robocode' && as !== 'java') {
    console.error(`note: rules "classic" is left out: --as ${as} is for Tank Royale.`);
  }
  if (as === 'robocode') notes.push(...(await leftovers(out, files)));
  for (const note of notes) console.error(`note: ${note}`);
}

export const exportCommand = new Command('export')
  .description('write source code with a bot’s settings, and print the files’ paths')
  .argument('<scene.json>', 'the scene file')
  .option('--bot <n>', 'which bot, from 0', wholeNumber(0, limits.bots - 1), 0)
  .addOption(
    new Option(
      '--as <form>',
      'robocode is a whole classic robot. The rest are GoTo and wall smoothing: ' +
        'java for the scene’s rules, and the others for Tank Royale',
    )
      .choices(['robocode', 'java', 'python', 'csharp', 'typescript'])
      .makeOptionMandatory(),
  )
  .requiredOption('--out <dir>', 'the folder to write into; files of the same names are replaced')
  .action(exportCode);
