import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { hoverTooltip } from '@codemirror/view';
import { handlers, juniorHandlers, type Members, robotClasses, types } from './api.ts';

const keywords = `boolean break class continue double else extends false final for if import int
  long new null private public return static this true void while`.split(/\s+/);

const nameOf = (member: string): string => member.replace(/\(.*/, '');
const entry = (table: Readonly<Record<string, Members>>, name = ''): Members | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

function baseOf(code: string): string | undefined {
  return /\bextends\s+(?:robocode\.)?(\w*Robot)\b/.exec(code)?.[1];
}

/** What can be written after `before`. A variable's type is that of its nearest declaration. */
function membersAfter(before: string, code: string): Members | undefined {
  const [dotted, owner] = /(\w*)\s*\.\s*$/.exec(before.slice(-200)) ?? [];
  if (!dotted || owner === 'this') return entry(robotClasses, baseOf(code));
  if (!owner) return undefined;
  const declaration = new RegExp(`\\b([A-Z]\\w*)\\s+${owner}\\b`, 'g');
  const [, type] = [...before.matchAll(declaration)].at(-1) ?? declaration.exec(code) ?? [];
  return entry(types, type ?? owner) ?? entry(robotClasses, type);
}

function optionOf([member, info]: [string, string]): Completion {
  const label = nameOf(member);
  if (label === member) return { label, info };
  const detail = member.slice(label.length);
  // Each parameter is a place to type over, and Tab goes to the next.
  return snippetCompletion(label + detail.replace(/\w+/g, '#{$&}'), { label, detail, info });
}

/** The handlers that the class does not have yet, each as a whole method. */
function handlerOptions(code: string, line: string): Completion[] {
  const base = baseOf(code);
  const start = /\bvoid\s+$/.test(line) ? '' : /\bpublic\s+$/.test(line) ? 'void ' : 'public void ';
  return Object.entries(base === 'JuniorRobot' ? juniorHandlers : base ? handlers : {})
    .filter(([member]) => !code.includes(`${nameOf(member)}(`))
    .map(([member, info]) =>
      snippetCompletion(`${start}${member} {\n\t#{}\n}`, { label: nameOf(member), info }),
    );
}

export function javaCompletion(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const { from, text } = context.matchBefore(/\w*/) ?? { from: pos, text: '' };
  const code = state.doc.toString();
  const before = code.slice(0, from);
  const dotted = before.endsWith('.');
  const { name } = syntaxTree(state).resolveInner(pos, -1);
  if (/Comment|String|TextBlock/.test(name) || /^\d/.test(text)) return null;
  if (!text && !dotted && !explicit) return null;
  const line = before.slice(state.doc.lineAt(from).from);
  const inClassBody = before.split('{').length - before.split('}').length === 1;
  const members = Object.entries(membersAfter(before, code) ?? {}).map(optionOf);
  if (dotted) return { from, options: members, validFor: /^\w*$/ };
  // A name is being made up, and Enter must not swap it for one of the API's.
  if (/\b(?:class|double|int|long|boolean|float|[A-Z]\w*)\s+$/.test(line) && !explicit) return null;
  const offered = inClassBody ? handlerOptions(code, line) : members;
  const taken = new Set(offered.map(({ label }) => label));
  const own = (before + code.slice(pos)).replace(/\/\/.*|\/\*[\s\S]*?\*\/|"[^"\n]*"/g, ' ');
  const known = [...keywords, ...Object.keys({ ...types, ...robotClasses })];
  const words = [...new Set([...(own.match(/\b[A-Za-z_]\w*/g) ?? []), ...known])];
  const others = words.filter((it) => !taken.has(it)).map((label) => ({ label, boost: -1 }));
  return { from, options: [...offered, ...others], validFor: /^\w*$/ };
}

/** The line of help for the member under the pointer. */
export const javaHelp = hoverTooltip(({ state }, pos) => {
  const word = state.wordAt(pos);
  if (!word || /Comment|String/.test(syntaxTree(state).resolveInner(pos).name)) return null;
  const code = state.doc.toString();
  const members = { ...handlers, ...membersAfter(code.slice(0, word.from), code) };
  const name = code.slice(word.from, word.to);
  const [, help] = Object.entries(members).find(([member]) => nameOf(member) === name) ?? [];
  if (!help) return null;
  const dom = Object.assign(document.createElement('p'), {
    className: 'cm-help',
    textContent: help,
  });
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
});
