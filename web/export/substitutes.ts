// What exported code cannot do, and what it does in its place.
import { gunSchema } from '../scene/gun.ts';
import { gunPresets } from '../scene/gun-presets.ts';
import { movementSchema } from '../scene/movement.ts';
import { radarSchema } from '../scene/radar.ts';
import type { Bot, Rules, Scene } from '../scene/schema.ts';
import { type ChoiceSetting, hasEffect, type Setting, settingOf } from '../scene/setting.ts';
import { constantsOf, type SettingKey } from './constants.ts';
import type { Note, SourceFile } from './files.ts';

type Part = 'movement' | 'gun' | 'radar';

const typeSettings = {
  movement: movementSchema.shape.type,
  gun: gunSchema.shape.type,
  radar: radarSchema.shape.type,
};
const usual = { energy: 100, gunCoolingRate: 0.1, inactivityTime: 450 };
const games = { classic: 'classic Robocode', 'tank-royale': 'Tank Royale' };

/** `say` is given a part's name and the way to quote its types, in either wording. */
export function noteOn(
  part: Part,
  say: (name: string, quoted: (type: string) => string) => string,
): Note {
  const { label, options } = settingOf(typeSettings[part]) as ChoiceSetting;
  return {
    inFile: say(`${part}.type`, (type) => `"${type}"`),
    onPage: say(label, (type) => `"${options[type]}"`),
  };
}

const leftOut = (key: string, label: string, reason: string): Note => ({
  inFile: `${key} is left out: ${reason}.`,
  onPage: `${label} is left out: ${reason}.`,
});

/** Changes a part's type, and says so. */
function replace<P extends Part>(bot: Bot, part: P, type: Bot[P]['type'], why: string): Note {
  const wanted = bot[part].type;
  bot[part].type = type;
  return noteOn(
    part,
    (name, quoted) => `${name} ${quoted(wanted)} ${why}: the bot uses ${quoted(type)}.`,
  );
}

const scriptName = (part: Part): string => `${part}-script.js`;

function replaceScript(bot: Bot, part: 'movement' | 'gun'): Note {
  const note = replace(bot, part, part === 'gun' ? 'head-on' : 'random', 'cannot be exported');
  const kept = `The script's text is in ${scriptName(part)}.`;
  return { inFile: `${note.inFile} ${kept}`, onPage: `${note.onPage} ${kept}` };
}

function dropSavedLog({ gun }: Bot): Note | false {
  const setting = settingOf(gunSchema.shape.savedTicks) as Setting;
  const hasOne = gun.savedTicks > 0 && hasEffect(setting, gun);
  gun.savedTicks = 0;
  return hasOne && leftOut('gun.savedTicks', setting.label, 'it knows only the bots of this scene');
}

export interface Exportable {
  bot: Bot;
  /** The text of each script that is replaced, under a name with no folder. */
  scripts: SourceFile[];
  scriptNotes: Note[];
  notes: Note[];
}

/** A copy of one of a scene's bots, which the Java library can play. */
export function exportable(scene: Scene, index: number, game: Rules): Exportable {
  const bot = structuredClone(scene.bots[index]);
  if (!bot) throw new RangeError(`The scene has no bot ${index}.`);
  if (bot.robot) throw new Error(`${bot.name} is a Java robot, and has no settings to export.`);
  const scripted = (['movement', 'gun'] as const).filter((part) => bot[part].type === 'script');
  const scripts = scripted.map((part) => ({ path: scriptName(part), text: bot[part].source }));
  const scriptNotes = scripted.map((part) => replaceScript(bot, part));
  const forGame = `the bot is for ${games[game]}`;
  const notes = [
    scene.rules !== game && leftOut(`rules "${scene.rules}"`, "The scene's game", forGame),
    bot.start && leftOut('start', 'Its starting place', 'the game places its bots itself'),
    bot.energy !== usual.energy && leftOut('energy', 'Start energy', 'the game sets it'),
    scene.gunCoolingRate !== usual.gunCoolingRate &&
      leftOut('gunCoolingRate', 'Gun cooling', 'it is among the rules of a battle in the game'),
    scene.inactivityTime !== usual.inactivityTime &&
      leftOut('inactivityTime', 'Inactivity time', 'it is among the rules of a battle in the game'),
    bot.ghost && leftOut('ghost', 'Ghost', 'the game has no ghosts'),
    dropSavedLog(bot),
  ];
  const isNote = (note: Note | false | undefined): note is Note => Boolean(note);
  return { bot, scripts, scriptNotes, notes: notes.filter(isNote) };
}

const onlyInFull = 'is only in the full Java bot';

function simplifyMovement(bot: Bot): Note[] {
  const { type } = bot.movement;
  if (['still', 'goto', 'random', 'orbit'].includes(type)) return [];
  const circles = ['surf', 'stop-and-go'].includes(type);
  return [replace(bot, 'movement', circles ? 'orbit' : 'random', onlyInFull)];
}

/** Leaves k and the bandwidth, unless they were chosen to go with settings that cannot stay. */
function toTextbook({ gun }: Bot): Note[] {
  const { k, bandwidth, ...fixed } = gunPresets.textbook;
  const same = (key: keyof typeof fixed): boolean =>
    JSON.stringify(gun[key]) === JSON.stringify(fixed[key]);
  if ((Object.keys(fixed) as (keyof typeof fixed)[]).every(same)) return [];
  Object.assign(gun, gunPresets.textbook);
  const sentence = `with these settings ${onlyInFull}: the bot uses the textbook's.`;
  return [noteOn('gun', (name, quoted) => `${name} ${quoted('clustering')} ${sentence}`)];
}

function simplifyGun(bot: Bot, hasClustering: boolean): Note[] {
  const { type, virtualGuns } = bot.gun;
  if (type === 'none') return [replace(bot, 'gun', 'linear', 'would win no round')];
  const notes =
    virtualGuns.length > 0
      ? [leftOut('gun.virtualGuns', 'Each virtual gun', `it ${onlyInFull}`)]
      : [];
  if (type === 'clustering' && hasClustering) return [...toTextbook(bot), ...notes];
  if (['head-on', 'linear', 'circular'].includes(type)) return notes;
  if (hasClustering) Object.assign(bot.gun, gunPresets.textbook);
  return [replace(bot, 'gun', hasClustering ? 'clustering' : 'circular', onlyInFull), ...notes];
}

/** Changes a bot into the nearest one that the short bots round a Navigator can play. */
export function simplify(bot: Bot, hasClustering: boolean): Note[] {
  const radar = bot.radar.type === 'lock' ? [] : [replace(bot, 'radar', 'lock', onlyInFull)];
  return [...simplifyMovement(bot), ...simplifyGun(bot, hasClustering), ...radar];
}

/** Those settings that the reader has changed, and that some code does not read. */
export function unreadSettings(bot: Bot, read: SettingKey[]): Note[] {
  return constantsOf(bot).flatMap(({ group, key, setting, value }) => {
    if (setting.kind === 'custom' || value === setting.default) return [];
    if (key === 'preset' || read.includes(key) || !hasEffect(setting, bot[group])) return [];
    return leftOut(`${group}.${key}`, setting.label, `it ${onlyInFull}`);
  });
}
