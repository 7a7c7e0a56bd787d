import { describe, expect, test } from 'vitest';
import { Session } from '../../../web/engine/session.ts';
import { pathLabel } from '../../../web/panels/dodge/path-words.ts';
import { dodgeSentence } from '../../../web/panels/dodge/sentence.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { findPreset } from '../../../web/scene/presets.ts';
import { mainPaths } from '../../../web/state/dodge-choices.ts';
import { bulletOn, nextWave } from '../../../web/state/explained-dodge.ts';

const teal = { enemy: 'Teal', fall: 1.7, underFire: false };

const duel = (preset, rules = 'classic', gun = { type: 'clustering', firePower: 1.7 }) =>
  Session.create(
    parseScene({
      version: 1,
      rules,
      bots: [{ movement: { type: 'surf', preset } }, { movement: { type: 'orbit' }, gun }],
    }),
  );

describe.each([
  ['textbook', 'classic'],
  ['champion', 'classic'],
  ['champion', 'tank-royale'],
])('the %s surfer under %s rules', (preset, rules) => {
  test('names the drop that the energy chart shows, and the bullet that made it', async () => {
    const session = await duel(preset, rules);
    let checked = 0;
    for (let tick = 40; tick < 400; tick += 7) {
      session.seek(tick);
      const report = session.dodgeAt(tick, 0);
      const wave = report && nextWave(report);
      const bullet = wave && !wave.foreseen && bulletOn(wave, report, session.frame);
      if (!bullet || report.chased) continue;
      expect(dodgeSentence(report, teal)).toMatch(/^Teal’s energy fell by 1\.7, and that wave /);
      expect(bullet.power).toBeCloseTo(wave.power, 6);
      const hits = session
        .events(wave.fireTick, wave.fireTick + 1)
        .filter((it) => it.kind === 'hit');
      const [before, after] = session.energies(1, wave.fireTick, wave.fireTick + 1);
      if (hits.length === 0) expect(before - after).toBeCloseTo(1.7, 3);
      checked++;
    }
    expect(checked).toBeGreaterThan(30);
  });

  test('gives the risk as the whole path’s, since it can exceed the named wave’s', async () => {
    const session = await duel(preset, rules);
    let mostBeyond = 0;
    for (let tick = 20; tick < 1500; tick += 3) {
      session.seek(tick);
      const report = session.dodgeAt(tick, 0);
      const wave = report && nextWave(report);
      if (!wave?.crossing || report.chased || report.paths.length === 0) continue;
      const [, risk] = /The risk on the whole path is ([\d.]+)%/.exec(dodgeSentence(report, teal));
      expect(Math.abs(risk - 100 * mainPaths(report)[0].chance)).toBeLessThanOrEqual(0.5);
      mostBeyond = Math.max(mostBeyond, risk - 100 * wave.chance);
    }
    expect(mostBeyond).toBeGreaterThan(1);
  });

  test('goes where the path taken leads, and says the same after a rewind', async () => {
    const session = await duel(preset, rules);
    const said = new Map();
    for (let tick = 100; tick < 300; tick += 9) {
      session.seek(tick);
      const report = session.dodgeAt(tick, 0);
      said.set(tick, dodgeSentence(report, teal));
      const [taken] = mainPaths(report);
      const next = taken?.points[0];
      session.step();
      const { x, y } = session.state.bots[0];
      if (next) expect(Math.hypot(x - next.x, y - next.y)).toBeLessThan(0.01);
    }
    for (const [tick, sentence] of said) {
      expect(dodgeSentence(session.dodgeAt(tick, 0), teal)).toBe(sentence);
    }
    const dodges = [...said.values()].join().match(/it (goes on|brakes|waits)/g);
    expect(new Set(dodges).size).toBeGreaterThan(1);
  });
});

test('with no shot fired, it says that there is no wave', async () => {
  const session = await duel('textbook', 'classic', { type: 'none' });
  session.seek(60);
  expect(dodgeSentence(session.dodgeAt(60, 0), teal)).toMatch(/^No wave is in the air/);
});

test('a plan that holds is told from the present tick, and its rivals read differently', async () => {
  const session = await Session.create(parseScene(findPreset('champion').scene));
  for (let tick = 232; tick <= 257; tick++) {
    session.seek(tick);
    const report = session.dodgeAt(tick, 0);
    const labels = mainPaths(report).map(pathLabel);
    expect(labels.length).toBeGreaterThan(1);
    expect(new Set(labels).size).toBe(labels.length);
    const before = Math.abs(session.state.bots[0].speed);
    session.step();
    const slows = Math.abs(session.state.bots[0].speed) < before;
    expect(/: it (brakes|stops|turns back)/.test(dodgeSentence(report, teal))).toBe(slows);
  }
});
