// The Settings class, in each language: the constants that some code reads.
import type { Point } from '../scene/schema.ts';
import { type Constant, helpLines, indented, spaced } from './constants.ts';
import { settingsClass } from './java-settings.ts';
import { constantCase, pascalCase } from './names.ts';

interface Syntax {
  nameOf(key: string): string;
  comment: string;
  /** One constant. A list of points takes several lines. */
  declare(name: string, value: Constant['value']): string[];
}

const rows = (points: unknown, format: (point: Point) => string, by?: string): string[] =>
  indented((points as Point[]).map(format), by);
const listed = (open: string, items: string[], close: string): string[] =>
  items.length > 0 ? [open, ...items, close] : [open + close];
const inRoundBrackets = ({ x, y }: Point): string => `(${x}, ${y}),`;

const python: Syntax = {
  nameOf: constantCase,
  comment: '#',
  declare(name, value) {
    if (typeof value === 'boolean') return [`${name} = ${value ? 'True' : 'False'}`];
    if (!Array.isArray(value)) return [`${name} = ${JSON.stringify(value)}`];
    return listed(`${name}: list[tuple[float, float]] = [`, rows(value, inRoundBrackets), ']');
  },
};

const csharp: Syntax = {
  nameOf: pascalCase,
  comment: '//',
  declare(name, value) {
    if (Array.isArray(value)) {
      const declaration = `public static readonly (double X, double Y)[] ${name} =`;
      return [declaration, '{', ...rows(value, inRoundBrackets), '};'];
    }
    const type = { number: 'double', boolean: 'bool' }[typeof value as string] ?? 'string';
    return [`public static readonly ${type} ${name} = ${JSON.stringify(value)};`];
  },
};

const typescript: Syntax = {
  nameOf: constantCase,
  comment: '//',
  declare(name, value) {
    if (!Array.isArray(value)) {
      return [`static ${name} = ${typeof value === 'string' ? `'${value}'` : value};`];
    }
    const points = rows(value, ({ x, y }) => `[${x}, ${y}],`, '  ');
    return listed(`static ${name}: [x: number, y: number][] = [`, points, '];');
  },
};

function members({ nameOf, comment, declare }: Syntax, constants: Constant[]): string[] {
  const blocks = constants.map(({ key, setting, value }) => [
    ...helpLines(setting).map((line) => `${comment} ${line}`),
    ...declare(nameOf(key), value),
  ]);
  return spaced(blocks);
}

const about = 'The settings that this bot had in Tanklab.';

/** Each gives the lines of the class. */
export const settingsIn = {
  java: (constants) => settingsClass(constants),
  python: (constants) => [
    'class Settings:',
    ...indented([`"""${about}"""`, '', ...members(python, constants)]),
  ],
  csharp: (constants) => [
    `// ${about}`,
    'static class Settings',
    '{',
    ...indented(members(csharp, constants)),
    '}',
  ],
  typescript: (constants) => [
    `/** ${about} */`,
    'export class Settings {',
    ...indented(members(typescript, constants), '  '),
    '}',
  ],
} satisfies Record<string, (constants: Constant[]) => string[]>;

export type Language = keyof typeof settingsIn;
