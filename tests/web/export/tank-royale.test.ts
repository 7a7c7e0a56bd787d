import { describe, expect, test } from 'vitest';
import { royaleBot } from '../../../web/export/tank-royale.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { scratchFile } from '../command.ts';
import { sampleBot } from '../tank-royale.ts';
import { corners } from './programs.ts';
import { canRun, champion, fight, install, orbiter, royaleForms } from './royale-games.ts';

const sceneWith = (bot) =>
  parseScene({ version: 1, rules: 'tank-royale', bots: [{ name: 'Teal', ...bot }] });

describe.each(royaleForms)('the %s bot', (form) => {
  test('is a folder with its JSON, a launch file for each system, and three steps', () => {
    const { files } = royaleBot(sceneWith(orbiter), 0, form);
    const textOf = (name) => files.find(({ path }) => path === `TealBot/${name}`).text;
    expect(JSON.parse(textOf('TealBot.json'))).toMatchObject({ name: 'TealBot', version: '1.0' });
    expect(textOf('TealBot')).toMatch(/^#!\/bin\/sh\n[^\r]+$/);
    // The booter would take either of these first, and it runs a .sh without quotes round its path.
    expect(files.filter(({ path }) => /\.sh$|TealBot\.py$/.test(path))).toEqual([]);
    expect(files.filter((it) => it.executable).map((it) => it.path)).toEqual(['TealBot/TealBot']);
    expect(textOf('TealBot.cmd')).toMatch(/^(.*\r\n)+$/);
    expect(textOf('README.txt')).toMatch(/^1\. .+\n2\. .+\n3\. .+\n/);
    expect(files.filter(({ text }) => /MyRobot|myrobot|[^\s -~]/.test(text))).toEqual([]);
  });

  test.skipIf(!canRun(form))(
    'boots untouched in the real game, hits no wall and beats Walls',
    async () => {
      const scene = sceneWith(form === 'full' ? champion : orbiter);
      const folder = install(scratchFile(`my ${form} bots`), scene, form);
      const result = await fight('TealBot', [folder, sampleBot('Walls')], { numberOfRounds: 3 });
      expect(result).toMatchObject({ wallHits: 0, errors: '' });
      if (form === 'full') expect(result).toMatchObject({ roundsWon: 3, skippedTurns: 0 });
      else expect(result.meanSpeed).toBeGreaterThan(4);
      expect(result.scoreShare).toBeGreaterThan(0.5);
    },
    400_000,
  );
});

test.skipIf(!canRun('python'))(
  'a bot laps the walls unharmed while its run() waits in the tutorial’s turn_gun_left(360)',
  async () => {
    // Without the guard, this lap hits the walls hundreds of times.
    const waypoints = corners.map(({ x, y }) => ({ x: Math.abs(x - 20), y: Math.abs(y - 20) }));
    const scene = sceneWith({ movement: { type: 'goto', waypoints, arrival: 'flow' } });
    const tutorial = (text) =>
      text.replace(/"""Your own code.*/, 'while self.running: self.turn_gun_left(360)');
    const folder = install(scratchFile('tutorial'), scene, 'python', tutorial);
    const result = await fight('TealBot', [folder, sampleBot('TrackFire')], {});
    expect(result).toMatchObject({ wallHits: 0, errors: '' });
    expect(result.meanSpeed).toBeGreaterThan(4);
    expect(result.gunTurn / result.turns).toBeGreaterThan(10);
  },
  400_000,
);

test('a short bot says what it plays in place of what it lacks', () => {
  const notesOn = (bot, form) => royaleBot(sceneWith(bot), 0, form).notes.map((it) => it.inFile);
  const strong = { movement: { type: 'surf' }, gun: { type: 'clustering', preset: 'tuned' } };
  expect(notesOn(strong, 'full')).toEqual([]);
  expect(notesOn(orbiter, 'python')).toEqual([]);
  expect(notesOn(strong, 'csharp')).toEqual([
    expect.stringMatching(/^movement\.type "surf" .* uses "orbit"/),
    expect.stringMatching(/^gun\.type "clustering" .* uses "circular"/),
  ]);
  expect(notesOn(strong, 'python')[1]).toMatch(/uses the textbook's/);
  expect(royaleBot(sceneWith(strong), 0, 'python').files[1].text).toContain(' K = 25\n');
  expect(notesOn({}, 'java')).toEqual([expect.stringMatching(/"none" .* uses "linear"/)]);
});
