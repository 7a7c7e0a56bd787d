// An entry is whatever can fight: a robot's files, a scene or bot file, a sample or a built-in opponent.
import { existsSync } from 'node:fs';
import { builtInOpponent, rosterNames } from '../experiments/opponents.ts';
import { sampleNames } from '../robots/samples.ts';
import {
  decodeBotLink,
  type Entry,
  isBotLink,
  readEntryFile,
  sceneAround,
} from '../scene/bot-file.ts';
import { withFile } from './input.ts';
import { printNote } from './output.ts';
import { robotAt } from './robot-files.ts';

export { botOf, type Entry } from '../scene/bot-file.ts';

export const entryHelp =
  'a .java file, a folder, a zip or a .jar of a robot, a bot’s file or link, a scene file, a sample such as sample.Walls, or a built-in opponent such as champion';

const alone = (bot: unknown): Entry => ({ scene: sceneAround(bot), isScene: false });

function builtIn(text: string): Entry | undefined {
  const lower = text.toLowerCase();
  const main = sampleNames.find((name) => name.toLowerCase() === lower);
  if (main) return alone({ robot: { main } });
  const { label, bots } = builtInOpponent(lower) ?? {};
  return bots && alone({ name: label, ...bots[0] });
}

export const isBuiltInName = (text: string): boolean =>
  !existsSync(text) && builtIn(text) !== undefined;

/** A file or a folder goes before a built-in name. `PATH#pkg.Name` chooses one of several robots. */
export async function loadEntry(text: string): Promise<Entry> {
  if (isBotLink(text)) return alone(await decodeBotLink(text));
  const [, path = text, main] = (!existsSync(text) && /^(.+)#([^#/\\]+)$/.exec(text)) || [];
  if (!existsSync(path)) {
    const entry = builtIn(text);
    if (entry) return entry;
    if (/^sample\.(?!json$)\w+$/i.test(text)) {
      throw new Error(`There is no sample ${text}. The samples are ${sampleNames.join(', ')}.`);
    }
    if (/^[\w-]+$/.test(text)) {
      const names = rosterNames.join(', ');
      throw new Error(
        `${text}: no such file, sample or built-in opponent. The opponents are ${names}.`,
      );
    }
  }
  return withFile(path, async (file) => {
    const robot = await robotAt(path, main);
    if (robot) return alone({ robot });
    return readEntryFile(file, (it) => printNote(`warning: ${path}: ${it}`));
  });
}
