/** Something wrong with an element. Whoever reads the record adds where it is. */
export class RecordError extends Error {}

/** Robocode's automatic recording shortens the names of these elements, and of their attributes. */
const shortForms: Record<string, { element: string; names: Record<string, string> }> = {
  t: { element: 'turn', names: { round: 'ro', turn: 'tu' } },
  r: {
    element: 'robot',
    names: {
      state: 's',
      energy: 'e',
      bodyHeading: 'b',
      gunHeading: 'g',
      radarHeading: 'r',
      gunHeat: 'h',
      velocity: 'v',
    },
  },
  b: { element: 'bullet', names: { state: 's', power: 'p', victim: 'v' } },
  sc: { element: 'score', names: { currentScore: 'c' } },
};

/** An element's opening tag, read by the long names whichever form it is in. */
export class Tag {
  readonly element: string;
  /** The short form also leaves out usual states, dead robots, and the totals. */
  readonly short: boolean;
  readonly #written: string;
  readonly #names: Record<string, string>;
  readonly #read: () => Record<string, string>;
  #attributes: Record<string, string> | undefined;

  /** @param read is slow, and is called only if an attribute is asked for */
  constructor(written: string, read: () => Record<string, string>) {
    const form = Object.hasOwn(shortForms, written) ? shortForms[written] : undefined;
    this.element = form?.element ?? written;
    this.short = form !== undefined;
    this.#written = written;
    this.#names = form?.names ?? {};
    this.#read = read;
  }

  text(attribute: string): string {
    this.#attributes ??= this.#read();
    return this.#attributes[this.#names[attribute] ?? attribute] ?? '';
  }

  number(attribute: string, min = -Infinity, max = Infinity): number {
    const text = this.text(attribute);
    const value = text ? Number(text) : Number.NaN;
    if (Number.isFinite(value) && value >= min && value <= max) return value;
    return this.refuse(attribute, max < Infinity ? `a number from ${min} to ${max}` : 'a number');
  }

  whole(attribute: string, min: number, max: number): number {
    const value = this.number(attribute, min, max);
    return Number.isInteger(value) ? value : this.refuse(attribute, 'a whole number');
  }

  /** The first of the values is the usual one. */
  choice<Value extends string>(attribute: string, values: readonly Value[]): Value {
    const text = this.text(attribute) || (this.short && values[0]);
    return (
      values.find((it) => it === text) ?? this.refuse(attribute, `one of ${values.join(', ')}`)
    );
  }

  refuse(attribute: string, expected: string): never {
    const text = this.text(attribute);
    const found = text ? `not ${JSON.stringify(text.slice(0, 40))}` : 'but it is missing';
    const name = this.#names[attribute] ?? attribute;
    throw new RecordError(`${name} of <${this.#written}> must be ${expected}, ${found}`);
  }
}
