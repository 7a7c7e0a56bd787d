// Tells from its first characters what a file is, whatever it is called.
import { loadPart } from './own-parts.ts';

interface Kind {
  /** Completes "This is …". */
  name: string;
  sign: RegExp;
  /** What to do with one, where it cannot be read. */
  advice?: string;
}

export const howToRecord =
  'robocode -battle FILE.battle -nodisplay -recordXML OUT.xml records a battle as XML.';

const jsonWithKey = (...keys: string[]): RegExp =>
  new RegExp(`^\\s*\\{(?:.*[{,])?\\s*"(?:${keys.join('|')})"\\s*:`, 's');

/** A file is of the first kind whose sign it shows. */
const kinds = {
  'binary-record': {
    name: 'Robocode’s binary record (.br)',
    // Java's serialization starts AC ED 00 05.
    sign: /^\uFFFD\uFFFD\p{Cc}{2}/u,
    advice: `Only Robocode can read it: open it there, and choose Battle > Export XML Record. Or ${howToRecord}`,
  },
  record: {
    name: 'a classic Robocode battle record',
    sign: /^\s*(<[?!].*)?<record\b/s,
    advice: 'The playground opens it, and tanklab import makes a gun log of it.',
  },
  binary: { name: 'a file that is not text', sign: /\0|^%PDF/ },
  markup: { name: 'a web page or other XML', sign: /^\s*<[?!\w]/ },
  replay: {
    name: 'a Tank Royale replay',
    sign: jsonWithKey('gameSetup', 'participants', 'botStates', 'roundNumber'),
    advice: 'The playground opens it, and tanklab import makes a gun log of it.',
  },
  trace: {
    name: 'a trace',
    sign: jsonWithKey('commands', 'inactivityTime', 'scanned'),
    advice: 'tanklab replay plays it.',
  },
  scene: {
    name: 'a scene',
    sign: /^\s*\{(?=.*"version"\s*:)(?=.*"bots"\s*:)/s,
    advice: 'The playground opens it, and tanklab run plays it. Its --trace writes a trace.',
  },
  json: { name: 'JSON', sign: /^\s*(\{|\[\s*[[{"\d\]]|\/[/*])/ },
  'battle-setup': {
    name: 'Robocode’s set-up for a battle (.battle)',
    sign: /^robocode\.battle/m,
    advice: `It holds no turns: ${howToRecord}`,
  },
  'csv-record': {
    name: 'Robocode’s CSV record',
    sign: /^"?version"?[,;\t]"?battleId/,
    advice: `Use an XML record: ${howToRecord}`,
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
