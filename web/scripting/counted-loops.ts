// QuickJS can be interrupted only between steps, and one step may be a built-in that runs for hours.
// So its WebAssembly is rewritten as it loads, to count the passes of every loop inside it.
import {
  BinaryReader,
  type IImportEntry,
  type IOperatorInformation,
  type ISectionInformation,
  type ITypeEntry,
} from 'wasmparser';

/** The parser's enums are `const`, which a bundler cannot import. */
const reading = {
  section: 3,
  sectionEnd: 4,
  type: 11,
  import: 12,
  body: 28,
  code: 30,
  bodyEnd: 31,
};
const sections = { globals: 6, code: 10 };
const op = {
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  repeatIf: 0x0d,
  call: 0x10,
  drop: 0x1a,
  getGlobal: 0x23,
  setGlobal: 0x24,
  constant: 0x41,
  isLess: 0x48,
  add: 0x6a,
  subtract: 0x6b,
  shiftRight: 0x76,
  copyMemory: 0xfc0a,
  fillMemory: 0xfc0b,
};
const noResult = 0x40;
const float64 = -4;
const integerVariable = [0x7f, 1, op.constant, 0, op.end];
const headerBytes = 8;

/** Copying 2⁴ bytes takes about as long as one pass of a loop. */
const bytesShift = 4;

type Bytes = Uint8Array | number[];

/** LEB128, in the five bytes that suit any number from 0 to 2³¹, signed or not. */
const encoded = (value: number): number[] =>
  [0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

const sized = (parts: Bytes[]): Bytes[] => [
  encoded(parts.reduce((sum, part) => sum + part.length, 0)),
  ...parts,
];

/**
 * The code that goes at the top of each loop, and before each copy of a block of memory.
 * @param left the variable that holds the passes left before the next report. Another follows it.
 */
function counters(left: number, report: number, passes: number): Record<'loop' | 'copy', Bytes> {
  const length = left + 1;
  const change = (by: number[], how: number) => [
    op.getGlobal,
    left,
    ...by,
    how,
    op.setGlobal,
    left,
  ];
  const isSpent = [op.getGlobal, left, op.constant, 0, op.isLess];
  // One large copy may be worth many reports.
  const reportIfSpent = [
    [...isSpent, op.if, noResult, op.loop, noResult],
    [op.call, ...encoded(report), op.drop],
    change([op.constant, ...encoded(passes)], op.add),
    [...isSpent, op.repeatIf, 0, op.end, op.end],
  ].flat();
  return {
    loop: [...change([op.constant, 1], op.subtract), ...reportIfSpent],
    copy: [
      [op.setGlobal, length, op.getGlobal, length],
      change([op.getGlobal, length, op.constant, bytesShift, op.shiftRight], op.subtract),
      reportIfSpent,
    ].flat(),
  };
}

export interface CountedModule {
  bytes: Uint8Array<ArrayBuffer>;
  /**
   * The import that it calls to report. It is the one that gave the date, which scripts are not
   * told: a new import would change the number of every function.
   */
  report: { module: string; name: string };
}

/** The same module, which calls an import once in so many passes of its loops. */
export function withCountedLoops(wasm: Uint8Array<ArrayBuffer>, passes: number): CountedModule {
  const reader = new BinaryReader();
  reader.setData(wasm.buffer, 0, wasm.length);
  const types: ITypeEntry[] = [];
  const functions: IImportEntry[] = [];
  const givesDate = ({ funcTypeIndex = 0 }: IImportEntry): boolean =>
    types[funcTypeIndex]?.params?.length === 0 &&
    types[funcTypeIndex].returns?.[0]?.kind === float64;

  /** Reads the code section, which is a count and then each function's size and body. */
  function functionBodies(added: ReturnType<typeof counters>): Bytes[] {
    const first = afterNumber(wasm, reader.position);
    const bodies: Bytes[] = [wasm.subarray(reader.position, first)];
    let parts: Bytes[] = [];
    let copied = 0;
    const insert = (at: number, code: Bytes): void => {
      parts.push(wasm.subarray(copied, at), code);
      copied = at;
    };
    for (let at = first; reader.read() && reader.state !== reading.sectionEnd; ) {
      if (reader.state === reading.body) {
        copied = afterNumber(wasm, at);
        parts = [];
      } else if (reader.state === reading.code) {
        const { code } = reader.result as IOperatorInformation;
        if (code === op.loop) insert(reader.position, added.loop);
        else if (code === op.copyMemory || code === op.fillMemory) insert(at, added.copy);
      } else if (reader.state === reading.bodyEnd) {
        insert(reader.position, []);
        bodies.push(...sized(parts));
      }
      at = reader.position;
    }
    return bodies;
  }

  const output: Bytes[] = [wasm.subarray(0, headerBytes)];
  let [start, content, id, globals] = [headerBytes, 0, 0, 0];
  while (reader.read()) {
    if (reader.state === reading.type) types.push(reader.result as ITypeEntry);
    else if (reader.state === reading.import) {
      const entry = reader.result as IImportEntry;
      if (entry.funcTypeIndex !== undefined) functions.push(entry);
    } else if (reader.state === reading.section) {
      ({ id } = reader.result as ISectionInformation);
      content = reader.position;
      if (id === sections.code) {
        const added = counters(globals, functions.findIndex(givesDate), passes);
        output.push([id], ...sized(functionBodies(added)));
        start = reader.position;
      }
    } else if (reader.state === reading.sectionEnd) {
      if (id === sections.globals) {
        // So few that their count, and each one's number, is a single byte.
        globals = wasm[content] ?? 0;
        const own = wasm.subarray(content + 1, reader.position);
        output.push([id], ...sized([[globals + 2], own, integerVariable, integerVariable]));
      } else output.push(wasm.subarray(start, reader.position));
      start = reader.position;
    }
  }
  const { module, field } = functions.find(givesDate) as IImportEntry;
  const text = new TextDecoder();
  return {
    bytes: joined(output),
    report: { module: text.decode(module), name: text.decode(field) },
  };
}

const afterNumber = (wasm: Uint8Array, at: number): number =>
  at + wasm.subarray(at).findIndex((byte) => byte < 0x80) + 1;

function joined(parts: Bytes[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
