import { Fields, RecordError } from './fields.ts';
import { JavaObject, type JavaValue } from './java-stream.ts';

/** The fields whose names are not those of the XML's attributes. */
const fieldNames: Record<string, Record<string, string>> = {
  RobotSnapshot: { id: 'robotIndex', sName: 'shortName', out: 'outputStreamSnapshot' },
  BulletSnapshot: { x: 'paintX', y: 'paintY', victim: 'victimIndex' },
};

/** An object of a binary record. Its fields are found by name, as releases of Robocode add to them. */
export class Snapshot extends Fields {
  readonly short = false;
  readonly #object: JavaObject;
  readonly #className: string;
  readonly #names: Record<string, string> | undefined;

  /** @throws a RecordError, unless it is of that class */
  constructor(value: JavaValue, className: string) {
    super();
    if (!(value instanceof JavaObject) || value.className !== className) {
      throw new RecordError(`a ${className} is missing`);
    }
    this.#object = value;
    this.#className = className;
    this.#names = fieldNames[className];
  }

  part(name: string, className: string): Snapshot {
    return new Snapshot(this.#object.field(name), className);
  }

  /** The items of an array or an ArrayList. */
  parts(name: string, className: string): Snapshot[] {
    const list = this.#object.field(name);
    const items = list instanceof JavaObject ? list.extras : list;
    if (!Array.isArray(items)) return this.refuse(name, 'a list');
    return items.map((item) => new Snapshot(item, className));
  }

  /** The items of an array that may be missing, without those that an earlier turn had too. */
  newParts(name: string, className: string): Snapshot[] {
    const items = this.#object.field(name);
    if (!Array.isArray(items)) return [];
    return items.flatMap((item) => (item === null ? [] : new Snapshot(item, className)));
  }

  protected value(name: string): string | number {
    if (name === 'id' && this.#className === 'BulletSnapshot') {
      return `${this.value('ownerIndex')}-${this.value('bulletId')}`;
    }
    if (name === 'sName' && this.text('shortName').includes('...')) {
      // An automatic recording cuts a long name short, but the robot's score still has all of it.
      const whole = this.part('robotScoreSnapshot', 'ScoreSnapshot').text('name');
      return whole.replace(/^\S*\./, '');
    }
    if (name === 'teamName') {
      // An automatic recording puts each robot's own name in place of its team's.
      const team = this.text('teamIndex');
      return team === '-1' ? '' : team;
    }
    const value = this.#object.field(this.#names?.[name] ?? name);
    return typeof value === 'object' ? '' : value;
  }

  protected label(name: string): string {
    return `${this.#names?.[name] ?? name} of a ${this.#className}`;
  }
}
