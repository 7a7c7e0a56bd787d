// Words what a script threw, for the person who wrote it.
import { closest, distance } from 'fastest-levenshtein';
import { howToUse, type Language, languageOf } from '../files/language.ts';
import { budget } from './budget.ts';
import type { Limit } from './meter.ts';
import { members } from './reference.ts';
import { ScriptFault, ScriptStall } from './script.ts';

export const fileName = 'script';
const firstPlaceInStack = new RegExp(`[ (]${fileName}:(\\d+)(?::(\\d+))?`);

export const reasons = {
  steps: `it took more than ${budget.steps.toLocaleString('en')} steps in one tick. Is there an endless loop?`,
  work: 'it did more work than a tick allows. Is there an endless loop, or a huge array, text or number?',
  time: `it took more than ${budget.milliseconds / 1000} seconds in one tick. Is there an endless loop, or a huge array, text or number?`,
  memory: `it needs more than its ${budget.memoryMegabytes} MB of memory`,
  stack: 'its calls are nested too deeply. Is there an endless recursion?',
  tampered: 'it replaced a built-in that its orders need',
  noTick: 'it must define a function tick(bot)',
};

const wrongLanguage = (language: Language): string =>
  `this looks like ${language}, and scripts are JavaScript or TypeScript. ${
    language === 'Java' ? 'To run it, paste it into Write a bot' : howToUse(language)
  }`;

/** What Robocode's authors reach for, and what does that here. */
const robocodeCalls: Readonly<Record<string, RegExp>> = {
  aim: /^(set)?(fire|turnGun)/i,
  turnRadar: /^(set)?turnRadar/i,
  drive: /^(set)?(ahead|forward|back|turn|move)/i,
};

function callsOf(owner: string): string[] {
  if (owner === 'Math') return Object.getOwnPropertyNames(Math);
  const known = Object.hasOwn(members, owner) ? members[owner] : undefined;
  // A script may call its bot and its logs anything.
  const listed = known ?? Object.values(members).flat();
  return listed.flatMap(({ name, parameters }) => (parameters === undefined ? [] : name));
}

function likelyCall(owner: string, name: string): string | undefined {
  const calls = callsOf(owner);
  const lower = calls.map((it) => it.toLowerCase());
  const nearest = closest(name.toLowerCase(), ['', ...lower]);
  const isTypo = distance(name.toLowerCase(), nearest) <= Math.min(2, name.length / 3);
  if (isTypo) return calls[lower.indexOf(nearest)];
  return calls.find((call) => robocodeCalls[call]?.test(name));
}

/** @param before the line, up to the place that QuickJS blames */
function explained(message: string, before: string): string {
  const [chain] = /[\w$]+(?:\??\.[\w$]+)*(?=\s*$)/.exec(before) ?? [];
  const names = chain?.split(/\??\./) ?? [];
  const [name = '', owner] = names.toReversed();
  if (message === 'not a function' && chain) {
    const likely = owner && likelyCall(owner, name);
    const advice = likely && likely !== name ? ` Did you mean ${owner}.${likely}?` : '';
    return `${chain} is not a function.${advice}`;
  }
  if (message.endsWith(' of undefined') && name === 'enemy') {
    return `${chain} is undefined on a tick when the radar did not see it. Check it before you use it.`;
  }
  const [, unknown] = /^'(.+)' is not defined$/.exec(message) ?? [];
  const isOfBot = members.bot?.some((it) => it.name === unknown);
  return isOfBot ? `${message}. Did you mean bot.${unknown}?` : message;
}

interface Circumstances {
  /** As it ran. */
  code: string;
  exceeded: Limit | undefined;
  /** Its memory had run out. */
  full: boolean;
  /** To blame if no line of the script was running. */
  usualLine?: number | undefined;
}

export function faultOf(
  thrown: unknown,
  { code, exceeded, full, usualLine }: Circumstances,
): ScriptFault {
  const { name, message, stack } = Object(thrown) as Record<string, unknown>;
  const [, line = usualLine, column = 1] = firstPlaceInStack.exec(String(stack))?.map(Number) ?? [];
  if (exceeded === 'steps') return new ScriptFault(reasons.steps, line);
  if (exceeded) return new ScriptStall(reasons[exceeded], line);
  if (message === 'out of memory' || (full && !message)) {
    return new ScriptFault(reasons.memory, line);
  }
  if (message === 'stack overflow') return new ScriptFault(reasons.stack, line);
  // One that was thrown while the code ran, as by JSON.parse, names the calls under way.
  const isUnparsed = name === 'SyntaxError' && !String(stack).includes('(');
  const language = isUnparsed && languageOf(code);
  if (language) return new ScriptFault(wrongLanguage(language), line);
  const text = [...(code.split('\n')[(line ?? 0) - 1] ?? '')];
  const before = text.slice(0, column - 1).slice(-budget.logLineLength);
  const reason =
    typeof message === 'string'
      ? `${name}: ${explained(message, before.join(''))}`
      : `it threw ${JSON.stringify(thrown)}`;
  return new ScriptFault(reason.replace(/[\s\p{Cc}]+/gu, ' ').slice(0, budget.logLineLength), line);
}
