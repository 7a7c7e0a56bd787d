// Reads the element's attributes. Each reader throws an error that names what it allows.
import { overlays } from '../arena/overlays/index.ts';
import { inspectors } from '../panels/inspector/tabs.ts';
import { botSettings, sceneSettings } from '../panels/settings/field.ts';
import { weightSetting } from '../panels/settings/gun-controls.ts';
import { gauges } from '../panels/stats/gauges.ts';
import { scoreViews } from '../panels/stats/score-slot.ts';
import { featureNames } from '../scene/features.ts';
import type { CameraMove } from '../scene/link.ts';
import type { Scene } from '../scene/schema.ts';
import type { Setting } from '../scene/setting.ts';
import { sliderCalled, sliderLabel, sliderSettings } from '../scene/sliders.ts';
import { type Axis, axisNames } from '../state/cloud-axes.ts';

const parts = [
  'all',
  'none',
  'play',
  'step',
  'reset',
  'speed',
  'timeline',
  'view',
  'legend',
  'overlays',
  'stats',
  'code',
  'robot',
  'probe',
  ...Object.keys(gauges),
  ...Object.keys(scoreViews),
];

/** A setting that an author picked as a control, such as `Teal:gun.k`. */
export interface PickedSetting {
  name: string;
  setting: Setting;
  /** A bot's name, its number from 1, or `*`. Left out, it is the chosen bot. */
  owner: string | undefined;
}

export interface Controls {
  parts: ReadonlySet<string>;
  settings: readonly PickedSetting[];
}

const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

export function readChoice<Value extends string>(
  attribute: string,
  text: string,
  allowed: readonly Value[],
): Value {
  const value = allowed.find((it) => it.toLowerCase() === text.trim().toLowerCase());
  if (value !== undefined) return value;
  throw new Error(`The ${attribute} attribute has no "${text}". It takes ${allowed.join(', ')}.`);
}

export function readNumber(attribute: string, text: string, min: number, max: number): number {
  const value = Number(text);
  if (value >= min && value <= max) return value;
  throw new Error(`The ${attribute} attribute must be from ${min} to ${max}, not "${text}".`);
}

export function readCamera(text: string, view: string): CameraMove {
  const numbers = wordsOf(text).map(Number);
  const [turn = 0, tilt = 0, zoom = 0, x = 0, y = 0] = numbers;
  if (numbers.length === 5 && numbers.every(Number.isFinite) && zoom > 0) {
    return { view, turn, tilt, zoom, target: { x, y } };
  }
  throw new Error(
    `The camera attribute takes five numbers (turn, tilt, zoom, x and y), not "${text}".`,
  );
}

export function readOverlays(text: string): Set<string> {
  const names = overlays.map(({ name }) => name);
  const words = wordsOf(text).map((it) => readChoice('overlays', it, [...names, 'all', 'none']));
  return new Set(words.includes('all') ? names : words.filter((word) => word !== 'none'));
}

export function readAxes(text: string): Axis[] {
  const axes = wordsOf(text).map((word) => readChoice('axes', word, axisNames));
  if (axes.length <= 3) return axes;
  throw new Error(`The axes attribute takes up to three names, not ${axes.length}.`);
}

const weights = new Map(featureNames.map((name) => [`gun.features.${name}`, weightSetting(name)]));

/** Holds the place of a script's slider until the scene that declares it has arrived. */
function undeclaredSlider(dotted: string): Setting | undefined {
  const { name } = sliderCalled(dotted) ?? {};
  const range = { min: 0, max: 1, step: 1, default: 0, when: { declared: [] } };
  return name ? { kind: 'number', label: sliderLabel(name), help: '', ...range } : undefined;
}

export function readControls(text: string): Controls {
  const panels = inspectors.flatMap(({ name, views = {} }) => [
    name,
    ...['details', ...Object.keys(views)].map((view) => `${name}.${view}`),
  ]);
  const known = [
    ...parts,
    ...panels,
    ...sceneSettings.keys(),
    ...botSettings.keys(),
    ...weights.keys(),
  ];
  const controls = { parts: new Set<string>(), settings: [] as PickedSetting[] };
  for (const word of wordsOf(text)) {
    const colon = word.lastIndexOf(':');
    const written = word.slice(colon + 1);
    const slider = undeclaredSlider(written);
    const name = slider ? written : readChoice('controls', written, known);
    const setting = slider ?? sceneSettings.get(name) ?? botSettings.get(name) ?? weights.get(name);
    const owner = colon < 0 ? undefined : word.slice(0, colon);
    // `robot` is a part of a figure, and also a bot's setting, which needs the bot's name before it.
    const isPart = owner === undefined && parts.includes(name);
    if (setting && !isPart) controls.settings.push({ name, setting, owner });
    else controls.parts.add(name);
  }
  return controls;
}

/** The tab of the playground that explains what a figure's controls do. */
export function tabOf({ parts }: Controls): string | undefined {
  return inspectors.findLast(({ name }) => [...parts].some((part) => part.startsWith(name)))?.name;
}

/** The bots that a name, a number from 1, or `*` stands for. */
export function botsCalled({ bots }: Scene, owner: string): number[] {
  const named = bots.findIndex(({ name }) => name.toLowerCase() === owner.toLowerCase());
  const indices = [...bots.keys()];
  if (named >= 0) return [named];
  return owner === '*' ? indices : indices.filter((index) => index + 1 === Number(owner));
}

/** @throws if a picked setting is of a bot, or is a slider, that the scene does not have */
export function checkPicked(scene: Scene, { name, owner }: PickedSetting): void {
  if (owner) readBot(scene, owner);
  if (!sliderCalled(name)) return;
  const declared = scene.bots.flatMap((bot) => [...sliderSettings(bot).keys()]);
  if (declared.includes(name)) return;
  const others = declared.length > 0 ? `Its sliders are ${declared.join(', ')}` : 'It has none';
  throw new Error(`No script of the scene declares the slider "${name}". ${others}.`);
}

export function readBot(scene: Scene, owner: string): number {
  const [bot] = botsCalled(scene, owner);
  if (bot !== undefined) return bot;
  const names = scene.bots.map(({ name }) => name).join(', ');
  throw new Error(`The scene has no bot "${owner}". Its bots are ${names}, numbered from 1.`);
}
