// Tells source code in the games' other languages from JavaScript.

export type Language = 'Java' | 'C#' | 'Python';

/** Any of these at the start of a line. None of them can start a line of JavaScript. */
const lineStarting = (...signs: RegExp[]): RegExp =>
  new RegExp(`^[ \\t]*(?:${signs.map(({ source }) => source).join('|')})`, 'm');

/** A text is in the first language whose sign it shows. C# goes first, as it shares much with Java. */
const signs: [Language, RegExp][] = [
  [
    'C#',
    lineStarting(
      /using (?:static )?[A-Z][\w.]* ?;/,
      /namespace [A-Z][\w.]*\s*[{;]/,
      /(?:(?:public|internal|sealed) )*class \w+ ?: ?[A-Z]/,
      /(?:public|protected) override /,
      /(?:(?:public|private|static) )*(?:(?:const|readonly) (?:double|float|int) \w|bool \w+ ?\(|(?:double|float) SmoothHeading ?\()/,
      /(?:(?:public|private|static) )+void [A-Z]\w* ?\(/,
    ),
  ],
  [
    'Java',
    lineStarting(
      /package [\w.]+ ?;/,
      /import (?:static )?\w+\.[\w.]+\*? ?;/,
      /@Override\b/,
      /(?:public|private|protected|final|abstract) [\w<][\w<>[\], ]{0,100} \w+\s{0,20}(?:[({=;]|$)/,
      /(?:static )?(?:void \w+ ?\([\w ,[\]]{0,100}\)\s{0,20}\{|(?:double|int|float|long|boolean) \w+ ?[(=;])/,
    ),
  ],
  [
    'Python',
    lineStarting(
      /(?:async )?def \w+ ?\(/,
      /class \w+(?:\([\w., ]*\))?:[ \t]*$/,
      /from [\w.]+ import /,
      /import [\w.]+(?: as \w+)?[ \t]*$/,
      /(?:if|elif|while|for) [^{};\n]{1,200}:[ \t]*$/,
    ),
  ],
];

const blockCommentsAndTemplates = /\/\*[\s\S]*?(?:\*\/|$)|`[^`]*`/g;

/** TypeScript's classes have Java's modifiers, but its types follow a colon. */
const typeScript =
  /[\w)]\??: (?:number|boolean|void)\b|^[ \t]*export (?:class|function|const|default) /m;

/** Nothing for JavaScript and TypeScript, and for text that shows no clear sign. */
export function languageOf(text: string): Language | undefined {
  // A script may quote the Java that it was ported from.
  const code = text.replace(blockCommentsAndTemplates, '');
  if (typeScript.test(code.replace(/(?:\/\/|# ).*/g, ''))) return undefined;
  return signs.find(([, sign]) => sign.test(code))?.[0];
}

/** For the languages that Tanklab writes, and does not run. */
export const howToUse = (language: string): string =>
  `Tanklab cannot run ${language}. In the playground, Export code downloads a Tank Royale bot in ${language}, or just its wall smoothing. Run your bot in Tank Royale, and see it here with File → Watch a game.`;
