// Settings.java: a bot's settings as constants, and the parts of the library that they choose.
import type { Gun, VirtualGun } from '../scene/gun.ts';
import type { Bot, Point } from '../scene/schema.ts';
import { hasEffect } from '../scene/setting.ts';
import {
  type Constant,
  constantsIn,
  constantsOf,
  helpLines,
  indented,
  mentions,
  spaced,
} from './constants.ts';
import { constantCase, pascalCase } from './names.ts';

const commentOn = ({ setting }: Constant): string[] => helpLines(setting).map((it) => `// ${it}`);

/** A Java type and an expression. The one custom setting that becomes a constant lists points. */
function typed({ key, setting, value }: Constant): [string, string] {
  switch (setting.kind) {
    case 'number':
      return [setting.whole ? 'int' : 'double', String(value)];
    case 'switch':
      return ['boolean', String(value)];
    case 'choice':
      return [pascalCase(key), `${pascalCase(key)}.${constantCase(String(value))}`];
    default: {
      const rows = (value as Point[]).map(({ x, y }) => `    {${x}, ${y}},\n`);
      return ['double[][]', rows.length > 0 ? `{\n${rows.join('')}}` : '{}'];
    }
  }
}

/** The constants and enums that some code mentions. */
export function javaConstants(code: string, bot: Bot): string[][] {
  const constants = constantsIn(code, bot);
  const declarations = constants.map((constant) => {
    const [type, value] = typed(constant);
    const declaration = `static final ${type} ${constantCase(constant.key)} = ${value};`;
    return [...commentOn(constant), ...declaration.split('\n')];
  });
  const enums = constantsOf(bot).flatMap(({ key, setting }) => {
    const isUsed = mentions(code, pascalCase(key)) || mentions(code, constantCase(key));
    if (setting.kind !== 'choice' || !isUsed) return [];
    const values = Object.keys(setting.options).map(constantCase);
    const line = `enum ${pascalCase(key)} { ${values.join(', ')} }`;
    return line.length <= 96 ? line : [`enum ${pascalCase(key)} {`, ...wrapped(values), '}'];
  });
  return enums.length > 0 ? [...declarations, enums] : declarations;
}

const wrapped = (values: string[]): string[] => indented(values.map((value) => `${value},`));

const method = (signature: string, body: string[]): string[] => [
  `${signature} {`,
  ...indented(body),
  '}',
];

/** The statements for those settings of an aim that choose classes, or hold more than a value. */
const statements: Record<string, (gun: Gun | VirtualGun) => string[]> = {
  features: ({ features }) =>
    Object.entries(features)
      .filter(([, weight]) => weight)
      .map(([name, weight]) => `aim.weigh(Feature.${constantCase(name)}, ${weight});`),
  fallback: ({ fallback, cap }) => [
    fallback === 'guess-factor'
      ? `aim.fallback = GuessFactorAim.unsegmented(${cap});`
      : `aim.fallback = new ${pascalCase(fallback)}Aim();`,
  ],
  search: ({ search }) => [
    `aim.search = ${search === 'tree' ? 'KdTree::new' : 'scales -> new PlainScan()'};`,
  ],
};

/** Each setting of an aim that has an effect goes into the field of its name, if there is one. */
function aimMethod(name: string, bot: Bot, gun: Gun | VirtualGun, library: Library): string[] {
  const type = `${pascalCase(gun.type)}Aim`;
  const hasField = (key: string): boolean => new RegExp(` ${key}(;| =)`).test(library[type] ?? '');
  const assignments = constantsOf({ ...bot, gun: gun as Gun })
    .filter(({ key, setting }) => key in gun && hasEffect(setting, gun) && hasField(key))
    .flatMap((constant) => [
      ...commentOn(constant),
      ...(statements[constant.key]?.(gun) ?? [`aim.${constant.key} = ${typed(constant)[1]};`]),
    ]);
  const body =
    assignments.length > 0
      ? [`${type} aim = new ${type}();`, ...assignments, 'return aim;']
      : [`return new ${type}();`];
  return method(`private static ${type} ${name}()`, body);
}

/** The statements that give a gunner its choice of power, and its casting of shadows. */
function gunnerParts({ type, power, castShadows }: Gun): string[] {
  const casts = type === 'clustering' && castShadows;
  const parts = [
    power === 'by-distance' && 'gunner.power = new ByDistancePower(duel);',
    power === 'adaptive' && `gunner.power = new AdaptivePower(duel, ${casts});`,
    casts && 'gunner.adjuster = new ShadowCaster(duel, movement);',
  ].filter((line) => line !== false);
  const duel = ['DuelRecord duel = new DuelRecord(field);', 'gunner.watcher = duel;'];
  return parts.length > 0 ? [...duel, ...parts] : [];
}

function gunMethods(bot: Bot, library: Library): string[][] {
  const { gun } = bot;
  const signature = 'static Gun gun(Battlefield field, Movement movement)';
  if (gun.type === 'none') return [method(signature, ['return new Gun();'])];
  const aims = [gun, ...gun.virtualGuns].map((it, index) => ({
    name: index === 0 ? 'aim' : `virtualAim${index}`,
    gun: it,
  }));
  const type = aims.length > 1 ? 'VirtualGuns' : 'Gunner';
  const calls = aims.map(({ name }) => `${name}()`);
  if (gun.type === 'clustering' && gun.antiSurfer) calls[0] = 'new AntiSurferAim(aim())';
  const gunner = `new ${type}(field, ${calls.join(', ')})`;
  const parts = gunnerParts(gun);
  const body =
    parts.length > 0
      ? [`Gunner gunner = ${gunner};`, ...parts, 'return gunner;']
      : [`return ${gunner};`];
  return [
    method(signature, body),
    ...aims.map(({ name, gun }) => aimMethod(name, bot, gun, library)),
  ];
}

/** Each class's source, by its name. */
export type Library = Readonly<Record<string, string>>;

/** The methods that make a bot's parts. A part's class is named after its setting's value. */
export function javaParts(bot: Bot, library: Library): string[][] {
  const { type, preset } = bot.movement;
  const movement = `${pascalCase(type === 'surf' && preset === 'champion' ? preset : type)}Movement`;
  return [
    method('static Movement movement()', [`return new ${movement}();`]),
    method('static Radar radar()', [`return new ${pascalCase(bot.radar.type)}Radar();`]),
    ...gunMethods(bot, library),
  ];
}

export function settingsClass(members: string[][]): string[] {
  return [
    '/** The settings that this bot had in Tanklab. */',
    'final class Settings {',
    ...indented(spaced(members)),
    '}',
  ];
}
