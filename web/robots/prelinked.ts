// The lessons' examples are linked at build time, so that they play before the compiler is downloaded.
import { gzipSync } from 'fflate/browser';
import { buildRobot, codeAsText, type RobotCode, rememberBuilt } from './build.ts';
import { downloadExample } from './downloads.ts';
import { bytesOf, decompress, pack, textOf, unpack } from './pack.ts';
import { checkSupport } from './support.ts';

/** @returns the content of its file */
export async function prelink(robot: RobotCode): Promise<Uint8Array> {
  const { wasm, missing } = await buildRobot(robot);
  const files = { code: bytesOf(codeAsText(robot)), wasm, missing: bytesOf(missing.join('\n')) };
  return gzipSync(pack(files), { level: 9, mtime: 0 });
}

/** @returns whether that very code can now be played with no compiler */
export async function loadPrelinked(name: string, robot: RobotCode): Promise<boolean> {
  try {
    checkSupport();
    const { code, wasm, missing } = unpack(await decompress(await downloadExample(name)));
    if (!wasm || textOf(code) !== codeAsText(robot)) return false;
    const lacking = textOf(missing).split('\n').filter(Boolean);
    rememberBuilt(robot, { main: robot.main, wasm, missing: lacking });
    return true;
  } catch {
    // It then waits for Run, which compiles it or says why it cannot.
    return false;
  }
}
