// What the three inspectors show a reader, tick after tick, and a way to hold them to it.
import { expect } from 'vitest';
import { distance, turnBetween } from '../../../../web/arena/geometry.ts';
import { pathList } from '../../../../web/panels/dodge/path-list.ts';
import { sentence as dodgeSentence } from '../../../../web/panels/dodge/summary.ts';
import { whyHeading } from '../../../../web/panels/heading/why-heading.ts';
import { stageSentence } from '../../../../web/panels/shot/sentence.ts';
import { contextOf, sentence as shotSentence } from '../../../../web/panels/shot/summary.ts';
import { dodgeOf, dodgerOf } from '../../../../web/state/explained-dodge.ts';

function markupOf(part) {
  if (Array.isArray(part)) return part.map(markupOf).join('');
  if (part?.strings) return part.strings.map((it, at) => it + markupOf(part.values[at])).join('');
  return ['string', 'number'].includes(typeof part) ? String(part) : '';
}

const withoutTags = (markup) => markup.replace(/<[^>]*>/g, '');
export const textOf = (part) => withoutTags(markupOf(part));

/** Each term of a description list, with its value. */
export const rowsOf = (part) =>
  [...markupOf(part).matchAll(/<dt>(.*?)<\/dt>\s*<dd>(.*?)<\/dd>/gs)].map(([, ...cells]) =>
    cells.map(withoutTags),
  );

function momentOf(state) {
  const { session } = state.player;
  const { tick, frame, scene } = session;
  const shot = state.shot.current;
  return {
    tick,
    frame,
    scene,
    events: session.events(tick, tick),
    heading: {
      bot: state.view.selected,
      text: textOf(whyHeading.sentence(state)),
      readings: Object.fromEntries(rowsOf(whyHeading.details(state))),
    },
    shot: {
      bot: state.shot.shooter,
      text: shotSentence(state),
      stageText: shot && stageSentence(shot, contextOf(state, shot)),
      report: shot?.report,
      melee: state.shot.melee,
      fireTick: state.shot.picked?.fireTick ?? tick + 1,
    },
    dodge: {
      bot: dodgerOf(state),
      text: dodgeSentence(state),
      rows: rowsOf(pathList(state)),
      report: dodgeOf(state),
    },
  };
}

/** Reads the inspectors on this tick, and steps on as a reader does. */
export function watch(state, ticks) {
  return Array.from({ length: ticks }, () => {
    const moment = momentOf(state);
    state.player.session.step();
    state.player.moved();
    return moment;
  });
}

/** One inspector on one of those ticks, with its bot then and on each later tick of the round. */
export function sightOf(moments, at, inspector) {
  const now = moments[at];
  const { bot } = now[inspector];
  const later = moments.slice(at).filter(({ frame }) => frame.round === now.frame.round);
  const selves = later.map(({ frame }) => frame.bots[bot]);
  const befalls = ({ kind, bot: by, other }) =>
    ['ram', 'death', 'wall'].includes(kind) && (by === bot || other === bot);
  // Tank Royale reports no wall hit straight after another.
  const { width, height } = now.scene.arena;
  const onWall = ({ x, y }) => Math.min(x, y, width - x, height - y) < 18.001;
  const isStopped = ({ energy, motion }) =>
    energy <= 0 || (motion.speed === 0 && onWall(motion.position));
  // In practice, hits can disable a bot for the rest of the tick on which its energy is refilled.
  const wasRefilled = (ahead) => selves[ahead].energy > selves[ahead - 1].energy + 50;
  const upset = later.findIndex(
    ({ events }, ahead) =>
      ahead > 0 && (events.some(befalls) || isStopped(selves[ahead]) || wasRefilled(ahead)),
  );
  // A Tank Royale bot gives no order on a round's first tick, as its reading says.
  const ordersCount = now.scene.rules === 'classic' || now.frame.roundTick > 0;
  return {
    ...now,
    ...now[inspector],
    settings: now.scene.bots[bot],
    self: selves[0],
    before: moments[at - 1],
    earlier: moments.slice(1, at),
    later,
    next: moments[at + 1],
    /** Its motion on this tick and each one after, for as long as only its own orders move it. */
    motions: selves
      .slice(0, ordersCount ? (upset < 0 ? undefined : upset) : 1)
      .map((it) => it.motion),
  };
}

/** Runs a check, and if it fails, says on which tick and about what. */
export function about({ tick, bot }, what, run) {
  try {
    run();
  } catch (cause) {
    throw new Error(`Tick ${tick}, bot ${bot}, ${what}: ${cause.message}`, { cause });
  }
}

/**
 * Holds each sentence of a text to the claims that it makes. A claim is a pattern, and a check that
 * gets what the pattern captured. A sentence that makes no known claim fails.
 */
export function check(text, claims, sight, tried) {
  for (const sentence of text.trim().split(/(?<=\.) (?=\S)/)) {
    const made = claims.filter(([pattern]) => pattern.test(sentence));
    about(sight, `“${sentence}”`, () => {
      expect(made.length, 'claims that this test knows').toBeGreaterThan(0);
      for (const [pattern, holds] of made) {
        holds(sight, ...pattern.exec(sentence).slice(1));
        tried.add(pattern);
      }
    });
  }
}

export const numberIn = (text) => Number(text.replace('−', '-').replaceAll(',', ''));
export const degreesBetween = (from, to) => (turnBetween(from, to) * 180) / Math.PI;
export const gapBetween = (one, other) => distance(one.position, other.position);
export const expectNear = (value, expected, tolerance) =>
  expect(Math.abs(value - expected), `${value} against ${expected}`).toBeLessThanOrEqual(tolerance);

/** What any of the inspectors may say. */
export const commonClaims = [
  [/^It is out of this round/, ({ self }) => expect(self.alive).toBe(false)],
  [/^The round is over/, ({ frame, next }) => expect(next.frame.round).toBe(frame.round + 1)],
  [
    /^It has no energy left/,
    ({ bot, self, next }) => {
      const after = next.frame.bots[bot];
      expect([self.energy, after.tally.shots]).toEqual([0, self.tally.shots]);
      if (after.energy === 0)
        expect(Math.abs(after.motion.speed)).toBeLessThanOrEqual(Math.abs(self.motion.speed));
    },
  ],
  [/^Its radar has no enemy in sight/, ({ self }) => expect(self.target).toBe(-1)],
];
