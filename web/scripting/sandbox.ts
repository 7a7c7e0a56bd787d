// One script in its own QuickJS, which reaches nothing but the calls that are handed to it.
import { limits } from '../scene/limits.ts';
import { codeOnly, isListing } from '../scene/listing.ts';
import type { Scene } from '../scene/schema.ts';
import { sliderExample, slidersOf, withSlidersResolved } from '../scene/sliders.ts';
import { budget } from './budget.ts';
import { Calls, callNames } from './calls.ts';
import { faultOf, fileName, reasons } from './faults.ts';
import { optionsOf } from './listing-options.ts';
import listingTank from './listing-tank.js?raw';
import { loopMarker, withMarkedLoops } from './loops.ts';
import { Meter } from './meter.ts';
import { declaredNames, plainScript } from './plain-script.ts';
import prelude from './prelude.js?raw';
import { Halted, QuickJs, Thrown, type Value } from './quickjs.ts';
import {
  type CoreCalls,
  type DrawnText,
  type Notes,
  type Output,
  orderKinds,
  type Role,
  type Script,
  ScriptFault,
  ScriptStall,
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

const ownFile = 'tanklab';

/** Split and joined, since a slice would keep the whole of a long text alive. */
const startOf = (text: string, length: number): string => [...text.slice(0, length)].join('');

class Sandbox implements Script {
  readonly #quickJs: QuickJs;
  readonly #meter: Meter;
  readonly #setup: ScriptSetup;
  readonly #calls: Calls;
  readonly #shared: ReturnType<QuickJs['newSharedNumbers']>;
  /** As it was loaded, with its loops marked. */
  readonly #code: string;
  /** With its sliders as they now stand. */
  #source: string;
  #runTick: Value | undefined;
  /** Gives `#runTick` for a `tick`. */
  #runnerOf: Value | undefined;
  /** Where smoothHeading is, if the script is a listing. */
  #listingLine: number | undefined;
  #listing: number[] | undefined;
  #log: string[] = [];
  #texts: DrawnText[] = [];

  constructor(quickJs: QuickJs, meter: Meter, setup: ScriptSetup, code: string) {
    this.#quickJs = quickJs;
    this.#meter = meter;
    this.#setup = setup;
    this.#calls = new Calls(setup.core, setup.arena);
    this.#shared = quickJs.newSharedNumbers(layout.end);
    this.#source = setup.source;
    this.#code = withMarkedLoops(code);
  }

  load(): void {
    const quickJs = this.#quickJs;
    const { role, seed, arena } = this.#setup;
    const { magnitude } = budget;
    const facts = { role, seed, arena, magnitude, orderKinds, layout, sliderExample };
    const prepare = this.#functionIn(prelude);
    const setup = this.#evaluate(`(${JSON.stringify(facts)})`);
    const given = [setup, this.#shared.buffer, ...this.#hostFunctions()];
    this.#runnerOf = this.#attempt(() => quickJs.call(prepare, given));
    this.#evaluate(`const ${loopMarker} = Function.prototype`);
    const mayBeListing = role === 'movement' && isListing(this.#source);
    // A listing for Node ends by exporting its function.
    if (mayBeListing && /\b(module\.exports|exports\.)/.test(this.#code)) {
      this.#evaluate('var exports = {}, module = { exports }');
    }
    this.#meter.beginTick();
    this.#evaluate(this.#code, fileName);
    // A `const tick` is no property of the global object.
    if (quickJs.numberOf(this.#evaluate('typeof tick === "function"'))) {
      this.#runWith(this.#evaluate('tick'));
    } else if (mayBeListing) this.#startListing();
    else throw new ScriptFault(reasons.noTick);
  }

  #runWith(tick: Value): void {
    this.#runTick = this.#attempt(() => this.#quickJs.call(this.#runnerOf as Value, [tick]));
  }

  #startListing(): void {
    const quickJs = this.#quickJs;
    const lines = codeOnly(this.#source).split('\n');
    this.#listingLine = lines.findIndex((it) => /\bsmoothHeading\b/.test(it)) + 1;
    const setup = { ...optionsOf(this.#source), ...this.#setup.arena };
    const loose = 'typeof smoothHeading === "function" && { smoothHeading }';
    const names = [loose, 'globalThis.module?.exports', ...declaredNames(this.#code)];
    const report = quickJs.newFunction('report', (values) => {
      this.#listing = values.map((value) => quickJs.numberOf(value));
      return undefined;
    });
    const tickFor = this.#functionIn(listingTank);
    const given = [
      this.#evaluate(`(${JSON.stringify(setup)})`),
      this.#evaluate(`[${names}]`),
      report,
    ];
    this.#runWith(this.#attempt(() => quickJs.call(tickFor, given)));
  }

  slideTo(source: string): void {
    if (source === this.#source) return;
    const before = slidersOf(this.#source);
    this.#source = source;
    const moved = slidersOf(source).filter(({ value }, at) => value !== before[at]?.value);
    this.#meter.beginTick();
    const code = moved.map((it) => `${it.name} = ${it.value};`).join('');
    this.#attempt(() => this.#quickJs.free(this.#quickJs.evaluate(code, ownFile)));
    // The slider may be its lookahead, which is then measured again.
    if (this.#listingLine) this.#startListing();
  }

  run(facts: Float64Array): Output {
    const quickJs = this.#quickJs;
    const runTick = this.#runTick;
    if (!runTick) return { order: 'none', first: 0, second: 0 };
    this.#shared.numbers().set(facts);
    this.#meter.beginTick();
    this.#attempt(() => quickJs.free(quickJs.call(runTick)));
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
      this.#log.push(startOf(quickJs.textOf(text), budget.logLineLength));
      return undefined;
    });
    const drawText = quickJs.newFunction('drawText', ([given, ...place]) => {
      if (!given || this.#texts.length === budget.texts) return undefined;
      const [x = 0, y = 0] = place.map((value) => quickJs.numberOf(value));
      const text = startOf(quickJs.textOf(given), limits.annotationLength);
      this.#texts.push({ text: text.replace(/[^\P{Cc}\n]/gu, ' '), x, y });
      return undefined;
    });
    const calls = callNames.map((name) =>
      quickJs.newFunction(name, (given) => {
        const values = given.map((value) => quickJs.numberOf(value));
        const sound = values.every((value) => Math.abs(value) <= budget.magnitude);
        return sound ? this.#calls[name](values) : `${name} takes only finite numbers`;
      }),
    );
    return [log, drawText, ...calls];
  }

  /** With no room for an error, QuickJS throws null, or cannot hand over what it threw. */
  get #full(): boolean {
    return this.#quickJs.memory.buffer.byteLength > 0.9 * budget.memoryMegabytes * 2 ** 20;
  }

  #notes(lines: Float32Array = new Float32Array()): Notes | undefined {
    const log = this.#log.splice(0);
    const texts = this.#texts.splice(0);
    const listing = this.#listing;
    this.#listing = undefined;
    if (listing) return { lines, texts, log, listing };
    return lines.length + texts.length + log.length > 0 ? { lines, texts, log } : undefined;
  }

  /** @param module the text of one whose only export is a function */
  #functionIn(module: string): Value {
    return this.#evaluate(`'use strict';(${module.replace('export default', '')})`);
  }

  #evaluate(code: string, name = ownFile): ReturnType<QuickJs['evaluate']> {
    return this.#attempt(() => this.#quickJs.evaluate(code, name));
  }

  /** @throws a ScriptFault, whatever goes wrong */
  #attempt<Result>(call: () => Result): Result {
    let error: unknown;
    try {
      const result = call();
      if (!this.#meter.exceeded) return result;
    } catch (caught) {
      error = caught;
    }
    const fault = this.#faultOf(error);
    fault.notes = this.#notes();
    throw fault;
  }

  #faultOf(error: unknown): ScriptFault {
    const { exceeded } = this.#meter;
    this.#meter.beginReadingFault();
    try {
      return faultOf(this.#thrown(error), {
        code: this.#code,
        exceeded,
        full: this.#full,
        usualLine: this.#listingLine,
      });
    } catch {
      const limit = exceeded ?? this.#meter.exceeded;
      if (limit) return new ScriptStall(reasons[limit]);
      // The host's own stack may run out first, and a full memory may leave no room for a call.
      return new ScriptFault(this.#full ? reasons.memory : reasons.stack);
    }
  }

  #thrown(error: unknown): unknown {
    if (error instanceof Halted) return { stack: this.#quickJs.haltedStack() };
    if (error instanceof Thrown) return this.#quickJs.dump(error.value);
    if (error) throw error;
    return undefined;
  }
}

/** Runs the script's top level. @throws a ScriptFault */
export async function startScript(setup: ScriptSetup): Promise<Script> {
  const code = await plainScript(withSlidersResolved(setup.source));
  const meter = new Meter();
  const quickJs = await QuickJs.create({
    megabytes: budget.memoryMegabytes,
    stackBytes: budget.stackBytes,
    meter,
  });
  const sandbox = new Sandbox(quickJs, meter, setup, code);
  try {
    sandbox.load();
  } catch (error) {
    sandbox.dispose();
    throw error;
  }
  return sandbox;
}
