// One script in its own QuickJS, which reaches nothing but the calls that are handed to it.
import type {
  QuickJSContext,
  QuickJSHandle,
  QuickJSWASMModule,
  VmCallResult,
} from 'quickjs-emscripten-core';
import { budget } from './budget.ts';
import { type Answer, Calls, callNames } from './calls.ts';
import { loopMarker, withMarkedLoops } from './loops.ts';
import prelude from './prelude.js?raw';
import { newQuickJs } from './quickjs.ts';
import {
  type BotView,
  type CoreCalls,
  type Notes,
  type Output,
  type Role,
  type Script,
  ScriptFault,
} from './script.ts';
import { mostOutputNumbers, orderKinds, packBotView, unpackOutput } from './wire.ts';

export interface ScriptSetup {
  source: string;
  role: Role;
  /** For its Math.random. */
  seed: number;
  core: CoreCalls;
}

/** QuickJS asks whether to go on once in so many steps. */
const stepsInPoll = 10_000;
const fileName = 'script';
const firstLineInStack = new RegExp(`[ (]${fileName}:(\\d+)`);

const reasons = {
  steps: `it took more than ${budget.steps.toLocaleString('en')} steps in one tick. Is there an endless loop?`,
  memory: `it needs more than its ${budget.memoryMegabytes} MB of memory`,
  stack: 'its calls are nested too deeply. Is there an endless recursion?',
  tampered: 'it replaced a built-in that its orders need',
  noTick: 'it must define a function tick(bot)',
};

class Sandbox implements Script {
  readonly #context: QuickJSContext;
  readonly #memory: WebAssembly.Memory;
  readonly #calls: Calls;
  #entry: { run: QuickJSHandle; tick: QuickJSHandle } | undefined;
  #polls = 0;
  #log: string[] = [];

  constructor(quickJs: QuickJSWASMModule, core: CoreCalls) {
    const context = quickJs.newContext();
    this.#memory = quickJs.getWasmMemory();
    this.#context = context;
    this.#calls = new Calls(core);
    context.runtime.setMaxStackSize(budget.stackBytes);
    context.runtime.setInterruptHandler(() => ++this.#polls * stepsInPoll > budget.steps);
  }

  load({ source, role, seed }: ScriptSetup): void {
    const context = this.#context;
    const evaluate = (code: string, name: string): QuickJSHandle =>
      this.#attempt(() => context.evalCode(code, name, { type: 'global' }));
    const prepare = evaluate(`'use strict';(${prelude.replace('export default', '')})`, 'tanklab');
    const facts = { role, seed, magnitude: budget.magnitude, orderKinds, mostOutputNumbers };
    const setup = evaluate(`(${JSON.stringify(facts)})`, 'tanklab');
    const host = this.#host();
    const run = this.#attempt(() => context.callFunction(prepare, context.undefined, host, setup));
    evaluate(`const ${loopMarker} = Function.prototype`, 'tanklab');
    evaluate(withMarkedLoops(source), fileName);
    // A `const tick` is no property of the global object.
    const tick = evaluate('typeof tick === "function" && tick', 'tanklab');
    if (context.typeof(tick) !== 'function') throw new ScriptFault(reasons.noTick);
    this.#entry = { run, tick };
  }

  run(sight: BotView): Output {
    const context = this.#context;
    if (!this.#entry) return {};
    const { run, tick } = this.#entry;
    this.#calls.sight = sight;
    const result = this.#attempt(() => {
      const given = [context.newArrayBuffer(packBotView(sight))];
      if (sight.events.length > 0) given.push(context.newString(JSON.stringify(sight.events)));
      const called = context.callFunction(run, context.undefined, [tick, ...given]);
      for (const handle of given) handle.dispose();
      return called;
    });
    const { lines, ...orders } = result.consume((it) => this.#unpack(it));
    const notes = this.#notes(lines);
    return notes ? { ...orders, notes } : orders;
  }

  dispose(): void {
    this.#entry = undefined;
    this.#calls.dispose();
  }

  #host(): QuickJSHandle {
    const context = this.#context;
    const host = context.newObject();
    const offer = (name: string, call: (...values: QuickJSHandle[]) => Answer): void =>
      context.setProp(
        host,
        name,
        context.newFunction(name, (...values) => this.#handleOf(call(...values))),
      );
    for (const name of callNames) {
      offer(name, (...handles) => {
        const values = handles.map((handle) => context.getNumber(handle));
        const sound = values.every((value) => Math.abs(value) <= budget.magnitude);
        return sound ? this.#calls[name](values) : `${name} takes only finite numbers`;
      });
    }
    offer('log', (text) => {
      if (!text || this.#log.length === budget.logLines) return undefined;
      // Split and joined, since a slice would keep the whole of a long text alive.
      this.#log.push([...context.getString(text).slice(0, budget.logLineLength)].join(''));
      return undefined;
    });
    return host;
  }

  #handleOf(answer: Answer): QuickJSHandle {
    const context = this.#context;
    if (answer === undefined) return context.undefined;
    if (typeof answer === 'number') return context.newNumber(answer);
    return typeof answer === 'string'
      ? context.newString(answer)
      : context.newArrayBuffer(answer.buffer);
  }

  #unpack(result: QuickJSHandle): ReturnType<typeof unpackOutput> {
    try {
      return this.#context.getArrayBuffer(result).consume(({ value }) => unpackOutput(value));
    } catch {
      throw new ScriptFault(this.#full ? reasons.memory : reasons.tampered);
    }
  }

  /** With no room for an error, QuickJS throws null, or cannot hand over what it threw. */
  get #full(): boolean {
    return this.#memory.buffer.byteLength > 0.9 * budget.memoryMegabytes * 2 ** 20;
  }

  #notes(lines: Float32Array = new Float32Array()): Notes | undefined {
    const log = this.#log.splice(0);
    return lines.length > 0 || log.length > 0 ? { lines, log } : undefined;
  }

  /** Gives the call a whole budget of steps. */
  #attempt(call: () => VmCallResult<QuickJSHandle>): QuickJSHandle {
    this.#polls = 0;
    let fault: ScriptFault;
    try {
      const result = call();
      const exhausted = this.#polls * stepsInPoll > budget.steps;
      if (!result.error && !exhausted) return result.value;
      this.#polls = 0;
      fault = faultOf(result.error && this.#context.dump(result.error), exhausted, this.#full);
    } catch {
      // The host's own stack may run out first, and a full memory may leave no room for a call.
      fault = new ScriptFault(this.#full ? reasons.memory : reasons.stack);
    }
    fault.notes = this.#notes();
    throw fault;
  }
}

function faultOf(thrown: unknown, exhausted: boolean, full: boolean): ScriptFault {
  const { name, message, stack } = Object(thrown) as Record<string, unknown>;
  const line = Number(firstLineInStack.exec(String(stack))?.[1]) || undefined;
  if (exhausted) return new ScriptFault(reasons.steps, line);
  if (message === 'out of memory' || (full && !message)) {
    return new ScriptFault(reasons.memory, line);
  }
  if (message === 'stack overflow') return new ScriptFault(reasons.stack, line);
  const reason =
    typeof message === 'string' ? `${name}: ${message}` : `it threw ${JSON.stringify(thrown)}`;
  return new ScriptFault(reason.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, budget.logLineLength), line);
}

/** Runs the script's top level. @throws a ScriptFault */
export async function startScript(setup: ScriptSetup): Promise<Script> {
  const sandbox = new Sandbox(await newQuickJs(budget.memoryMegabytes), setup.core);
  try {
    sandbox.load(setup);
  } catch (error) {
    sandbox.dispose();
    throw error;
  }
  return sandbox;
}
