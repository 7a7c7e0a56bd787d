import { steersAlone } from '../../scene/as-played.ts';
import { valueAt } from '../../scene/edit.ts';
import { gunSchema } from '../../scene/gun.ts';
import { movementSchema, wallsSchema } from '../../scene/movement.ts';
import type { Path } from '../../scene/parse.ts';
import { isSame } from '../../scene/playthrough.ts';
import { radarSchema } from '../../scene/radar.ts';
import { arenaSchema, botSchema, sceneSchema } from '../../scene/schema.ts';
import { hasEffect, type Setting, settingsOf } from '../../scene/setting.ts';
import { roles } from '../../scripting/script.ts';
import type { Uses } from '../../state/reader-state.ts';

/** A bot's groups of settings, in the order of the panel. */
export const botGroups = {
  movement: { label: 'Movement', settings: settingsOf(movementSchema) },
  walls: { label: 'Walls', settings: settingsOf(wallsSchema) },
  gun: { label: 'Gun', settings: settingsOf(gunSchema) },
  radar: { label: 'Radar', settings: settingsOf(radarSchema) },
} as const;

type Named = [name: string, setting: Setting];

const within = (group: string, settings: Named[]): Named[] =>
  settings.map(([key, setting]) => [`${group}.${key}`, setting]);

/** By dotted name, such as `arena.width`. */
export const sceneSettings = new Map([
  ...settingsOf(sceneSchema),
  ...within('arena', settingsOf(arenaSchema)),
]);

/** By dotted name, such as `walls.margin`. */
export const botSettings = new Map([
  ...settingsOf(botSchema),
  ...Object.entries(botGroups).flatMap(([group, { settings }]) => within(group, settings)),
]);

export type SettingsState = Uses<'doc' | 'battle' | 'player' | 'view' | 'notices'>;

/** A setting of the document: all that a control needs. */
export interface Field<Kind extends Setting = Setting> {
  state: SettingsState;
  name: string;
  setting: Kind;
  /** Whose it is. One control may set the same thing on several, and a scene's own has none. */
  bots: number[] | undefined;
  value: unknown;
  /** The value on the tick that is on show, if it has been changed since. */
  earlier: { value: unknown } | undefined;
  /** What is being typed for it. */
  draft: string | undefined;
  /** False while another setting keeps it from having any effect. */
  effective: boolean;
  /** Unique among the fields on show. */
  id: string;
  /** Values set with `sliding` are undone together, if they are of one drag or come in quick succession. */
  set(value: unknown, sliding?: boolean): void;
  /** Keeps what has been typed so far. */
  type(text: string): void;
}

/** Its parts are laid out in two columns. One with the class `wide` takes both. */
export type CustomControl = (field: Field, label: unknown) => unknown;

/** Some choices make no sense to the eye without an overlay. */
function overlaysAbout(name: string, value: unknown): string[] {
  if (name === 'radar.type') return ['radar', 'beliefs'];
  if (value === 'anti-gravity') return ['terrain', 'pushes'];
  return value === 'minimum-risk' ? ['terrain', 'candidates'] : [];
}

export function fieldOf(
  state: SettingsState,
  name: string,
  setting: Setting,
  bots?: number[],
): Field {
  const { battle, view } = state;
  const owner = battle.open;
  const keys = name.split('.');
  const paths: Path[] = bots?.map((bot) => ['bots', bot, ...keys]) ?? [keys];
  const [path = []] = paths;
  const siblings = valueAt(owner.scene, path.slice(0, -1)) as Record<string, unknown> | undefined;
  const isHelp = keys[0] === 'walls' || name === 'movement.reverse';
  const replaces = (bot: number): unknown =>
    isHelp ? steersAlone(owner.scene.bots[bot]) : owner.scene.bots[bot]?.robot;
  const isReplaced = keys.length > 1 && bots?.every(replaces);
  const id = [...(bots ?? []), ...keys].join('-');
  const [value, inForce] = [owner.scene, battle.scene].map((scene) => valueAt(scene, path));
  const set = (next: unknown, sliding?: boolean): void => {
    owner.set(paths, next, sliding ? id : undefined);
    const role = roles.find((it) => name === `${it}.type`);
    if (role && next === 'script') view.openCode(bots?.[0] ?? 0, role);
    view.reveal(overlaysAbout(name, next));
  };
  return {
    state,
    name,
    setting,
    bots,
    value,
    earlier: isReplaced || isSame(value, inForce) ? undefined : { value: inForce },
    draft: owner.draftOf?.(paths),
    effective: siblings !== undefined && hasEffect(setting, siblings) && !isReplaced,
    id,
    set,
    type: (text) => owner.type?.(paths, text),
  };
}
