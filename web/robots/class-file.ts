// The head of a .class file, as chapter 4 of the Java Virtual Machine Specification lays it out.
import type { JavaType } from './java-outline.ts';

export interface CompiledType extends JavaType {
  /** The oldest Java that loads it, such as 8. */
  java: number;
}

const tags = { text: 1, long: 5, double: 6 };
/** The bytes that follow each tag of the constant pool. A text's own bytes come after those. */
const sizes = [0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];
const flags = { public: 0x1, abstract: 0x400 };

function readHead(bytes: Uint8Array): CompiledType {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (view.getUint32(0) !== 0xcafebabe) throw new RangeError('It does not begin as a class does.');
  const starts = [0];
  let at = 10;
  while (starts.length < view.getUint16(8)) {
    const tag = view.getUint8(at++);
    starts.push(at);
    if (tag === tags.long || tag === tags.double) starts.push(at);
    at += (sizes[tag] ?? 0) + (tag === tags.text ? view.getUint16(at) : 0);
  }
  const startOf = (place: number): number => starts[view.getUint16(place)] ?? -1;
  function classAt(place: number): string {
    const text = startOf(startOf(place));
    const name = bytes.subarray(text + 2, text + 2 + view.getUint16(text));
    return new TextDecoder().decode(name).replaceAll('/', '.');
  }
  const interfaces = Array.from({ length: view.getUint16(at + 6) }, (_, it) => at + 8 + 2 * it);
  return {
    name: classAt(at + 2),
    isPublic: (view.getUint16(at) & flags.public) !== 0,
    isAbstract: (view.getUint16(at) & flags.abstract) !== 0,
    parents: [at + 4, ...interfaces].filter(startOf).map((place) => [classAt(place)]),
    java: view.getUint16(6) - 44,
  };
}

/** @throws if the bytes are not a class */
export function typeInClassFile(path: string, bytes: Uint8Array): CompiledType {
  try {
    return readHead(bytes);
  } catch (cause) {
    throw new Error(`${path} is damaged, or is not a Java class.`, { cause });
  }
}

/** Where a class belongs in a jar or among sources, such as `pkg/Name.class`. */
export const pathOfClass = (name: string, extension: string): string =>
  `${name.replaceAll('.', '/')}.${extension}`;
