// What export writes for a Java robot, and the jar of any bot.
import { forJar } from '../export/as-robot.ts';
import { classicRobot } from '../export/classic.ts';
import type { Note } from '../export/files.ts';
import { filesOfRobot } from '../robots/entry.ts';
import { robotJar } from '../robots/jar.ts';
import type { Robot } from '../scene/robot.ts';
import type { Scene } from '../scene/schema.ts';
import type { OutputFile } from './export-folder.ts';

/** With no `folder` of its own, it goes among the reader's files. */
export interface Code {
  files: [OutputFile, ...OutputFile[]];
  folder?: string;
  scriptNotes: Pick<Note, 'inFile'>[];
  notes: Pick<Note, 'inFile'>[];
}

export interface JarOptions {
  bot: number;
  package?: string;
  author?: string;
  version?: string;
}

export async function sourceCode(robot: Robot): Promise<Code> {
  const source = Object.entries(await filesOfRobot(robot));
  const [first, ...others] = source.map(([path, text]) => ({ path, text }));
  if (!first) throw new Error(`The jar of ${robot.main} holds no source. Use --as robocode-jar.`);
  return { files: [first, ...others], scriptNotes: [], notes: [] };
}

export async function jarCode(scene: Scene, options: JarOptions): Promise<Code> {
  const { bot, author, version } = options;
  const own = scene.bots[bot]?.robot;
  const exported = own ? undefined : classicRobot(scene, bot, options.package);
  const { robot, extras } = exported ? forJar(exported) : { robot: own as Robot, extras: {} };
  const { fileName, bytes, notes } = await robotJar(robot, { author, version, extras });
  return {
    files: [{ path: fileName, text: bytes }],
    scriptNotes: exported?.scriptNotes ?? [],
    notes: [...(exported?.notes ?? []), ...notes.map((inFile) => ({ inFile }))],
  };
}
