// What a robot has printed, and the colours that it has chosen, by tick.
import type { RobotColors } from '../robots/instance.ts';
import type { RobotFault } from './state.ts';

export interface RobotListener {
  /** Each fault is told once, however often it comes back. */
  onFault?: ((fault: RobotFault) => void) | undefined;
  /** Text for `System.out`, as it is printed. */
  onPrint?: ((bot: number, text: string) => void) | undefined;
}

export interface ConsoleLine {
  tick: number;
  text: string;
  /** If the line tells of one. */
  fault?: RobotFault | undefined;
}

/** A robot's output, up to some tick. */
export interface RobotOutput {
  lines: readonly ConsoleLine[];
  /** Whether older lines have been dropped. */
  dropped: boolean;
}

const mostLines = 5000;
const longestLine = 1000;
const mostColorChanges = 20_000;

/** A line that is printed over several ticks becomes a line for each. */
export const linesOf = (text: string): string[] =>
  text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    // Three dots, since the one character for them would double the line's memory.
    .map((line) => (line.length > longestLine ? `${line.slice(0, longestLine)}...` : line));

export class RobotHistory {
  #painted: { tick: number; colors: RobotColors }[] = [];
  #lines: ConsoleLine[] = [];
  #dropped = false;
  #shown: (RobotOutput & { of: ConsoleLine | undefined }) | undefined;

  print(tick: number, text: string, fault?: RobotFault): void {
    for (const line of linesOf(text)) this.#lines.push({ tick, text: line, fault });
    if (this.#lines.length <= mostLines) return;
    // Many at once, so that the rest are not moved on every tick.
    this.#lines = this.#lines.slice(-0.8 * mostLines);
    this.#dropped = true;
  }

  paint(tick: number, colors: RobotColors): void {
    this.#painted.push({ tick, colors });
    if (this.#painted.length > mostColorChanges) this.#painted.splice(0, 0.2 * mostColorChanges);
  }

  colorsAt(tick: number): RobotColors | undefined {
    return this.#painted.findLast((change) => change.tick <= tick)?.colors;
  }

  /** The same object until it has other lines. */
  upTo(tick: number): RobotOutput {
    const count = this.#lines.findLastIndex((line) => line.tick <= tick) + 1;
    const [last, dropped] = [this.#lines[count - 1], this.#dropped];
    const shown = this.#shown;
    if (shown && shown.of === last && shown.dropped === dropped) return shown;
    this.#shown = { lines: this.#lines.slice(0, count), dropped, of: last };
    return this.#shown;
  }
}
