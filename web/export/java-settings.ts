// Settings.java: a bot's settings as constants.
import type { Point } from '../scene/schema.ts';
import { type Constant, helpLines, indented, spaced } from './constants.ts';
import { constantCase, pascalCase } from './names.ts';

type Declared = Pick<Constant, 'key' | 'setting'>;

export const commentOn = ({ setting }: Declared): string[] =>
  helpLines(setting).map((line) => `// ${line}`);

/** The one custom setting that becomes a constant lists points. */
function javaType({ key, setting }: Declared): string {
  if (setting.kind === 'number') return setting.whole ? 'int' : 'double';
  return { switch: 'boolean', choice: pascalCase(key), custom: 'double[][]' }[setting.kind];
}

export function javaValue({ key, setting, value }: Constant): string {
  if (setting.kind === 'choice') return `${pascalCase(key)}.${constantCase(String(value))}`;
  if (setting.kind !== 'custom') return String(value);
  const rows = (value as Point[]).map(({ x, y }) => `    {${x}, ${y}},\n`);
  return rows.length > 0 ? `{\n${rows.join('')}}` : '{}';
}

function declaration(constant: Constant): string[] {
  const name = constantCase(constant.key);
  const code = `static final ${javaType(constant)} ${name} = ${javaValue(constant)};`;
  return [...commentOn(constant), ...code.split('\n')];
}

function enumOf({ key, setting }: Declared): string[] {
  if (setting.kind !== 'choice') return [];
  const values = Object.keys(setting.options).map(constantCase);
  const line = `enum ${pascalCase(key)} { ${values.join(', ')} }`;
  if (line.length <= 96) return [line];
  return [`enum ${pascalCase(key)} {`, ...indented(values.map((value) => `${value},`)), '}'];
}

/** Each choice among the constants and the guns' `fields` gets its enum. */
export function settingsClass(
  constants: Constant[],
  fields: Declared[] = [],
  methods: string[][] = [],
): string[] {
  const enums = [...constants, ...fields].flatMap(enumOf);
  const members = [...constants.map(declaration), enums, ...methods];
  return [
    '/** The settings that this bot had in Tanklab. */',
    'final class Settings {',
    ...indented(spaced(members.filter((lines) => lines.length > 0))),
    '}',
  ];
}
