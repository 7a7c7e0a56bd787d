import { RobotBuildError } from './built.ts';

/** A module with a struct type and a `try_table`: the two newest things that TeaVM writes. */
// biome-ignore format: a section to a line
const probe = Uint8Array.of(
  0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
  1, 6, 2, 0x5f, 0, 0x60, 0, 0,
  3, 2, 1, 1,
  10, 8, 1, 6, 0, 0x1f, 0x40, 0, 0x0b, 0x0b,
);

/** @throws a message that names the versions needed, where Java robots cannot run */
export function checkSupport(): void {
  if (WebAssembly.validate(probe)) return;
  const v8 = globalThis.process?.getBuiltinModule?.('node:v8');
  if (!v8) {
    throw new RobotBuildError(
      'Java robots need a newer browser: Chrome or Edge 137, Firefox 131 or Safari 18.4, or later.',
    );
  }
  // Node 22 and 24 have `try_table`, and leave it switched off.
  if (Number.parseInt(process.versions.node, 10) >= 22) {
    v8.setFlagsFromString('--experimental-wasm-exnref');
  }
  if (!WebAssembly.validate(probe)) {
    throw new RobotBuildError(
      `Java robots need Node 22 or later, and this is Node ${process.versions.node}.`,
    );
  }
}
