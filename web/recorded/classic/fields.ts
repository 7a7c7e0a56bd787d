/** Something wrong with a part of a record. Whoever reads the record adds where it is. */
export class RecordError extends Error {}

/** One part of a record, such as a robot in one turn. It is read by the names of the XML's attributes. */
export abstract class Fields {
  /** The short form of XML leaves out usual states, dead robots, and the totals. */
  abstract readonly short: boolean;

  /** Empty if it is missing. */
  protected abstract value(name: string): string | number;

  /** As the file has it, such as "x of <robot>". */
  protected abstract label(name: string): string;

  text(name: string): string {
    return String(this.value(name));
  }

  number(name: string, min = -Infinity, max = Infinity): number {
    const written = this.value(name);
    const value = written === '' ? Number.NaN : Number(written);
    if (Number.isFinite(value) && value >= min && value <= max) return value;
    return this.refuse(name, max < Infinity ? `a number from ${min} to ${max}` : 'a number');
  }

  whole(name: string, min: number, max: number): number {
    const value = this.number(name, min, max);
    return Number.isInteger(value) ? value : this.refuse(name, 'a whole number');
  }

  /** The first of the values is the usual one. */
  choice<Value extends string>(name: string, values: readonly Value[]): Value {
    const text = this.text(name) || (this.short && values[0]);
    return values.find((it) => it === text) ?? this.refuse(name, `one of ${values.join(', ')}`);
  }

  refuse(name: string, expected: string): never {
    const text = this.text(name).slice(0, 40);
    const shown = JSON.stringify(text).replace(/\p{Cc}/gu, ' ');
    const found = text ? `not ${shown}` : 'but it is missing';
    throw new RecordError(`${this.label(name)} must be ${expected}, ${found}`);
  }
}
