// One instance of QuickJS, through its C functions. The library's handles round them cost several
// times what a whole script does in a tick.

import type {
  BorrowedHeapCharPointer,
  EmscriptenModuleCallbacks,
  EvalDetectModule,
  EvalFlags,
  HostRefId,
  IntrinsicsFlags,
  JSBorrowedCharPointer,
  JSContextPointer,
  JSValueConstPointer,
  JSValueConstPointerPointer,
  JSValuePointer,
  JSVoidPointer,
  QuickJSEmscriptenModule,
} from '@jitl/quickjs-ffi-types';
import createModule from '@jitl/quickjs-wasmfile-release-sync/emscripten-module';
import { QuickJSFFI } from '@jitl/quickjs-wasmfile-release-sync/ffi';
import { readPart } from '../files/own-parts.ts';
import { type CountedModule, withCountedLoops } from './counted-loops.ts';
import { type Meter, passesInReport } from './meter.ts';

const wasmUrl = new URL(
  '../../node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm?no-inline',
  import.meta.url,
);

const pagesInMegabyte = 16;
/** The least that the module accepts. */
const firstMegabytes = 16;

type Compiled = [WebAssembly.Module, CountedModule['report']];

async function compile(): Promise<Compiled> {
  const wasm = await readPart(wasmUrl);
  const { bytes, report } = withCountedLoops(new Uint8Array(wasm), passesInReport);
  return [await WebAssembly.compile(bytes), report];
}

let compiling: Promise<Compiled> | undefined;

/** A value inside the instance. Unless it is freed, it lasts as long as the instance. */
export type Value = JSValuePointer | JSValueConstPointer;
export type HostAnswer = number | string | Float32Array | undefined;

/** What the code inside threw. */
export class Thrown extends Error {
  readonly value: Value;

  constructor(value: Value) {
    super();
    this.value = value;
  }
}

/** It was stopped in the middle of its work, so no more of the script's code may run in it. */
export class Halted extends Error {}

/** Throwing an error that has no stack gives it the present one, and needs no new object. */
const stackReader = '(error) => { try { throw error; } catch { return error.stack; } }';
const errorWithoutStack = '((it) => (delete it.stack, (it.self = it)))(new Error())';
/** Set aside for reading the stack of a script that has used all its memory. */
const spareBytes = 256 * 1024;

export interface Limits {
  megabytes: number;
  stackBytes: number;
  /** Asked now and then while code runs. No `catch` inside can prevent its stopping the code. */
  meter: Meter;
}

/**
 * Its memory is one script's budget, whatever else has run, and nothing that happens in it can harm
 * another. The garbage collector frees it.
 */
export class QuickJs {
  readonly memory: WebAssembly.Memory;
  /** The calls that were under way when it was halted, as an error's stack lists them. */
  readonly haltedStack: () => string;
  /** No stack can be read in the middle of a garbage collection, so a halt waits for its end. */
  readonly isCollecting: () => boolean;
  readonly #module: QuickJSEmscriptenModule;
  readonly #c: QuickJSFFI;
  readonly #context: JSContextPointer;
  readonly #hostFunctions: ((values: Value[]) => HostAnswer)[] = [];

  static async create(limits: Limits): Promise<QuickJs> {
    compiling ??= compile().catch((error: unknown) => {
      compiling = undefined;
      throw error;
    });
    const [compiled, report] = await compiling;
    const wasmMemory = new WebAssembly.Memory({
      initial: firstMegabytes * pagesInMegabyte,
      maximum: limits.megabytes * pagesInMegabyte,
    });
    let quickJs: QuickJs | undefined;
    const module = await createModule({
      wasmMemory,
      async instantiateWasm(imports, done) {
        Object.assign(imports[report.module] ?? {}, {
          [report.name]() {
            if (!limits.meter.countWork() && !quickJs?.isCollecting()) throw new Halted();
            return 0;
          },
        });
        const instance = await WebAssembly.instantiate(compiled, imports);
        done(instance);
        return instance.exports;
      },
    });
    quickJs = new QuickJs(module, wasmMemory, limits);
    return quickJs;
  }

  private constructor(module: QuickJSEmscriptenModule, memory: WebAssembly.Memory, limits: Limits) {
    const c = new QuickJSFFI(module);
    const runtime = c.QTS_NewRuntime();
    this.memory = memory;
    this.#module = module;
    this.#c = c;
    this.#context = c.QTS_NewContext(runtime, 0 as IntrinsicsFlags);
    const callbacks: Partial<EmscriptenModuleCallbacks> = {
      freeHostRef: () => {},
      shouldInterrupt: () => (limits.meter.countSteps() ? 0 : 1),
      callFunction: (_asyncify, _context, _self, count, first, id) => {
        const values: Value[] = [];
        for (let at = 0; at < count; at++) values.push(c.QTS_ArgvGetJSValueConstPointer(first, at));
        return this.#valueOf(this.#hostFunctions[id - 1]?.(values));
      },
    };
    // The others load modules, and are never called unless that is switched on.
    module.callbacks = callbacks as EmscriptenModuleCallbacks;
    c.QTS_RuntimeSetMaxStackSize(runtime, limits.stackBytes);
    c.QTS_RuntimeEnableInterruptHandler(runtime);
    const reader = this.evaluate(stackReader, 'stack');
    const error = this.evaluate(errorWithoutStack, 'stack');
    // A value begins with its object's address, and an object with its count of references. The
    // collector takes the error's reference to itself off that count, and then puts it back.
    const wordAt = (address: number): number => new DataView(memory.buffer).getInt32(address, true);
    const references = wordAt(wordAt(error));
    this.isCollecting = () => wordAt(wordAt(error)) < references;
    const spare = module._malloc(spareBytes);
    this.haltedStack = () => {
      module._free(spare);
      c.QTS_RuntimeSetMaxStackSize(runtime, 2 * limits.stackBytes);
      return this.textOf(this.call(reader, [error]));
    };
  }

  /** Runs code at the top level. @throws a Thrown */
  evaluate(code: string, fileName: string): JSValuePointer {
    const asScript = [0 as EvalDetectModule, 0 as EvalFlags] as const;
    return this.#settled(
      this.#withText(code, (text, length) =>
        this.#c.QTS_Eval(this.#context, text, length, fileName, ...asScript),
      ),
    );
  }

  /** @throws a Thrown */
  call(callee: Value, values: readonly Value[] = []): JSValuePointer {
    const c = this.#c;
    const list = values.length > 0 ? this.#copied(Int32Array.from(values)) : 0;
    const first = list as JSValueConstPointerPointer;
    const result = c.QTS_Call(this.#context, callee, c.QTS_GetUndefined(), values.length, first);
    if (list) this.#module._free(list);
    return this.#settled(result);
  }

  free(value: JSValuePointer): void {
    this.#c.QTS_FreeValuePointer(this.#context, value);
  }

  /** What it is given lasts only for the call. */
  newFunction(name: string, answer: (values: Value[]) => HostAnswer): Value {
    const id = this.#hostFunctions.push(answer) as HostRefId;
    return this.#c.QTS_NewFunction(this.#context, name, 0, false, id);
  }

  /** An ArrayBuffer inside, and its numbers from outside. Ask for those after any code has run. */
  newSharedNumbers(count: number): { buffer: Value; numbers(): Float64Array } {
    const address = this.#copied(new Float64Array(count)) as JSVoidPointer;
    let view = new Float64Array();
    return {
      buffer: this.#c.QTS_NewArrayBuffer(this.#context, address, 8 * count),
      numbers: () => {
        // A view is emptied when the memory grows.
        if (view.length === 0) view = new Float64Array(this.memory.buffer, address, count);
        return view;
      },
    };
  }

  numberOf(value: Value): number {
    return this.#c.QTS_GetFloat64(this.#context, value);
  }

  textOf(value: Value): string {
    return this.#taken(this.#c.QTS_GetString(this.#context, value));
  }

  /** A copy of whatever it is. An error has its name, message and stack. */
  dump(value: Value): unknown {
    const text = this.#taken(this.#c.QTS_Dump(this.#context, value));
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  }

  #settled(result: JSValuePointer): JSValuePointer {
    const thrown = this.#c.QTS_ResolveException(this.#context, result);
    if (thrown) throw new Thrown(thrown);
    return result;
  }

  #valueOf(answer: HostAnswer): JSValuePointer {
    const c = this.#c;
    if (answer === undefined) return 0 as JSValuePointer;
    if (typeof answer === 'number') return c.QTS_NewFloat64(this.#context, answer);
    if (typeof answer === 'string') {
      return this.#withText(answer, (text) => c.QTS_NewString(this.#context, text));
    }
    const address = this.#copied(answer) as JSVoidPointer;
    return c.QTS_NewArrayBuffer(this.#context, address, answer.byteLength);
  }

  /** @returns the address of the copy, which the caller must free or hand over */
  #copied({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const address = this.#module._malloc(byteLength);
    if (!address) throw new RangeError('out of memory');
    this.#module.HEAPU8.set(new Uint8Array(buffer, byteOffset, byteLength), address);
    return address;
  }

  #withText<Result>(
    text: string,
    use: (address: BorrowedHeapCharPointer, length: number) => Result,
  ): Result {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.#copied(bytes);
    const result = use(address as BorrowedHeapCharPointer, bytes.length - 1);
    this.#module._free(address);
    return result;
  }

  #taken(text: JSBorrowedCharPointer): string {
    const copy = this.#module.UTF8ToString(text);
    this.#c.QTS_FreeCString(this.#context, text);
    return copy;
  }
}
