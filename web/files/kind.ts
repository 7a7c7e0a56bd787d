// Tells from its first characters what a file is, whatever it is called.
import { howToUse, type Language, languageOf } from './language.ts';
import { loadPart } from './own-parts.ts';

interface Kind {
  /** Completes "This is …". */
  name: string;
  sign: Pick<RegExp, 'test'>;
  /** What to do with one, where it cannot be read. */
  advice?: string;
}

const howToRecord = 'robocode -battle FILE.battle -nodisplay -record OUT.br records a battle.';
const howToOpenABattle = 'The playground opens it, and tanklab import makes a gun log of it.';
const howToUnfence =
  'Delete the two lines of the fence and all that is outside them, and save it again.';
export const howToStudyABot =
  'Tanklab runs only Java robots for classic Robocode. To study another bot, record a battle of it in its own game, and open that record. For Tank Royale, File → Watch a game shows it live.';
export const howToRunARobot =
  'If it is a robot for classic Robocode, the playground opens it, and tanklab battle plays it.';

const jsonWithKey = (...keys: string[]): RegExp =>
  new RegExp(`^\\s*\\{(?:.*[{,])?\\s*"(?:${keys.join('|')})"\\s*:`, 's');

/** A row of numbers. The title above a table may look like a line of code. */
const tableRow = /^"?\d+"?[,;\t] ?"?\d/m;

const sourceIn = (language: Language): Kind => ({
  name: `${language} source code`,
  sign: { test: (head) => languageOf(head) === language && !tableRow.test(head) },
  advice: language === 'Java' ? howToRunARobot : howToUse(language),
});

/** A file is of the first kind whose sign it shows. */
const kinds = {
  'binary-record': {
    name: 'a classic Robocode battle record (.br)',
    // Java's serialization starts AC ED 00 05, and then names the class of its first object.
    sign: /^\uFFFD{2}\p{Cc}{2}sr.{2}[\w.]*\.BattleRecordInfo/su,
    advice: howToOpenABattle,
  },
  'java-data': {
    name: 'data that a Java program saved',
    sign: /^\uFFFD{2}\p{Cc}{2}/u,
    advice: howToRecord,
  },
  'java-class': {
    name: 'compiled Java (.class)',
    // CA FE BA BE, and then its version.
    sign: /^\uFFFD{4}\0/,
    advice: howToRunARobot,
  },
  record: {
    name: 'a classic Robocode battle record',
    sign: /^\s*(<[?!].*)?<record\b/s,
    advice: howToOpenABattle,
  },
  binary: { name: 'a file that is not text', sign: /\0|^%PDF/ },
  markup: { name: 'a web page or other XML', sign: /^\s*<[?!\w]/ },
  tournament: {
    name: 'a tournament',
    sign: /^\s*\{\s*"(tournament|entries)"\s*:/,
    advice: 'The Tournament page opens it, and tanklab tournament plays it again.',
  },
  exercise: {
    name: 'an exercise',
    sign: jsonWithKey('exercise'),
    advice: 'The playground opens it, and tanklab check judges answers to it.',
  },
  replay: {
    name: 'a Tank Royale replay',
    sign: jsonWithKey('gameSetup', 'participants', 'botStates', 'roundNumber'),
    advice: howToOpenABattle,
  },
  trace: {
    name: 'a trace',
    sign: jsonWithKey('commands', 'scanned'),
    advice: 'tanklab replay plays it.',
  },
  'my-scenes': {
    name: 'a copy of My scenes',
    sign: jsonWithKey('myScenes'),
    advice: 'The playground restores it.',
  },
  scene: {
    name: 'a scene',
    sign: /^\s*\{(?=.*"version"\s*:)(?=.*"bots"\s*:)/s,
    advice: 'The playground opens it, and tanklab run plays it. Its --trace writes a trace.',
  },
  'bot-description': {
    name: 'the file that describes a Tank Royale bot or team',
    sign: jsonWithKey('authors', 'teamMembers', 'programmingLang'),
    advice: howToStudyABot,
  },
  // Perhaps after comments, which its reader then points out.
  json: { name: 'JSON', sign: /^(\s|\/\/.*[\r\n]|\/\*([^*]|\*(?!\/))*\*\/)*(\{|\[\s*[[{"\d\]])/ },
  'fenced-scene': {
    name: 'Markdown with a scene inside a code fence',
    sign: /^[ \t]*(```|~~~)\w*\s*\{(?=[^`]*"version")[^`]*"bots"/m,
    advice: howToUnfence,
  },
  markdown: {
    name: 'Markdown with a code fence',
    sign: /^[ \t]*```/m,
    advice: howToUnfence,
  },
  java: sourceIn('Java'),
  'c-sharp': sourceIn('C#'),
  python: sourceIn('Python'),
  javascript: {
    name: 'JavaScript source code',
    sign: /^((export )?(async )?function \w+ ?\(|(export )?(const|let) \w+ ?=|import .* from ['"])/m,
    advice:
      'If it is a Tanklab script, set a bot’s Movement or Gun to Your own code, and paste it there.',
  },
  'robot-properties': {
    name: 'the file that describes a Robocode robot or team',
    sign: /^(robot\.classname|team\.members) ?=/m,
    advice: 'Choose the robot’s .java file, its folder or its jar.',
  },
  results: {
    name: 'Robocode’s table of results',
    sign: /^Results for \d+ round/,
    advice: `It holds no turns: ${howToRecord}`,
  },
  'battle-setup': {
    name: 'Robocode’s set-up for a battle (.battle)',
    sign: /^[ \t]*robocode\.battle/im,
    advice: `The playground opens it, and tanklab battle plays it. It holds no turns: ${howToRecord}`,
  },
  'csv-record': {
    name: 'Robocode’s CSV record',
    sign: /^"?version"?[,;\t]"?battleId/,
    advice: `Use a .br or an XML record: ${howToRecord}`,
  },
  'gun-log': {
    name: 'a gun log',
    sign: /enemy[\s_-]?heading/i,
    advice: 'The playground opens it, and tanklab aim aims its shots again.',
  },
  empty: { name: 'an empty file', sign: /^\s{0,1000}$/ },
  text: { name: 'some other text', sign: /^/ },
} satisfies Record<string, Kind>;

export type FileKind = keyof typeof kinds;

/** How much of a file's start `kindOf` needs. */
export const headBytes = 8192;

export function kindOf(head: string): FileKind {
  return (Object.keys(kinds) as FileKind[]).find((kind) => kinds[kind].sign.test(head)) ?? 'text';
}

/** The refusal of a file that is not of the `wanted` kind, such as "a scene". */
export async function wrongKind(kind: FileKind, head: Uint8Array, wanted: string): Promise<Error> {
  const { name, advice = '' }: Kind = kinds[kind];
  if (kind !== 'binary') return new Error(`This is ${name}, not ${wanted}. ${advice}`.trim());
  const { filetypename } = await loadPart(import('magic-bytes.js'));
  // The library takes any file that starts with a brace for JSON.
  const format = filetypename(head).find((it) => it.toLowerCase() !== 'json');
  return new Error(
    format
      ? `This is a file in the ${format.toUpperCase()} format, not ${wanted}.`
      : `This is not ${wanted}: it is not text in UTF-8, or in UTF-16 with a byte-order mark.`,
  );
}
