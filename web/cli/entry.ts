// An entry is whatever can fight: a robot's files, a scene or bot file, a sample or a built-in opponent.
import { existsSync } from 'node:fs';
import { builtInOpponent, rosterNames } from '../experiments/opponents.ts';
import { sampleNames } from '../robots/samples.ts';
import { readSceneFile } from '../scene/file.ts';
import { parseScene } from '../scene/parse.ts';
import { type Bot, botSchema, type Scene, sceneVersion } from '../scene/schema.ts';
import { withFile } from './input.ts';
import { printNote } from './output.ts';
import { robotAt } from './robot-files.ts';

export const entryHelp =
  'a .java file, a folder, a zip or a .jar of a robot, a scene file, a sample such as sample.Walls, or a built-in opponent such as champion';

export interface Entry {
  scene: Scene;
  /** Otherwise the scene is there only to hold the entry's bot. */
  isScene: boolean;
}

const alone = (bot: unknown): Entry => ({
  scene: parseScene({ version: sceneVersion, bots: [bot] }),
  isScene: false,
});

/** A file may hold one of a scene's `bots` by itself. */
function isBot(written: unknown): boolean {
  const keys = Object.keys(Object(written));
  return !keys.includes('bots') && keys.some((key) => Object.hasOwn(botSchema.shape, key));
}

function builtIn(text: string): Entry | undefined {
  const lower = text.toLowerCase();
  const main = sampleNames.find((name) => name.toLowerCase() === lower);
  if (main) return alone({ robot: { main } });
  const { label, bots } = builtInOpponent(lower) ?? {};
  return bots && alone({ name: label, ...bots[0] });
}

/** A file or a folder goes before a built-in name. `PATH#pkg.Name` chooses one of several robots. */
export async function loadEntry(text: string): Promise<Entry> {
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
    let isScene = true;
    const asScene = (written: unknown): unknown => {
      isScene = !isBot(written);
      return isScene ? written : { version: sceneVersion, bots: [written] };
    };
    const scene = await readSceneFile(file, (it) => printNote(`warning: ${path}: ${it}`), asScene);
    return { scene, isScene };
  });
}

/** Its first bot, as it enters a battle in another scene. */
export function botOf({ scene }: Entry): Bot {
  const { start: _, ...bot } = scene.bots[0] as Bot;
  return { ...bot, ghost: false };
}
