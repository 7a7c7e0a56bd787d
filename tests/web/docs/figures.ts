// The lessons' figures, read from their Markdown, and played on the engine as the page plays them.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Session } from '../../../web/engine/session.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { parseScene } from '../../../web/scene/parse.ts';

export const lessons = new URL('../../../docs/lessons/', import.meta.url);
/** Those that have scenes of their own. `first-robot` comes before them. */
export const chapters = ['moving', 'walls', 'seeing', 'aiming', 'clustering', 'surfing', 'melee'];
export const gallery = '../gallery';

const read = (path: string) => readFileSync(new URL(path, lessons), 'utf8');

export function figuresOf(chapter: string): Record<string, string>[] {
  return [
    ...read(`${chapter}.md`).matchAll(/<tank-lab (?!exercise=)([^>]*)>(.*?)<\/tank-lab>/g),
  ].map(([, attributes, fallback]) => ({
    ...Object.fromEntries(
      [...attributes.matchAll(/([\w-]+)(?:="(.*?)")?/g)].map(([, name, text]) => [
        name,
        text ?? '',
      ]),
    ),
    fallback,
  }));
}

/** The paragraph that leads to a figure. */
export function proseBefore(chapter: string, src: string) {
  const paragraphs = read(`${chapter}.md`).split('\n\n');
  return paragraphs[paragraphs.findIndex((it) => it.includes(`src="${src}"`)) - 1];
}

/** Settings are named as in `controls`: `walls.margin` is the first bot's, `2:gun.k` the second's. */
export function withSettings(opening, settings: Record<string, unknown>) {
  return Object.entries(settings).reduce((scene, [name, value]) => {
    const [keys, bot = '1'] = name.split(':').reverse();
    const path = keys in scene ? [keys] : ['bots', Number(bot) - 1, ...keys.split('.')];
    return editScene(scene, path, value);
  }, opening);
}

export const sceneOf = (src: string, settings = {}) =>
  withSettings(parseScene(JSON.parse(read(src.replace('lessons/', '')))), settings);

export async function sessionOf(scene) {
  const session = await Session.create(scene);
  onTestFinished(() => session.dispose());
  return session;
}

export function chapter(name: string) {
  const prose = read(`${name}.md`)
    .replace(/\]\(.*?\)|<[^>]*>|[[*_]/g, '')
    .replace(/\s+/g, ' ');
  return {
    /** A test that is named by the chapter's own words, and fails if they are no longer there. */
    claim(words: string, check: () => unknown) {
      test(words, async () => {
        expect(prose.includes(words), 'the chapter says so').toBe(true);
        await check();
      });
    },

    /** A figure as it opens, after the reader has changed these settings. */
    async open(scene: string, settings = {}) {
      const figure = figuresOf(name).find(({ src }) =>
        src.endsWith(`scenes/${basename(name)}/${scene}.json`),
      );
      const session = await sessionOf(sceneOf(figure.src, settings));
      session.seek(Number(figure.tick ?? 0));
      return session;
    },
  };
}

/** What `read` gives on each of the next so many ticks. */
export function watch<Value>(session: Session, ticks: number, read: (session: Session) => Value) {
  return Array.from({ length: ticks }, () => {
    session.step();
    return read(session);
  });
}

/** On each of the next so many ticks, the age of the first bot's oldest scan. */
export function oldestScans(session: Session, ticks: number) {
  return watch(session, ticks, ({ tick, frame }) =>
    Math.max(0, ...frame.bots[0].radar.contacts.map((contact) => tick - contact.tick)),
  );
}

export function after(session: Session, ticks: number) {
  session.step(ticks);
  return session;
}

export const totals = (session: Session, bot = 0) => session.summary.bots[bot];
export const steering = (session: Session, bot = 0) => session.frame.bots[bot].steering;
export const degrees = (radians: number) => (radians * 180) / Math.PI;
export const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** As the figure shows it: bullets still in the air do not count. */
export function hitRate(session: Session, bot = 1) {
  const { hits } = totals(session, bot);
  return hits / (hits + misses(session, bot));
}

export function misses(session: Session, bot = 1) {
  const { hits, shots } = totals(session, bot);
  return shots - hits - session.state.bullets.filter(({ owner }) => owner === bot).length;
}

export function expectWithin(value: number, low: number, high: number) {
  expect(value).toBeGreaterThanOrEqual(low);
  expect(value).toBeLessThanOrEqual(high);
}
