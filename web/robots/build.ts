// Turns a scene's robot into a WebAssembly module.
import {
  type BuildProgress,
  type BuiltRobot,
  type Compiled,
  RobotBuildError,
  type RobotCode,
} from './built.ts';

export * from './built.ts';
export { sampleNames } from './samples.ts';

type OnProgress = (progress: BuildProgress) => void;

const absent = () => Promise.reject(new RobotBuildError('The Java compiler is not built.'));

/** @param _files source text by path, such as `pkg/Name.java` */
export const compileJava = (
  _files: Record<string, string>,
  _onProgress?: OnProgress,
): Promise<Compiled> => absent();

export const buildRobot = (_robot: RobotCode, _onProgress?: OnProgress): Promise<BuiltRobot> =>
  absent();

/** Downloads the compiler and runs it once, so that the first Run is quick. */
export const warmUp = (_onProgress?: OnProgress): Promise<void> => absent();

/** A sample's source files by path. It needs no compiler. */
export const sampleSource = (_name: string): Promise<Record<string, string>> => absent();
