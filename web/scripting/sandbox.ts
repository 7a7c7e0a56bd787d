// One script in its own QuickJS, which reaches nothing but the calls that are handed to it.
import type { Scene } from '../scene/schema.ts';
import { sliderExample, slidersOf, withSlidersResolved } from '../scene/sliders.ts';
import { budget } from './budget.ts';
import { Calls, callNames } from './calls.ts';
import { faultOf, fileName, reasons } from './faults.ts';
import { loopMarker, withMarkedLoops } from './loops.ts';
import prelude from './prelude.js?raw';
import { QuickJs, Thrown, type Value } from './quickjs.ts';
import {
  type CoreCalls,
  type Notes,
  type Output,
  orderKinds,
  type Role,
  type Script,
  ScriptFault,
} from './script.ts';
import { layout, readLines, readOrders } from './wire.ts';

export interface ScriptSetup {
  source: string;
  role: Role;
  /** For its Math.random. */
  seed: number;
  arena: Scene['arena'];
  core: CoreCalls;
  /** Whether anyone will see what it draws and logs. */
  keepsNotes: boolean;
}

/** QuickJS asks whether to go on once in so many steps. */
const stepsInPoll = 10_000;
const ownFile = 'tanklab';

class StepCounter {
  polls = 0;

  get exhausted(): boolean {
    return this.polls * stepsInPoll > budget.steps;
  }
}

class Sandbox implements Script {
  readonly #quickJs: QuickJs;
  readonly #steps: StepCounter;
  readonly #setup: ScriptSetup;
  readonly #calls: Calls;
  readonly #shared: ReturnType<QuickJs['newSharedNumbers']>;
  /** As it was loaded, with its loops marked. */
  readonly #code: string;
  /** With its sliders as they now stand. */
  #source: string;
  #runTick: Value | undefined;
  #log: string[] = [];

  constructor(quickJs: QuickJs, steps: StepCounter, setup: ScriptSetup) {
    this.#quickJs = quickJs;
    this.#steps = steps;
    this.#setup = setup;
    this.#calls = new Calls(setup.core, setup.arena);
    this.#shared = quickJs.newSharedNumbers(layout.end);
    this.#source = setup.source;
    this.#code = withMarkedLoops(withSlidersResolved(setup.source));
  }

  load(): void {
    const quickJs = this.#quickJs;
    const { role, seed, arena } = this.#setup;
    const { magnitude } = budget;
    const facts = { role, seed, arena, magnitude, orderKinds, layout, sliderExample };
    const prepare = this.#evaluate(`'use strict';(${prelude.replace('export default', '')})`);
    const setup = this.#evaluate(`(${JSON.stringify(facts)})`);
    const given = [setup, this.#shared.buffer, ...this.#hostFunctions()];
    const runnerOf = this.#attempt(() => quickJs.call(prepare, given));
    this.#evaluate(`const ${loopMarker} = Function.prototype`);
    this.#evaluate(this.#code, fileName);
    // A `const tick` is no property of the global object.
    if (!quickJs.numberOf(this.#evaluate('typeof tick === "function"'))) {
      throw new ScriptFault(reasons.noTick);
    }
    const tick = this.#evaluate('tick');
    this.#runTick = this.#attempt(() => quickJs.call(runnerOf, [tick]));
  }

  slideTo(source: string): void {
    if (source === this.#source) return;
    const before = slidersOf(this.#source);
    this.#source = source;
    for (const [at, { name, value }] of slidersOf(source).entries()) {
      if (value !== before[at]?.value) this.#quickJs.free(this.#evaluate(`${name} = ${value}`));
    }
  }

  run(facts: Float64Array): Output {
    const quickJs = this.#quickJs;
    const runTick = this.#runTick;
    if (!runTick) return { order: 'none', first: 0, second: 0 };
    this.#shared.numbers().set(facts);
    quickJs.free(this.#attempt(() => quickJs.call(runTick)));
    const numbers = this.#shared.numbers();
    const output = readOrders(numbers);
    if (!output) throw new ScriptFault(reasons.tampered);
    if (this.#setup.keepsNotes) output.notes = this.#notes(readLines(numbers));
    return output;
  }

  dispose(): void {
    this.#runTick = undefined;
    this.#calls.dispose();
  }

  /** In the order of the prelude's parameters. */
  #hostFunctions(): Value[] {
    const quickJs = this.#quickJs;
    const log = quickJs.newFunction('log', ([text]) => {
      if (!text || this.#log.length === budget.logLines) return undefined;
      // Split and joined, since a slice would keep the whole of a long text alive.
      this.#log.push([...quickJs.textOf(text).slice(0, budget.logLineLength)].join(''));
      return undefined;
    });
    const calls = callNames.map((name) =>
      quickJs.newFunction(name, (given) => {
        const values = given.map((value) => quickJs.numberOf(value));
        const sound = values.every((value) => Math.abs(value) <= budget.magnitude);
        return sound ? this.#calls[name](values) : `${name} takes only finite numbers`;
      }),
    );
    return [log, ...calls];
  }

  /** With no room for an error, QuickJS throws null, or cannot hand over what it threw. */
  get #full(): boolean {
    return this.#quickJs.memory.buffer.byteLength > 0.9 * budget.memoryMegabytes * 2 ** 20;
  }

  #notes(lines: Float32Array = new Float32Array()): Notes | undefined {
    const log = this.#log.splice(0);
    return lines.length > 0 || log.length > 0 ? { lines, log } : undefined;
  }

  #evaluate(code: string, name = ownFile): ReturnType<QuickJs['evaluate']> {
    return this.#attempt(() => this.#quickJs.evaluate(code, name));
  }

  /** Gives the call a whole budget of steps. */
  #attempt<Result>(call: () => Result): Result {
    this.#steps.polls = 0;
    let error: unknown;
    try {
      const result = call();
      if (!this.#steps.exhausted) return result;
    } catch (caught) {
      error = caught;
    }
    const fault = this.#faultOf(error);
    fault.notes = this.#notes();
    throw fault;
  }

  #faultOf(error: unknown): ScriptFault {
    const { exhausted } = this.#steps;
    this.#steps.polls = 0;
    try {
      if (error && !(error instanceof Thrown)) throw error;
      const thrown = error instanceof Thrown && this.#quickJs.dump(error.value);
      return faultOf(thrown, { code: this.#code, exhausted, full: this.#full });
    } catch {
      // The host's own stack may run out first, and a full memory may leave no room for a call.
      return new ScriptFault(this.#full ? reasons.memory : reasons.stack);
    }
  }
}

/** Runs the script's top level. @throws a ScriptFault */
export async function startScript(setup: ScriptSetup): Promise<Script> {
  const steps = new StepCounter();
  const quickJs = await QuickJs.create({
    megabytes: budget.memoryMegabytes,
    stackBytes: budget.stackBytes,
    mustStop() {
      steps.polls++;
      return steps.exhausted;
    },
  });
  const sandbox = new Sandbox(quickJs, steps, setup);
  try {
    sandbox.load();
  } catch (error) {
    sandbox.dispose();
    throw error;
  }
  return sandbox;
}
