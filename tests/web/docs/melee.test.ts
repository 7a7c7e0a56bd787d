import { expect } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { Comparison } from '../../../web/experiments/comparison.ts';
import { parseExperiment } from '../../../web/experiments/experiment.ts';
import { metrics } from '../../../web/experiments/metrics.ts';
import { readyExperiments } from '../../../web/experiments/ready.ts';
import { after, chapter, oldestScans, totals, watch } from './figures.ts';

const { claim, open } = chapter('melee');
const violet = ({ state }) => state.bots[0];
const fromWall = ({ x, y }) => Math.min(x, y, 800 - x, 600 - y);

claim('is dead within 100 ticks. Teal does nothing cleverer than to sit in a corner', async () => {
  const session = await open('middle');
  session.seek(100);
  expect(session.state.bots.slice(0, 2)).toMatchObject([{ alive: false }, { energy: 100 }]);
});

claim(
  'Violet has no gun here, and still scores. But damage earns more, so it comes last',
  async () => {
    const session = await open('survival');
    const { survival, bulletDamage } = session.frame.bots[0].tally.points;
    expect([survival > 0, survival % 50, bulletDamage]).toEqual([true, 0, 0]);
    const [own, ...others] = session.summary.bots.map(({ score }) => score);
    expect(own).toBeLessThan(Math.min(...others));
  },
);

claim('push = strength / distance²', async () => {
  const session = await open('pushes');
  const { x, y } = violet(session);
  for (const { bot, source, force } of session.frame.bots[0].field.pushes) {
    const hundreds = Math.hypot(source.x - x, source.y - y) / 100;
    expect(Math.hypot(force.x, force.y) * hundreds ** 2).toBeCloseTo(bot < 0 ? 0.2 : 1);
  }
});

claim('Where the pushes cancel, Violet comes to rest', async () => {
  const speeds = watch(after(await open('stall'), 40), 70, (it) => Math.abs(violet(it).speed));
  expect(Math.max(...speeds)).toBeLessThan(1);
});

claim('It scores a ring of 24 points', async () => {
  expect((await open('risk')).frame.bots[0].field.candidates).toHaveLength(24);
});

claim('so it never stops', async () => {
  expect(totals(after(await open('risk'), 600)).meanSpeed).toBeGreaterThan(4);
});

claim('Minimum risk takes over a quarter', async () => {
  const comparison = new Comparison(parseExperiment(readyExperiments.melee.experiment));
  const { scene, bot } = comparison.match({ variant: 1, opponent: 'melee', seed: 1 });
  const { bots } = await runBattle(scene, { rounds: 30 });
  expect(metrics['score-share'].measure(bots[bot], bots)).toBeGreaterThan(1 / 4);
});

claim('Choose Weakest, and two hits finish it', async () => {
  expect(after(await open('target'), 120).state.bots[2].energy).toBe(12);
  const session = await open('target', { 'radar.target': 'weakest' });
  while (session.state.bots[2].alive && session.tick < 149) session.step();
  expect([session.state.bots[2].alive, totals(session).hits]).toEqual([false, 2]);
});

claim('which left those places long ago', async () => {
  expect(Math.max(...oldestScans(await open('blind'), 200))).toBeGreaterThan(60);
  const spinning = await open('blind', { 'radar.type': 'spin' });
  expect(Math.max(...oldestScans(spinning, 200))).toBeLessThan(20);
});

claim('Give the walls a push of 1, and it stays over 100 units clear of them', async () => {
  const nearest = async (settings = {}) =>
    Math.min(...watch(await open('pinned', settings), 119, (it) => fromWall(violet(it))));
  expect(await nearest()).toBeLessThan(50);
  expect(await nearest({ 'movement.wallPush': 1 })).toBeGreaterThan(100);
});
