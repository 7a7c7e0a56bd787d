// The numbers that a script declares as sliders. A slider's value is the one written in the code, so
// moving it rewrites that number, and there is nothing else to store.
import { type Path, SceneError } from './parse.ts';
import type { NumberSetting } from './setting.ts';

export interface Slider {
  /** Of its variable. */
  name: string;
  value: number;
  /** A `let` outside any function, which can change while its script runs. */
  live: boolean;
  setting: NumberSetting;
}

export const sliderExample = 'let distance = slider(350, { min: 100, max: 600, step: 10 });';

// Each text matches in one way only, or a long line would take minutes to refuse.
const number = String.raw`-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?`;
const declaration = new RegExp(
  String.raw`^([ \t]*(?:let|const|var) +([\w$]+)(?: *: *number)? *= *)(slider\( *)(${number})( *, *\{([^{}\n]*)\} *\))` +
    String.raw`(?=[ \t]*(?:;[ \t]*)?(?://(.*))?$)`,
  'gm',
);
const option = new RegExp(`^ *(min|max|step) *: *(${number}) *$`);

/** Such as "Wall push" for `wallPush` or `WALL_PUSH`. */
export function sliderLabel(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

function sliderOf(match: readonly (string | undefined)[]): Slider | undefined {
  const [, head = '', name = '', , written, , options = '', comment = ''] = match;
  const given = options.split(',').flatMap((text) => (text.trim() ? [option.exec(text)] : []));
  const read = (key: string): number => Number(given.find((it) => it?.[1] === key)?.[2]);
  const [value, min, max] = [Number(written), read('min'), read('max')];
  // A power of ten that gives from 20 to 200 steps.
  const step = read('step') || Number(`1e${Math.floor(Math.log10((max - min) / 20))}`);
  if (given.includes(null) || !(min < max && step > 0 && value >= min && value <= max)) return;
  const label = sliderLabel(name);
  const help = comment.trim() || `The script’s ${name}.`;
  const setting = { kind: 'number', label, help, min, max, step, default: value } as const;
  return { name, value, live: head.startsWith('let'), setting };
}

/** In the order written. Of two with one name, only the first counts. */
export function slidersOf(source: string): Slider[] {
  const byName = new Map<string, Slider>();
  for (const match of source.matchAll(declaration)) {
    const slider = sliderOf(match);
    if (slider && !byName.has(slider.name)) byName.set(slider.name, slider);
  }
  return [...byName.values()];
}

/** Each declaration, rewritten. One that `rewrite` gives nothing for stays as it is. */
function rewritten(
  source: string,
  rewrite: (slider: Slider, match: readonly string[]) => string | false,
): string {
  return source.replace(declaration, (...match: string[]) => {
    const slider = sliderOf(match);
    return (slider && rewrite(slider, match)) || (match[0] ?? '');
  });
}

/** The code as it runs, with a plain number for each slider. Every line stays where it is. */
export const withSlidersResolved = (source: string): string =>
  rewritten(source, ({ value }, [, head]) => `${head}${value}`);

/** Whether they differ in no more than the values of sliders that can change while it runs. */
export function isSameProgram(a: string, b: string): boolean {
  const blanked = (source: string): string =>
    rewritten(source, ({ live }, [, head = '']) => live && head);
  return a === b || blanked(a) === blanked(b);
}

/** @throws if it has no such slider, or the value is outside its range */
export function withSlider(source: string, name: string, value: unknown): string {
  const slider = slidersOf(source).find((it) => it.name === name);
  const path: Path = ['sliders', name];
  if (!slider) throw new SceneError(path, 'is not declared by the script');
  const { label, min, max } = slider.setting;
  if (typeof value !== 'number' || !(value >= min && value <= max)) {
    const problem = `must be a number from ${min} to ${max}`;
    throw new SceneError(path, problem, { onPage: `${label} ${problem}.` });
  }
  return rewritten(
    source,
    (it, [, head, , call, , rest]) => it.name === name && `${head}${call}${value}${rest}`,
  );
}

const settingName = /^(movement|gun)\.sliders\.([\w$]+)$/;

/** The parts of a setting's name such as `movement.sliders.distance`, if it is one. */
export function sliderCalled(
  dotted: string,
): { role: 'movement' | 'gun'; name: string } | undefined {
  const [, role, name] = settingName.exec(dotted) ?? [];
  return name ? { role: role as 'movement' | 'gun', name } : undefined;
}

type Part = { type: string; source: string };

/** The sliders of a bot's scripts, by dotted name. */
export function sliderSettings(bot: Record<'movement' | 'gun', Part>): Map<string, NumberSetting> {
  return new Map(
    (['movement', 'gun'] as const).flatMap((role) =>
      slidersOf(bot[role].type === 'script' ? bot[role].source : '').map(
        ({ name, setting }) => [`${role}.sliders.${name}`, setting] as const,
      ),
    ),
  );
}
