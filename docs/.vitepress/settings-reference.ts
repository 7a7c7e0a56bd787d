// Writes docs/settings.md from the schema. Its test keeps the two alike.
import { features } from '../../web/scene/features.ts';
import { gunSchema } from '../../web/scene/gun.ts';
import { gunPresets } from '../../web/scene/gun-presets.ts';
import { movementSchema, wallsSchema } from '../../web/scene/movement.ts';
import { radarSchema } from '../../web/scene/radar.ts';
import { arenaSchema, botSchema, sceneSchema } from '../../web/scene/schema.ts';
import { type Setting, settingsOf } from '../../web/scene/setting.ts';

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const code = (value: unknown): string => `\`${value}\``;
const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 6 });

/** Laid out as the formatter would, in columns. */
function table(heads: string[], rows: string[][]): string {
  const escaped = [heads, ...rows].map((cells) => cells.map((it) => it.replaceAll('|', '\\|')));
  const widths = heads.map((_, at) => Math.max(...escaped.map((cells) => cells[at]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  return escaped.toSpliced(1, 0, rule).map(line).join('\n');
}

function valuesOf(setting: Setting): string {
  switch (setting.kind) {
    case 'number': {
      const { min, max, unit = '', whole } = setting;
      const range = `${figure(min)} to ${figure(max)}${unit === '°' ? '' : ' '}${unit}`.trim();
      return whole ? `${range}, whole` : range;
    }
    case 'choice':
      return Object.keys(setting.options).map(code).join(', ');
    case 'switch':
      return '`true`, `false`';
    case 'custom':
      return setting.accepts.replace(/\{.*?\}/g, code);
  }
}

function rowOf([key, setting]: [string, Setting]): string[] {
  const needs = Object.entries(setting.when ?? {}).map(
    ([sibling, values]) => ` Only if ${code(sibling)} is ${either.format(values.map(code))}.`,
  );
  const usual = setting.kind === 'custom' ? '' : code(setting.default);
  return [
    code(key),
    valuesOf(setting),
    usual,
    `**${setting.label}.** ${setting.help}${needs.join('')}`,
  ];
}

function section(title: string, lead: string, schema: Parameters<typeof settingsOf>[0]): string {
  const rows = settingsOf(schema).map(rowOf);
  return `## ${title}\n\n${lead}\n\n${table(['Key', 'Values', 'Default', 'Meaning'], rows)}`;
}

function presetTable(): string {
  const { textbook, tuned, champion } = gunPresets;
  const keys = Object.keys(textbook).filter((key) => key !== 'features') as (keyof typeof tuned)[];
  const rows = keys.map((key) => [key, textbook[key], tuned[key], champion[key]].map(code));
  return table(['Key', '`textbook`', '`tuned`', '`champion`'], rows);
}

function featureTable(): string {
  const weightIn = (weights: Readonly<Record<string, number>>, name: string): string =>
    String(weights[name] ?? '');
  const rows = Object.entries(features).map(([name, { help, unit }]) => [
    code(name),
    unit,
    help,
    weightIn(gunPresets.textbook.features, name),
    weightIn(gunPresets.tuned.features, name),
  ]);
  return table(['Name', 'Unit', 'Meaning', '`textbook`', '`tuned`, `champion`'], rows);
}

export function settingsReference(): string {
  const parts = [
    '# Settings',
    '<!-- Generated from web/scene/. To write it again: npx vitest run --config tests/vitest.config.ts settings-reference --update -->',
    'Every setting of a scene. All but `version` and `bots` may be left out. To show one as a\n' +
      "[figure's control](embedding.md#controls), give its path, such as `walls.margin`.",
    section('Scene', 'At the top of a scene, beside `version`, `arena` and `bots`.', sceneSchema),
    section('Arena', 'In `arena`.', arenaSchema),
    section('Bot', 'In each of `bots`, beside `movement`, `walls` and `gun`.', botSchema),
    section('Movement', "In a bot's `movement`.", movementSchema),
    section('Walls', "In a bot's `walls`.", wallsSchema),
    section('Radar', "In a bot's `radar`.", radarSchema),
    section('Gun', "In a bot's `gun`. The defaults are those of the `textbook` preset.", gunSchema),
    '## Gun presets',
    'What `gun.preset` gives each setting that a scene leaves out.',
    presetTable(),
    '## Features',
    "The names for `gun.features`, with each preset's weights. One that is left out has a weight of 0.",
    featureTable(),
  ];
  return `${parts.join('\n\n')}\n`;
}
