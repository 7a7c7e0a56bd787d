// How a listing is called. What the reader chooses is a comment under their code, so Undo, links
// and files all carry it, and no line moves.

/** The tutorial's comes first. Both tanks that call a listing number them in this order. */
export const conventions = [
  'radians from east',
  'degrees from east',
  'radians from north',
  'degrees from north',
] as const;

export interface ListingOptions {
  /** Its place in `conventions`, or -1 to have it worked out. */
  convention: number;
  margin: number;
}

/** The smallest arena still has a safe rectangle with the largest. */
export const margins = { usual: 30, most: 190 };

const comment = /^\/\/ Tanklab: (.*)$\r?\n?/m;

export function optionsOf(text: string): ListingOptions {
  const [, said = ''] = comment.exec(text) ?? [];
  const [, margin = margins.usual] = /margin (\d+)/.exec(said) ?? [];
  return {
    convention: conventions.findIndex((it) => said.includes(it)),
    margin: Math.min(Number(margin), margins.most),
  };
}

export function withOptions(text: string, { convention, margin }: ListingOptions): string {
  const said = [conventions[convention], margin !== margins.usual && `margin ${margin}`];
  const words = said.filter(Boolean).join(', ');
  const line = words && `// Tanklab: ${words}\n`;
  if (comment.test(text)) return text.replace(comment, line);
  return text + (line && !text.endsWith('\n') ? '\n' : '') + line;
}

/** What a listing was asked on one tick, and what it answered. Headings are the engine's radians. */
export interface ListingCall {
  desired: number;
  heading: number;
  convention: number;
  /** Whether its answers fitted no convention better than the others. */
  isAssumed: boolean;
  /** How far from the safe rectangle's edge it begins to turn. 0 if it never does. */
  lookahead: number;
  margin: number;
}

/** @param report as the tanks give it */
export function callOf(report: readonly number[]): ListingCall {
  const [desired = 0, heading = 0, convention = 0, assumed, lookahead = 0, margin = 0] = report;
  return { desired, heading, convention, isAssumed: assumed === 1, lookahead, margin };
}
