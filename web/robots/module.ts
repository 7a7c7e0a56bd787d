// Loads a module that TeaVM linked. TeaVM's own loader makes functions from text, and gives a module
// the whole of JavaScript, so this one stands in for it.
import { checkSupport } from './support.ts';

type MathName = 'sin' | 'cos' | 'tan' | 'asin' | 'acos' | 'atan' | 'exp' | 'log';

/** All that a module can reach. */
export interface ModuleHost {
  math: Record<MathName, (x: number) => number> &
    Record<'atan2' | 'pow', (a: number, b: number) => number> & { random(): number };
  /** `System.currentTimeMillis()` */
  now(): number;
  /** A character for `System.out` or `System.err` */
  print(character: number): void;
  /** What the module's own `@Import` methods name, by module and name */
  imports: WebAssembly.Imports;
}

export interface Loaded {
  exports: WebAssembly.Exports;
  /** The end of the module's memory, where the host can leave numbers for it to read. */
  inbox: Float64Array;
}

const pageBytes = 65536;
const inboxPages = 4;

/** Dates are in UTC, so that they are the same everywhere. */
function dateImports(now: () => number): WebAssembly.ModuleImports {
  return {
    currentTimeMillis: now,
    create: Date.UTC,
    createFromUTC: Date.UTC,
    getYear: (time: number) => new Date(time).getUTCFullYear(),
    getMonth: (time: number) => new Date(time).getUTCMonth(),
    getDate: (time: number) => new Date(time).getUTCDate(),
    setYear: (time: number, year: number) => new Date(time).setUTCFullYear(year),
    setMonth: (time: number, month: number) => new Date(time).setUTCMonth(month),
    setDate: (time: number, date: number) => new Date(time).setUTCDate(date),
    dateToString: () => null,
  };
}

/** Its strings are data in the memory, and only direct buffers use the room after them. */
function memoryOf(module: WebAssembly.Module) {
  const [section] = WebAssembly.Module.customSections(module, 'teavm.memoryRequirements');
  const needs: { min: number; dataSize: number } = JSON.parse(new TextDecoder().decode(section));
  const pages = Math.max(1, needs.min);
  const memory = new WebAssembly.Memory({
    initial: pages + inboxPages,
    maximum: pages + inboxPages,
  });
  const imports = {
    env: { memory },
    teavmMemory: {
      heapOffset: Math.ceil(needs.dataSize / 256) * 256,
      maxSize: pages * pageBytes,
      linearMemory: () => null,
      notifyHeapResized() {},
    },
  };
  return { imports, inbox: new Float64Array(memory.buffer, pages * pageBytes) };
}

/** A weak reference is never cleared, or a run would depend on the collector. */
const keep = (value: unknown) => ({ value });
const kept = (reference: { value: unknown }) => reference.value;

export async function instantiate(
  wasm: Uint8Array | WebAssembly.Module,
  { math, now, print, imports }: ModuleHost,
): Promise<Loaded> {
  checkSupport();
  const module =
    wasm instanceof Uint8Array ? await WebAssembly.compile(wasm as Uint8Array<ArrayBuffer>) : wasm;
  const { sin, cos, tan, asin, acos, atan, exp, log, atan2, pow, random } = math;
  const { ceil, floor, sqrt } = Math;
  const memory = memoryOf(module);
  const instance = await WebAssembly.instantiate(module, {
    ...memory.imports,
    teavm: {
      createWeakRef: keep,
      createStringWeakRef: keep,
      deref: kept,
      stringDeref: kept,
      isnan: Number.isNaN,
      isfinite: Number.isFinite,
      getNativeOffset: () => 0,
      teavm_interrupt() {},
    },
    // There are no threads, so nothing that is put off ever runs.
    teavmAsync: { offer: () => 0, kill: () => 0 },
    teavmMath: { sin, cos, tan, asin, acos, atan, exp, log, atan2, pow, random, ceil, floor, sqrt },
    teavmDate: dateImports(now),
    teavmConsole: { putcharStdout: print, putcharStderr: print },
    ...imports,
  });
  return { exports: instance.exports, inbox: memory.inbox };
}
