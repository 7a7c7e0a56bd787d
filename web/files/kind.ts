// Tells from its first characters what a file is, whatever it is called.

const howToRecord =
  'robocode -battle FILE.battle -nodisplay -recordXML OUT.xml records a battle as XML';

const unreadable: readonly (readonly [RegExp, string])[] = [
  [
    // Java's serialization starts AC ED 00 05, and Robocode usually puts that in a zip archive.
    /^\uFFFD\uFFFD\p{Cc}{2}|^PK\p{Cc}{2}[\s\S]{0,200}\.br/u,
    `This is Robocode’s binary record (.br), which only Robocode can read. Use an XML record: open it in Robocode and choose Battle > Export XML Record. Or ${howToRecord}.`,
  ],
  [/^PK\p{Cc}{2}/u, 'This is a zip archive. Unpack it, and use the .xml record or .csv log in it.'],
  [
    /^\s*\{[\s\S]*"type"\s*:\s*"\w+EventForObserver"|^\s*\{\s*"gameSetup"/,
    `This is a Tank Royale recording (.battle.gz), which Tanklab cannot read. Replay it in Tank Royale’s own GUI. Here, use a gun log (.csv) or a classic Robocode record: ${howToRecord}.`,
  ],
  [
    /^robocode\.battle/m,
    `This is Robocode’s set-up for a battle (.battle), not a record of one: ${howToRecord}.`,
  ],
];

/** How much of a file's start `kindOf` needs. */
export const headLength = 4096;

/** @throws an error for the user, if it is one of the games' files that Tanklab cannot read */
export function kindOf(head: string): 'xml' | 'json' | 'text' {
  if (/^\s*</.test(head)) return 'xml';
  const refusal = unreadable.find(([sign]) => sign.test(head.slice(0, headLength)));
  if (refusal) throw new Error(refusal[1]);
  return /^\s*\{/.test(head) ? 'json' : 'text';
}

export const notARecord = `This is not a classic Robocode battle record (.xml or .xml.gz): ${howToRecord}.`;
