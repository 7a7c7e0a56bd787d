// Links a robot a second time, for the debugger. The module that plays its battles holds none of this.
import {
  buildRobot,
  classesOfRobot,
  linkForDebugger,
  type RobotCode,
  sampleSource,
} from '../build.ts';
import { textOf } from '../pack.ts';
import { remembered } from '../remember.ts';
import { Symbols } from './symbols.ts';
import type { DebuggableRobot } from './traced-robot.ts';

export const mentionsPainting = (code: string): boolean => /onPaint|getGraphics/.test(code);

const robots = remembered<DebuggableRobot>(4);

/** @throws RobotBuildError */
export function buildForDebugger({ main, files, jar }: RobotCode): Promise<DebuggableRobot> {
  return robots(
    JSON.stringify({ main, files, jar }),
    () => {},
    async () => {
      const built = await buildRobot({ main, files, jar });
      const source = jar === undefined ? (files ?? (await sampleSource(main))) : undefined;
      const classes = await classesOfRobot({ main, files: source, jar });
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
