// GoTo, wall smoothing and the guard, as one file to add to a bot of one's own.
import type { Bot, Rules } from '../scene/schema.ts';
import { constantsNamed, indented, type SettingKey } from './constants.ts';
import type { Note, SourceFile } from './files.ts';
import { linesFor } from './optional-lines.ts';
import { type Language, settingsIn } from './settings-files.ts';
import java from './sources/Navigator.java?raw';
import csharp from './sources/tank-royale/csharp/Navigator.cs?raw';
import python from './sources/tank-royale/python/navigator.py?raw';
import typescript from './sources/tank-royale/typescript/navigator.ts?raw';
import { noteOn } from './substitutes.ts';

const text = (lines: string[]): string => lines.join('\n');

const javaFor = (game: Rules): string => text(linesFor(java, [game]));

/** Every form but the first is for Tank Royale. */
export const navigatorForms = {
  classic: { label: 'Classic Java', path: 'Navigator.java', source: javaFor('classic') },
  java: { label: 'Java', path: 'Navigator.java', source: javaFor('tank-royale') },
  python: { label: 'Python', path: 'navigator.py', source: python },
  csharp: { label: 'C#', path: 'Navigator.cs', source: csharp },
  typescript: { label: 'TypeScript', path: 'navigator.ts', source: typescript },
};

export type NavigatorForm = keyof typeof navigatorForms;

/** What a Navigator reads, in every language. */
export const navigatorSettings: SettingKey[] = [
  'waypoints',
  'arrival',
  'reverse',
  'maxSpeed',
  'margin',
  'avoidance',
  'smoothing',
  'lookahead',
  'step',
  'direction',
  'guard',
];

/** Puts the Settings class in place of its import, or else inside the Navigator class. */
const inline: Record<Language, (source: string, settings: string[]) => string> = {
  java: (source, settings) => {
    const nested = text(indented(settings)).replace('final class', 'private static final class');
    return source.replace(/^public class Navigator \{\s/m, `$&${nested}\n\n`);
  },
  csharp: (source, settings) =>
    source.replace(/^public class Navigator\s+\{\s/m, `$&${text(indented(settings))}\n\n`),
  python: (source, settings) =>
    source.replace('from settings import Settings', `\n${text(settings)}\n`),
  typescript: (source, settings) =>
    source.replace("import { Settings } from './settings.js';", `\n${text(settings)}`),
};

/** A bot with the route and the arrival that its movement really uses. */
export function asNavigated(bot: Bot): Bot {
  const { type, arrival, waypoints } = bot.movement;
  // One point is no lap, so the bot stops on it.
  const stops = type === 'goto' && (arrival === 'stop' || waypoints.length === 1);
  const route = type === 'goto' ? waypoints : [];
  return {
    ...bot,
    movement: { ...bot.movement, waypoints: route, arrival: stops ? 'stop' : 'flow' },
  };
}

export function navigatorFile(bot: Bot, form: NavigatorForm): SourceFile {
  const { path, source } = navigatorForms[form];
  const language = form === 'classic' ? 'java' : form;
  const settings = settingsIn[language](constantsNamed(navigatorSettings, asNavigated(bot)));
  return { path, text: inline[language](source, settings) };
}

export function navigatorNotes({ movement, gun }: Bot): Note[] {
  const leftOut = (part: 'movement' | 'gun', type: string): Note =>
    noteOn(part, (name, quoted) => `${name} ${quoted(type)} is left out: only a whole bot has it.`);
  return [
    ...(['goto', 'still'].includes(movement.type) ? [] : [leftOut('movement', movement.type)]),
    ...(gun.type === 'none' ? [] : [leftOut('gun', gun.type)]),
  ];
}
