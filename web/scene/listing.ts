// A listing is code that defines a tutorial's smoothHeading, and nothing that drives a tank with it.
import type { Bot } from './schema.ts';

/** The main class of a listing in Java, which is added when it is compiled. */
export const listingTank = 'ListingTank';

const commentOrText =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|`[^`]*`|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;

/** With spaces for its comments and strings, so that everything else stays where it is. */
export const codeOnly = (text: string): string =>
  text.replace(commentOrText, (it) => it.replace(/./g, ' '));

export function isListing(text: string): boolean {
  const code = text.includes('smoothHeading') ? codeOnly(text) : '';
  return /\bsmoothHeading\s*[(=:]/.test(code) && !/\btick\b/.test(code);
}

/** It is asked on every frame. */
const known = new WeakMap<object, boolean>();

export function runsListing(bot: Bot | undefined): boolean {
  if (bot?.robot) return bot.robot.main.split('.').at(-1) === listingTank;
  if (bot?.movement.type !== 'script') return false;
  const { movement } = bot;
  const answer = known.get(movement) ?? isListing(movement.source);
  known.set(movement, answer);
  return answer;
}
