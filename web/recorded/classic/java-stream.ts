// Reads Java's object serialization, one outermost object at a time. Nothing in it is ever run.
// https://docs.oracle.com/en/java/javase/17/docs/specs/serialization/protocol.html
// The libraries for it take a whole file and keep every object, and a record can be a gigabyte.
import { RecordError } from './fields.ts';
import { RecentStrings } from './recent-strings.ts';

/** A boolean is 0 or 1, and an enum's constant is its name. What has been forgotten is null. */
export type JavaValue = JavaObject | JavaValue[] | string | number | null;

/** The codes that say what comes next. */
const code = {
  null: 0x70,
  reference: 0x71,
  classDescription: 0x72,
  object: 0x73,
  string: 0x74,
  array: 0x75,
  class: 0x76,
  block: 0x77,
  endOfBlocks: 0x78,
  reset: 0x79,
  longBlock: 0x7a,
  exception: 0x7b,
  longString: 0x7c,
  enum: 0x7e,
} as const;

/** The flags of a class that writes more than its fields: `writeObject`, and `writeExternal`. */
const writesMore = 0x01 | 0x08;
const firstHandle = 0x7e0000;
const magicBytes = 4;
const primitiveBytes: Record<string, number> = { B: 1, Z: 1, C: 2, S: 2, I: 4, F: 4, J: 8, D: 8 };
/** Of objects within objects, and of classes that extend classes. Robocode reaches about ten. */
const deepest = 40;
/** Robocode's take about 5,000. */
const mostDescriptionBytes = 1_000_000;
/** Within one outermost object. A header has one for each round. */
const mostValues = 250_000;

class JavaClass {
  /** Each field's type code, in the order of writing. */
  readonly types: string[] = [];
  /** Where each field is in that order, by its name. */
  readonly places = new Map<string, number>();
  /** How many fields its superclasses have. They are written first. */
  inherited = 0;
  /** Its superclasses from the top down, and then itself. */
  lineage: JavaClass[] = [];
  name = '';
  flags = 0;
}

export class JavaObject {
  /** What its class wrote after its fields, such as the items of an ArrayList. */
  readonly extras: JavaValue[] = [];
  readonly values: JavaValue[] = [];
  readonly #class: JavaClass;

  constructor(type: JavaClass) {
    this.#class = type;
  }

  /** Without its package. */
  get className(): string {
    return this.#class.name.slice(this.#class.name.lastIndexOf('.') + 1);
  }

  field(name: string): JavaValue {
    const { lineage } = this.#class;
    for (let level = lineage.length - 1; level >= 0; level--) {
      const type = lineage[level];
      const place = type?.places.get(name);
      if (type && place !== undefined) return this.values[type.inherited + place] ?? null;
    }
    return null;
  }
}

/** Thrown when the bytes end within an object. It is made once, since making an error is slow. */
const outOfBytes = new Error();
const utf8 = new TextDecoder();

/** Java's own UTF-8 differs for the zero character, and writes each half of an emoji by itself. */
function decodeText(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  if (!text.includes('\ufffd')) return text;
  let decoded = '';
  for (let at = 0; at < bytes.length; ) {
    const first = bytes[at++] ?? 0;
    const more = first < 0x80 ? 0 : first < 0xe0 ? 1 : 2;
    let unit = more === 0 ? first : first & (0x3f >> more);
    for (const end = at + more; at < end; at++) unit = (unit << 6) | ((bytes[at] ?? 0) & 0x3f);
    decoded += String.fromCharCode(unit);
  }
  return decoded;
}

export class JavaStream {
  /**
   * A stream may refer back to anything in it, by a number called a handle. While this is false,
   * only classes, enums and recent strings are kept, so memory does not grow with the stream.
   */
  keepsObjects = true;
  readonly #kept = new Map<number, JavaValue | JavaClass>();
  #strings = new RecentStrings();
  #nextHandle = firstHandle;
  #descriptionBytes = 0;
  #view = new DataView(new ArrayBuffer(0));
  #at = 0;
  #values = 0;
  #started = false;
  /** Bytes of resets since the last whole object. */
  #resets = 0;

  /** The bytes that have been added since the last whole object. */
  get waitingBytes(): number {
    return this.#view.byteLength - this.#at + this.#resets;
  }

  add(chunks: readonly Uint8Array[]): void {
    const parts = [new Uint8Array(this.#view.buffer, this.#at), ...chunks];
    const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
    let end = 0;
    for (const part of parts) {
      bytes.set(part, end);
      end += part.length;
    }
    this.#view = new DataView(bytes.buffer);
    this.#at = 0;
  }

  /**
   * The next outermost object, or undefined until all of its bytes have been added.
   * @throws a RecordError
   */
  next(): JavaValue | undefined {
    if (!this.#started && this.waitingBytes < magicBytes) return undefined;
    if (!this.#started) this.#take(magicBytes);
    this.#started = true;
    this.#takeResets();
    const before = [this.#at, this.#nextHandle, this.#descriptionBytes] as const;
    this.#values = 0;
    try {
      const value = this.#value(0);
      this.#resets = 0;
      return value;
    } catch (error) {
      if (error !== outOfBytes) throw error;
      [this.#at, this.#nextHandle, this.#descriptionBytes] = before;
      return undefined;
    }
  }

  /** A reset starts the handles again. It can come only between outermost objects. */
  #takeResets(): void {
    const start = this.#at;
    while (this.#at < this.#view.byteLength && this.#view.getUint8(this.#at) === code.reset) {
      this.#at++;
    }
    if (this.#at === start) return;
    this.#resets += this.#at - start;
    this.#kept.clear();
    this.#strings = new RecentStrings();
    this.#nextHandle = firstHandle;
    this.#descriptionBytes = 0;
  }

  /** Moves past so many bytes, and says where they start. */
  #take(bytes: number): number {
    const start = this.#at;
    if (start + bytes > this.#view.byteLength) throw outOfBytes;
    this.#at += bytes;
    return start;
  }

  #byte(): number {
    return this.#view.getUint8(this.#take(1));
  }

  #short(): number {
    return this.#view.getUint16(this.#take(2));
  }

  /** Of a handle or a length, which is never negative. */
  #count(): number {
    return this.#view.getUint32(this.#take(4));
  }

  #text(length = this.#short()): string {
    return decodeText(new Uint8Array(this.#view.buffer, this.#take(length), length));
  }

  #keep<Value extends JavaValue>(value: Value): Value {
    if (this.keepsObjects) this.#kept.set(this.#nextHandle, value);
    else if (value && typeof value === 'string') this.#strings.set(this.#nextHandle, value);
    this.#nextHandle++;
    return value;
  }

  /** Keeps a class or an enum's constant, whose description began at `start`. */
  #keepAlways(handle: number, value: JavaClass | string, start: number): void {
    this.#descriptionBytes += this.#at - start;
    if (this.#descriptionBytes > mostDescriptionBytes) {
      throw new RecordError('it describes far more Java classes than Robocode has');
    }
    this.#kept.set(handle, value);
  }

  #referred(): JavaValue | JavaClass {
    const handle = this.#count();
    if (handle >= firstHandle && handle < this.#nextHandle) {
      return this.#kept.get(handle) ?? this.#strings.get(handle) ?? null;
    }
    throw new RecordError('it refers to an object that it does not hold');
  }

  #value(depth: number, next = this.#byte()): JavaValue {
    if (depth > deepest) throw new RecordError('its objects are nested too deeply');
    if (++this.#values > mostValues) throw new RecordError('a turn holds too many objects');
    switch (next) {
      case code.null:
        return null;
      case code.reference: {
        const referred = this.#referred();
        return referred instanceof JavaClass ? null : referred;
      }
      case code.object:
        return this.#object(depth + 1);
      case code.array:
        return this.#array(depth + 1);
      case code.enum:
        return this.#enum(depth + 1);
      case code.string:
        return this.#keep(this.#text());
      case code.longString:
        return this.#keep(this.#text(this.#count() * 2 ** 32 + this.#count()));
      case code.class:
        return this.#keep(this.#class(depth + 1).name);
      case code.exception:
        throw new RecordError('Robocode met an error while it wrote the file');
      default:
        throw new RecordError(`an object cannot start with the byte ${next}`);
    }
  }

  #class(depth: number, next = this.#byte()): JavaClass {
    const type = next === code.reference ? this.#referred() : null;
    if (type instanceof JavaClass) return type;
    if (next === code.classDescription && depth <= deepest) return this.#description(depth + 1);
    throw new RecordError('an object has no class');
  }

  #description(depth: number): JavaClass {
    const start = this.#at;
    const handle = this.#nextHandle++;
    // An attempt that ran out of bytes may have left it, and no class may extend itself.
    this.#kept.delete(handle);
    const type = new JavaClass();
    type.name = this.#text();
    this.#take(8); // Its serialVersionUID.
    type.flags = this.#byte();
    for (let fields = this.#short(); fields > 0; fields--) {
      const fieldType = String.fromCharCode(this.#byte());
      type.places.set(this.#text(), type.types.push(fieldType) - 1);
      if (fieldType === 'L' || fieldType === '[')
        this.#value(depth); // The name of its class.
      else if (!primitiveBytes[fieldType]) throw new RecordError('a field is of no known type');
    }
    this.#extras(depth, []);
    const next = this.#byte();
    const parent = next === code.null ? undefined : this.#class(depth, next);
    type.inherited = parent ? parent.inherited + parent.types.length : 0;
    type.lineage = [...(parent?.lineage ?? []), type];
    if (type.lineage.length > deepest) throw new RecordError('its classes are nested too deeply');
    this.#keepAlways(handle, type, start);
    return type;
  }

  #object(depth: number): JavaObject {
    const type = this.#class(depth);
    const object = this.#keep(new JavaObject(type));
    for (const { types, flags } of type.lineage) {
      for (const fieldType of types) object.values.push(this.#field(fieldType, depth));
      if (flags & writesMore) this.#extras(depth, object.extras);
    }
    return object;
  }

  #field(type: string, depth: number): JavaValue {
    const view = this.#view;
    switch (type) {
      case 'D':
        return view.getFloat64(this.#take(8));
      case 'I':
        return view.getInt32(this.#take(4));
      case 'Z':
      case 'B':
        return view.getInt8(this.#take(1));
      case 'S':
      case 'C':
        return view.getInt16(this.#take(2));
      case 'F':
        return view.getFloat32(this.#take(4));
      case 'J':
        return Number(view.getBigInt64(this.#take(8)));
      default:
        return this.#value(depth);
    }
  }

  /** Collects the objects that a class wrote by itself, and passes over its plain bytes. */
  #extras(depth: number, extras: JavaValue[]): void {
    for (let next = this.#byte(); next !== code.endOfBlocks; next = this.#byte()) {
      if (next === code.block) this.#take(this.#byte());
      else if (next === code.longBlock) this.#take(this.#count());
      else extras.push(this.#value(depth, next));
    }
  }

  /** One of numbers, such as what a robot painted, is passed over and given as empty. */
  #array(depth: number): JavaValue[] {
    const itemBytes = primitiveBytes[this.#class(depth).name.charAt(1)];
    const items = this.#keep<JavaValue[]>([]);
    const length = this.#count();
    if (itemBytes) this.#take(length * itemBytes);
    else while (items.length < length) items.push(this.#value(depth));
    return items;
  }

  #enum(depth: number): string {
    this.#class(depth);
    const [start, handle] = [this.#at, this.#nextHandle++];
    const name = this.#value(depth);
    if (typeof name !== 'string') throw new RecordError('a state has no name');
    this.#keepAlways(handle, name, start);
    // Its name has a handle too, by which another enum's constant of that name refers to it.
    if (this.#nextHandle > handle + 1) this.#kept.set(handle + 1, name);
    return name;
  }
}
