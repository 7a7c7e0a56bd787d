// A setting is declared once, with these builders. Validation, controls, the JSON Schema and the
// reference page all read the same declaration.
import * as z from 'zod/mini';

interface Described {
  label: string;
  /** One line. */
  help: string;
  /** It has an effect only while each named sibling has one of these values. */
  when?: Readonly<Record<string, readonly (string | boolean)[]>>;
  /** Folded away until the reader asks for more. */
  advanced?: boolean;
  /** It changes only where the gun points, so an experiment may judge it by hit rate. */
  aimOnly?: boolean;
}

export interface NumberSetting extends Described {
  kind: 'number';
  min: number;
  max: number;
  default: number;
  /** The step of its control. Files may hold any value in range. */
  step: number;
  unit?: string;
  whole?: boolean;
  /** Where its slider ends, if the useful values stop well short of `max`. */
  usualMax?: number;
}

type Presets = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

export interface ChoiceSetting<Value extends string = string> extends Described {
  kind: 'choice';
  /** Each value, with its label. */
  options: Readonly<Record<Value, string>>;
  default: NoInfer<Value>;
  /** For a preset: what each option gives the siblings that are left out. Set by `withPreset`. */
  presets?: Presets;
}

/** A file may hold a gun alone. */
export interface BotParts {
  movement?: { type: string; preset: string };
  gun?: { virtualGuns: readonly unknown[] };
}

export interface SwitchSetting extends Described {
  kind: 'switch';
  default: boolean;
  /** What it needs of the whole bot, beyond its `when`. If that is lacking, it says what. */
  lacks?: (bot: BotParts) => string | undefined;
}

/** One with a control of its own, or none: a list of points, a set of weights, a name. */
export interface CustomSetting extends Described {
  kind: 'custom';
  /** What it accepts, for the reference page. */
  accepts: string;
}

export type Setting = NumberSetting | ChoiceSetting | SwitchSetting | CustomSetting;

const declarations = new WeakMap<z.core.$ZodType, Setting>();

function declare<Schema extends z.core.$ZodType>(schema: Schema, setting: Setting): Schema {
  declarations.set(schema, setting);
  return schema;
}

/** Short, and on one line. */
function sketch(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value instanceof Object) return 'an object';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

/** Whether it is the number or the switch that was expected, but in quotes. */
function isQuoted(input: unknown, expected: string): boolean {
  if (typeof input !== 'string') return false;
  if (/^(true|false)$/.test(input)) return expected.includes('true');
  return /^-?\d+(\.\d+)?$/.test(input) && /number|^from |^\d/.test(expected);
}

/** Words a refusal the same way everywhere; `parseScene` puts the field's name before it. */
export function mustBe(expected: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) => {
      if (input === undefined) return `is missing: it must be ${expected}`;
      const hint = isQuoted(input, expected) ? ', which is text: take its quotes away' : '';
      return `must be ${expected}, not ${sketch(input)}${hint}`;
    },
  };
}

export function ranged(min: number, max: number, whole = false): z.ZodMiniNumber<number> {
  const refusal = mustBe(`a ${whole ? 'whole ' : ''}number from ${min} to ${max}`);
  return (whole ? z.int(refusal) : z.number(refusal)).check(
    z.gte(min, refusal),
    z.lte(max, refusal),
  );
}

/** Its length is checked before its items, so that a huge list is refused at once. */
export function list<Item extends z.ZodMiniType>(
  item: Item,
  { min = 0, max, of }: { min?: number; max: number; of: string },
): z.ZodMiniType<z.output<Item>[], z.input<Item>[]> {
  const refusal = mustBe(`a list of ${min} to ${max} ${of}`);
  const lengths = [z.minLength(min, refusal), z.maxLength(max, refusal)];
  const anything = z.array(z.unknown(), refusal).check(...lengths);
  return z.pipe(anything, z.array(item).check(...lengths) as never) as never;
}

export function number(
  setting: Omit<NumberSetting, 'kind'>,
): z.ZodMiniDefault<z.ZodMiniNumber<number>> {
  const schema = z._default(ranged(setting.min, setting.max, setting.whole), setting.default);
  return declare(schema, { kind: 'number', ...setting });
}

export function choice<const Value extends string>(
  setting: Omit<ChoiceSetting<Value>, 'kind'>,
): z.ZodMiniDefault<z.ZodMiniType<Value, Value>> {
  const values = Object.keys(setting.options) as Value[];
  const schema = z.enum(values, mustBe(`one of ${values.join(', ')}`));
  return declare(z._default(schema, setting.default as never), { kind: 'choice', ...setting });
}

export function toggle(
  setting: Omit<SwitchSetting, 'kind'>,
): z.ZodMiniDefault<z.ZodMiniBoolean<boolean>> {
  const schema = z._default(z.boolean(mustBe('true or false')), setting.default);
  return declare(schema, { kind: 'switch', ...setting });
}

export function custom<Schema extends z.core.$ZodType>(
  schema: Schema,
  setting: Omit<CustomSetting, 'kind'>,
): Schema {
  return declare(schema, { kind: 'custom', ...setting });
}

/** An object that refuses unknown keys, and lists the known ones when it does. */
export function group<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `has no setting named ${sketch(issue.keys[0])}: it takes ${Object.keys(shape).join(', ')}`
        : mustBe('an object').error(issue),
  });
}

/** Fills in the values of the named `preset` first. What is amiss is left for `settings` to refuse. */
export function withPreset<Settings extends z.ZodMiniType>(
  settings: Settings,
  presets: Presets,
): z.ZodMiniType<z.output<Settings>, z.input<Settings>> {
  Object.assign(settingAt(settings, ['preset'])?.setting ?? {}, { presets });
  const fill = (written: unknown): unknown => {
    const name = (written as { preset?: unknown } | null)?.preset;
    if (typeof name !== 'string' || !Object.hasOwn(presets, name)) return written;
    const given = Object.entries(written as object).filter(([, value]) => value !== undefined);
    return { ...presets[name], ...Object.fromEntries(given) };
  };
  return z.pipe(z.transform(fill), settings as z.ZodMiniType) as never;
}

export function settingOf(schema: z.core.$ZodType): Setting | undefined {
  return declarations.get(schema);
}

/** The settings of a group, in the order of their declaration. */
export function settingsOf({ shape }: { shape: z.core.$ZodShape }): [string, Setting][] {
  return Object.entries(shape).flatMap(([key, schema]) => {
    const setting = declarations.get(schema);
    return setting ? [[key, setting] satisfies [string, Setting]] : [];
  });
}

/** The schema of one key or item, looking through defaults and presets. */
function childOf(schema: z.core.$ZodType, key: PropertyKey): z.core.$ZodType | undefined {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'object')
    return Object.hasOwn(def.shape, key) ? def.shape[key as string] : undefined;
  if (def.type === 'array') return def.element;
  if (def.type === 'pipe') return childOf(def.out, key);
  return 'innerType' in def ? childOf(def.innerType, key) : undefined;
}

/** The innermost setting on a path, and the rest of the path `within` it. */
export function settingAt(
  schema: z.core.$ZodType,
  path: readonly PropertyKey[],
): { setting: Setting; within: PropertyKey[] } | undefined {
  const [key, ...rest] = path;
  const child = key === undefined ? undefined : childOf(schema, key);
  const setting = declarations.get(schema);
  return (child && settingAt(child, rest)) ?? (setting && { setting, within: [...path] });
}

export function hasEffect(setting: Setting, siblings: Readonly<Record<string, unknown>>): boolean {
  return Object.entries(setting.when ?? {}).every(([key, values]) =>
    values.some((value) => value === siblings[key]),
  );
}
