import createModule, { type MainModule } from '../../build/wasm/tanklab.js';
import { readPart } from '../files/own-parts.ts';

export type Core = MainModule;
export type * as Bindings from '../../build/wasm/tanklab.js';

const wasmUrl = new URL('../../build/wasm/tanklab.wasm?no-inline', import.meta.url);

const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

async function whyNotStarted(binary: ArrayBuffer | Uint8Array<ArrayBuffer>): Promise<string> {
  if (typeof WebAssembly === 'undefined') {
    return 'Tanklab needs WebAssembly, which this browser lacks or has switched off. Lockdown and strict security modes do that.';
  }
  if (!(await WebAssembly.compile(emptyModule).then(Boolean, () => false))) {
    return "Tanklab needs WebAssembly, which this page’s security policy forbids. Its script-src must allow 'wasm-unsafe-eval'.";
  }
  if (!WebAssembly.validate(binary.slice(0, emptyModule.length))) {
    return 'The server sent something else in place of the engine. Check that it serves .wasm files.';
  }
  if (!WebAssembly.validate(binary)) {
    return 'Tanklab needs WebAssembly with SIMD, which this browser lacks. Use a newer one.';
  }
  return 'The engine could not start. The browser may be short of memory: close other tabs, and reload.';
}

async function instantiate(): Promise<Core> {
  // Emscripten could fetch it, but would leave a failure as an unhandled rejection on the page.
  const wasmBinary = await readPart(wasmUrl);
  try {
    // Whoever awaits the module reports a failure, so Emscripten need not print it too.
    return await createModule({ wasmBinary, locateFile: () => wasmUrl.href, printErr: () => {} });
  } catch (cause) {
    throw new Error(await whyNotStarted(wasmBinary), { cause });
  }
}

let loading: Promise<Core> | undefined;

/**
 * Every battle in a page or process shares one module. A failed load is tried again.
 * @throws an error for the user, which gives the cause
 */
export function loadCore(): Promise<Core> {
  loading ??= instantiate().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
