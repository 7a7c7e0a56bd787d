import { decode } from 'saxen';
import { Fields } from './fields.ts';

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
export class Tag extends Fields {
  readonly element: string;
  readonly short: boolean;
  readonly #written: string;
  readonly #names: Record<string, string>;
  readonly #read: () => Record<string, string>;
  #attributes: Record<string, string> | undefined;

  /** @param read is slow, and is called only if an attribute is asked for */
  constructor(written: string, read: () => Record<string, string>) {
    super();
    const form = Object.hasOwn(shortForms, written) ? shortForms[written] : undefined;
    this.element = form?.element ?? written;
    this.short = form !== undefined;
    this.#written = written;
    this.#names = form?.names ?? {};
    this.#read = read;
  }

  override text(name: string): string {
    return decode(this.value(name));
  }

  protected value(name: string): string {
    this.#attributes ??= this.#read();
    return this.#attributes[this.#names[name] ?? name] ?? '';
  }

  protected label(name: string): string {
    return `${this.#names[name] ?? name} of <${this.#written}>`;
  }
}
