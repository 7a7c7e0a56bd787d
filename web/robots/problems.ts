// Reads the compiler's problems, and puts plainer ones in place of those that mislead.
import { howToUse, languageOf } from '../files/language.ts';
import type { Problem } from './built.ts';
import { textOf } from './pack.ts';

/** What a web page or a word processor puts in place of plain characters. */
const pasted: [RegExp, string][] = [
  [/^[“”„‘’]/, 'Java does not allow a curly quote. Type a straight one.'],
  [/^[–—−]/, 'Java does not allow this dash. Type a plain minus.'],
  [
    /^[\u00a0\u2002-\u200a\u202f\u3000]/,
    'This is a special space, which Java does not allow. Type a plain one.',
  ],
  [/^\u200b/, 'There is an invisible character here, which Java does not allow. Delete it.'],
];

const commentOrLiteral =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

type Finding = Pick<Problem, 'from' | 'to' | 'message'>;

/** A name may hold an invisible character, so names are passed over. */
const pastedIn = (code: string): Finding[] =>
  [...code.matchAll(/(?<!\w(?=\u200b))[\u0080-\uffff]+/g)].flatMap(({ 0: match, index: from }) => {
    const message = pasted.find(([start]) => start.test(match))?.[1];
    return message ? [{ from, to: from + match.length, message }] : [];
  });

/** ECJ takes a member after the end of the class for a program with no class, and blames line 1. */
function strayIn(code: string): Finding[] {
  const message =
    'This is outside the class. Move it inside, or remove a } that ends the class too early.';
  let [braces, brackets] = [0, 0];
  let afterType: number | undefined;
  let stray: Finding | undefined;
  for (const { 0: mark, index } of code.matchAll(/[{}();]/g)) {
    brackets += Number(mark === '(') - Number(mark === ')');
    if (brackets > 0 || mark === ')') continue;
    if (braces === 0 && afterType !== undefined && !stray) {
      const head = code.slice(afterType, index).trim();
      const from = code.indexOf(head, afterType);
      if (head && !/\b(class|interface|enum|record)\b/.test(head))
        stray = { from, to: from + head.length, message };
      afterType = index + 1;
    }
    braces += Number(mark === '{') - Number(mark === '}');
    if (braces === 0 && mark === '}') afterType = index + 1;
  }
  // If braces do not pair up, ECJ finds the place.
  return stray && braces === 0 ? [stray] : [];
}

const mostCauses = 100;

/** Java with odd names can look like C#, but no other language has these. */
const onlyJava =
  /^[ \t]*(?:package|import) [\w.* ]+;|\b(?:extends|boolean|final) |\bMath\.[a-z]+\(/m;

const isScript =
  'This looks like JavaScript or TypeScript, not Java. In the playground, set a bot’s Movement or Gun to Your own code, and paste it there.';

function otherLanguage(code: string): Finding | undefined {
  const language = languageOf(code);
  const message = language
    ? language !== 'Java' &&
      !onlyJava.test(code) &&
      `This looks like ${language}, not Java. ${howToUse(language)}`
    : /^[ \t]*(?:export )?function \w+ ?\(/m.test(code) && !/\bclass\b/.test(code) && isScript;
  if (!message) return undefined;
  const from = code.search(/\S/);
  const to = from + (code.slice(from).match(/.*/)?.[0].trimEnd().length ?? 0);
  return { from, to, message };
}

function causesIn(file: string, text: string): Problem[] {
  const code = text.replace(commentOrLiteral, (it) => it.replace(/./g, ' '));
  const other = otherLanguage(code);
  return (other ? [other] : [...pastedIn(code), ...strayIn(code)])
    .slice(0, mostCauses)
    .map((finding) => ({
      file,
      line: text.slice(0, finding.from).split(/\r\n?|\n/).length,
      severity: 'error',
      ...finding,
    }));
}

function problemOf(fields: Uint8Array): Problem {
  const [line, from, to, severity, file = '', ...message] = textOf(fields).split('\n');
  const start = Math.max(0, Number(from));
  return {
    file,
    line: Math.max(1, Number(line)),
    from: start,
    to: Math.max(start, Number(to)),
    severity: severity as Problem['severity'],
    message: message.join('\n'),
  };
}

/** @param answers the fields of each problem, as Entry.java writes them */
export function problemsOf(answers: Uint8Array[], files: Record<string, string>): Problem[] {
  const problems = answers.map(problemOf);
  return [...new Set(problems.map(({ file }) => file))].flatMap((file) => {
    const own = problems.filter((it) => it.file === file);
    const causes = own.some(({ severity }) => severity === 'error')
      ? causesIn(file, files[file] ?? '')
      : [];
    return causes.length > 0 ? causes : own;
  });
}
