// What building a robot takes and gives.

/** A scene's `robot`: source `files`, a `jar` in base64, or `main` alone for a sample. */
export interface RobotCode {
  main: string;
  files?: Record<string, string> | undefined;
  jar?: string | undefined;
}

/** What the compiler says of a place. `from` and `to` are offsets in the file; lines start at 1. */
export interface Problem {
  file: string;
  line: number;
  from: number;
  to: number;
  severity: 'error' | 'warning';
  message: string;
}

export interface Compiled {
  /** By path, such as `pkg/Name.class`. None if any problem is an error. */
  classes: Record<string, Uint8Array>;
  problems: Problem[];
}

/** It can be posted to a worker. */
export interface BuiltRobot {
  main: string;
  wasm: Uint8Array;
  /** The classes and members that the robot names and Tanklab lacks, which throw when used. */
  missing: string[];
  /** What its jar holds for its data folder, by name. */
  data?: Record<string, Uint8Array>;
}

/** `fraction`, from 0 to 1, is known only while downloading. */
export interface BuildProgress {
  stage: 'waiting' | 'downloading' | 'compiling' | 'linking';
  message: string;
  fraction?: number;
}

export type OnProgress = (progress: BuildProgress) => void;

/** Its message is plain, and fit to show as it is. */
export class RobotBuildError extends Error {
  override name = 'RobotBuildError';
  readonly problems: Problem[];

  constructor(message: string, problems: Problem[] = [], options?: ErrorOptions) {
    super(message, options);
    this.problems = problems;
  }
}
