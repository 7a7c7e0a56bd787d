import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createBattle, parseScene } from '../../../web/index.ts';
import { ranking } from '../../../web/panels/stats/ranking.ts';
import { decodeLink, encodeLink } from '../../../web/scene/link.ts';
import { playthroughOf } from '../../../web/scene/playthrough.ts';
import { study } from '../recorded/study.ts';
import { reader } from '../state/reader.ts';

const roamer = { movement: { type: 'random' }, gun: { type: 'linear' } };
const small = { version: 1, mode: 'battle', arena: { width: 400, height: 400 } };
const crowd = (more = {}) => parseScene({ ...small, bots: Array(40).fill(roamer), ...more });

async function battleOf(scene) {
  const battle = await createBattle(scene);
  onTestFinished(() => battle.dispose());
  return battle;
}

/** The least distance between two of them, along x or y. */
const closest = (bots) =>
  Math.min(
    ...bots.flatMap((a, at) =>
      bots.slice(at + 1).map((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y))),
    ),
  );

const grid = (across, gap, from) =>
  Array.from({ length: across ** 2 }, (_, at) => ({
    start: { x: from + gap * (at % across), y: from + gap * Math.floor(at / across) },
  }));

test('40 bots start apart in the smallest arena, whatever the seed', async () => {
  for (let seed = 1; seed <= 20; seed++) {
    expect(closest((await battleOf(crowd({ seed }))).state.bots)).toBeGreaterThanOrEqual(36);
  }
});

test('when starts fill the middle the rest go by the walls, and with no room there they are refused', async () => {
  const { state } = await battleOf(crowd({ bots: [...grid(5, 66, 68), roamer, roamer] }));
  expect(closest(state.bots)).toBeGreaterThanOrEqual(36);
  expect(() => crowd({ bots: [...grid(6, 64, 40), roamer] })).toThrow(
    'bots[36].start finds no room among the other starts',
  );
  expect(crowd({ bots: grid(6, 64, 40) }).bots).toHaveLength(36);
});

test.each(['classic', 'tank-royale'])(
  'a %s round of 40 ends, and the last bots are seen and score',
  async (rules) => {
    const battle = await battleOf(crowd({ rules }));
    const seen = new Set();
    while (battle.summary.rounds === 0) {
      battle.step(battle.state.tick < 30 ? 1 : 100);
      for (const { scanned } of battle.state.bots) for (const bot of scanned) seen.add(bot);
    }
    expect(seen).toContain(39);
    expect(battle.summary.bots.slice(32).every(({ score }) => score > 0)).toBe(true);
  },
);

test('a crowd rewinds to the same tick, goes into a link, and is ranked by score', async () => {
  const scene = crowd();
  const { player, battle } = await reader(scene);
  await player.seek(300);
  const { bots } = battle.frame;
  await player.seek(420);
  await player.seek(300);
  expect(battle.frame.bots).toEqual(bots);
  expect((await decodeLink(encodeLink(playthroughOf(scene)))).scene).toEqual(scene);
  const scores = ranking(scene, battle.frame).map(({ bot }) => bots[bot].tally.score);
  expect(scores[0]).toBeGreaterThan(scores[39]);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});

test('a record of eleven robots opens', async () => {
  const view = await study(
    readFileSync(new URL('../../fixtures/crowd/eleven.xml.gz', import.meta.url)),
  );
  expect(view.battle.bots).toHaveLength(11);
  expect(view.battle.bots.some((_, bot) => view.totalsOf(bot).hits > 0)).toBe(true);
});
