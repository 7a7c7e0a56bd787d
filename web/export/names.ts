// Names in generated code. Nothing but ASCII letters and digits reaches it from a bot's name.
import transliterate from '@sindresorhus/transliterate';
import type { Scene } from '../scene/schema.ts';

/** Robocode refuses a longer name for a class, or for the first part of a package. */
const longest = 32;

/** The games' own classes, which a bot's class must not hide. */
const taken = ['Bot', 'BaseBot', 'IBot', 'IBaseBot', 'BotState', 'BotEvent', 'BotInfo'];

const javaKeywords = `_ abstract assert boolean break byte case catch char class const continue
  default do double else enum extends false final finally float for goto if implements import
  instanceof int interface long native new null package private protected public return short
  static strictfp super switch synchronized this throw throws transient true try void volatile
  while`.split(/\s+/);

/** Windows keeps these names for its devices, in any letter case, so no folder can have one. */
const windowsDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** `stop-and-go` and `stopAndGo` both give `StopAndGo`. */
export const pascalCase = (name: string): string => name.split('-').map(capitalized).join('');

/** `stop-and-go` and `stopAndGo` both give `STOP_AND_GO`. */
export const constantCase = (name: string): string =>
  name.replace(/-|(?=[A-Z])/g, '_').toUpperCase();

/** A letter with no Latin spelling is written as its code, so that such names stay apart. */
function spelled(name: string): string {
  const latin = transliterate(name.normalize('NFKD').replace(/\p{M}/gu, ''));
  const coded = latin.replace(/(?![A-Za-z])\p{L}/gu, (it) => ` ${it.codePointAt(0)?.toString(36)}`);
  return (coded.match(/[A-Za-z\d]+/g) ?? ['My']).map(capitalized).join('');
}

/** "Bot" keeps the name apart from every class of the library. */
function classOf(name: string): string {
  const short = spelled(name).slice(0, longest - 'Bot'.length);
  if (/^\d/.test(short)) return `Bot${short}`;
  const isFree = short.includes('Bot') && !taken.includes(short) && !/Bot\w*Event$/.test(short);
  return isFree ? short : `${short}Bot`;
}

/** The class of one of a scene's bots. No two of them get the same one, in any letter case. */
export function classNameOf({ bots }: Pick<Scene, 'bots'>, index: number): string {
  const names: string[] = [];
  for (const bot of bots.slice(0, index + 1)) {
    const plain = classOf(bot.name);
    let name = plain;
    for (let count = 2; names.some((it) => it.toLowerCase() === name.toLowerCase()); count++) {
      name = `${plain.slice(0, longest - 2)}${count}`;
    }
    names.push(name);
  }
  return names[index] ?? '';
}

/** Why Java, Robocode or Windows would refuse this package, if they would. */
export function packageProblem(name: string): string | undefined {
  const parts = name.split('.');
  const [first = ''] = parts;
  const keyword = parts.find((part) => javaKeywords.includes(part));
  if (!parts.every((part) => /^[A-Za-z_]\w*$/.test(part))) {
    return 'It must be Latin letters and digits, such as "ann" or "ann.teal", and each part must start with a letter.';
  }
  if (keyword) return `"${keyword}" is a word of Java’s own.`;
  const device = parts.find((part) => windowsDevice.test(part));
  if (device) return `Windows allows no folder called "${device}".`;
  if (/^(java|javax|robocode)$/i.test(first) || name.startsWith('net.sf.robocode')) {
    return 'That one belongs to Java or to Robocode.';
  }
  if (name.length > longest) return `Robocode takes at most ${longest} characters.`;
  return undefined;
}
