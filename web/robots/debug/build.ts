// Links a robot a second time, for the debugger. The module that plays its battles holds none of this.
import {
  buildRobot,
  classesOfRobot,
  codeAsText,
  linkForDebugger,
  type RobotCode,
  sampleSource,
} from '../build.ts';
import { textOf } from '../pack.ts';
import { remembered } from '../remember.ts';
import { Symbols } from './symbols.ts';
import type { DebuggableRobot } from './traced-robot.ts';

const mentionsPainting = (code: string): boolean => /onPaint|getGraphics/.test(code);

/** A sample's is fetched, and a jar has none. */
async function sourceOf({ main, files, jar }: RobotCode): Promise<RobotCode['files']> {
  return jar === undefined ? (files ?? (await sampleSource(main))) : undefined;
}

/** It needs no compiler. A jar is never said to: a top bot would then be played three times over, unasked. */
export async function sourcePaints(robot: RobotCode): Promise<boolean> {
  return Object.values((await sourceOf(robot)) ?? {}).some(mentionsPainting);
}

const robots = remembered<DebuggableRobot>(4);

/** @throws RobotBuildError */
export function buildForDebugger(robot: RobotCode): Promise<DebuggableRobot> {
  const { main, jar } = robot;
  return robots(
    codeAsText(robot),
    () => {},
    async () => {
      const built = await buildRobot(robot);
      const classes = await classesOfRobot({ main, files: await sourceOf(robot), jar });
      const { wasm, methods, lines } = await linkForDebugger(classes, main);
      return {
        ...built,
        wasm: wasm as Uint8Array,
        symbols: new Symbols(textOf(methods), textOf(lines)),
        paints: Object.values(classes).some((it) => mentionsPainting(textOf(it))),
      };
    },
  );
}
