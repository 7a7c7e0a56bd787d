// One module may hold several robots, as the samples' does. A custom section at its end says which it plays.
import { bytesOf } from './pack.ts';

const name = bytesOf('member');
const head = [0, name.length + 2, name.length, ...name];

export function asMember(wasm: Uint8Array, member: number): Uint8Array {
  const marked = new Uint8Array(wasm.length + head.length + 1);
  marked.set(wasm);
  marked.set([...head, member], wasm.length);
  return marked;
}

/** The `code` is the same for every member, so that a browser can compile it once for all. */
export function memberOf(wasm: Uint8Array): { code: Uint8Array; member: number } {
  const start = wasm.length - head.length - 1;
  const isMarked = head.every((byte, index) => wasm[start + index] === byte);
  return isMarked
    ? { code: wasm.subarray(0, start), member: wasm.at(-1) ?? 0 }
    : { code: wasm, member: 0 };
}
