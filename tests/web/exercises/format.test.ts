import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtInExercise, builtIns } from '../../../web/exercises/built-in.ts';
import {
  draftOf,
  finished,
  goalChoices,
  newDraft,
  withBattleCount,
  withBattles,
  withGoalAdded,
  withGoals,
  withOpponents,
  withRounds,
  withScene,
} from '../../../web/exercises/draft.ts';
import { battleScene, parseExercise } from '../../../web/exercises/exercise.ts';
import {
  decodeExerciseLink,
  encodeExerciseLink,
  readExerciseFile,
  writeExerciseFile,
} from '../../../web/exercises/file.ts';
import { filesToChange } from '../../../web/exercises/files-to-change.ts';
import { tryIdle } from '../../../web/exercises/trial.ts';
import { readSceneFile } from '../../../web/scene/file.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { botSchema } from '../../../web/scene/schema.ts';
import { starter, written } from './exercises.ts';

const first = readFileSync(
  new URL('../../fixtures/exercises/version-1.json', import.meta.url),
  'utf8',
);
const read = (text) => readExerciseFile(new Blob([text]));
const walls = [{ type: 'avoid', what: 'walls' }];

describe('files and links', () => {
  test('a file of version 1 opens, however it was saved', async () => {
    const exercise = await read(first);
    expect(exercise).toMatchObject({
      title: 'To the middle',
      ticks: 300,
      starter: { 'MyRobot.java': starter },
    });
    expect(exercise.battles).toHaveLength(5);
    expect(await read(`\ufeff${first.replaceAll('\n', '\r\n')}`)).toEqual(exercise);
  });

  test('every built-in exercise comes back whole from a file and from a link', async () => {
    expect(new Set(builtIns.map(({ id }) => id)).size).toBe(builtIns.length);
    for (const exercise of builtIns.map(parseExercise)) {
      expect(await read(writeExerciseFile(exercise))).toEqual(exercise);
      expect(
        await decodeExerciseLink(`https://example.org/#${encodeExerciseLink(exercise)}`),
      ).toEqual(exercise);
    }
  });

  test('a scene and an exercise are each named where the other is wanted', async () => {
    await expect(read('{"version": 1, "bots": [{}]}')).rejects.toThrow(
      'This is a scene, not an exercise',
    );
    await expect(readSceneFile(new Blob([first]))).rejects.toThrow(
      'This is an exercise, not a scene',
    );
  });

  test('a fault is told with its line, and a link that was cut off as such', async () => {
    await expect(read(first.replace('"ticks": 300', '"ticks": 0'))).rejects.toThrow(
      /^Line 7: ticks must be/,
    );
    await expect(read(first.replace('"ticks"', '"tick"'))).rejects.toThrow(
      /^Line 7: The exercise has no setting named "tick"/,
    );
    await expect(
      decodeExerciseLink(encodeExerciseLink(await read(first)).slice(0, -9)),
    ).rejects.toThrow('cut off');
  });

  test.each([
    [written(walls, [{}], { exercise: 2 }), 'from a newer Tanklab'],
    [written([{ type: 'fly' }]), 'goals[0].type must be one of reach,'],
    [written([{ type: 'hit' }]), 'goals[0] needs an opponent'],
    [written([{ type: 'hit', rate: 50 }], [{}, {}]), 'goals[0].rate must be a number from 0 to 1'],
    [written([{ type: 'win', atLeast: 3 }], [{}, {}], { rounds: 2 }), 'more rounds than the 2'],
    [written([{ type: 'reach', points: [{ x: 900, y: 1 }] }]), 'outside the arena'],
    [written([{ type: 'keep', what: 'speed' }]), 'needs atLeast or atMost'],
    [written(walls, [{ energy: -1 }]), 'scene.bots[0].energy must be'],
    [
      written(walls, [{}], { battles: [{}, { bots: [{ energy: 0 }] }] }),
      'battles[1].bots[0].energy',
    ],
    [written(walls, [{}], { bot: 1 }), 'bot must be from 0 to 0'],
    [written(walls, [{}], { starter: 'ahead(100);' }), 'starter must be a robot'],
    [written(walls, [{}], { starter: undefined, settings: ['speed'] }), 'settings[0] must name'],
  ])('what cannot be judged is refused by its field: %#', (exercise, words) => {
    expect(() => parseExercise(exercise)).toThrow(words);
  });
});

test.each([
  ['go-to', ['Driver']],
  ['head-on', ['Gun']],
  ['waves', ['Wave', 'Gun']],
  ['log', ['Log', 'Gun']],
])('the files to change in %s come in the order of its instructions', (name, classes) => {
  expect(filesToChange(builtInExercise(name))).toEqual(classes.map((it) => `my/${it}.java`));
});

describe('a teacher’s draft', () => {
  const against = (draft) =>
    withOpponents(draft, [
      botSchema.parse({ movement: { type: 'orbit' }, gun: { type: 'head-on' } }),
    ]);
  const only = (choice) => withGoalAdded(withGoals(against(newDraft()), []), choice);
  const idle = async (draft) => (await tryIdle(finished(draft)).next()).value;

  test('is an exercise with each goal that the form offers', () => {
    for (const choice of Object.keys(goalChoices))
      expect(finished(only(choice)), choice).toHaveProperty('goals');
  });

  test('is a battle just while it is to be won', () => {
    const won = only('Win the battle');
    expect([won.scene.mode, won.rounds]).toEqual(['battle', 3]);
    expect(finished(withGoals(won, newDraft().goals))).toMatchObject({
      rounds: undefined,
      scene: { mode: 'practice' },
    });
  });

  test('says what is wrong in the form’s words', () => {
    expect(finished(withOpponents(newDraft(), []))).toBe('Goal 1 needs an opponent in the scene.');
    expect(finished({ ...newDraft(), solution: { 'A.java': 'fire(1);' } })).toMatch(
      /^The solution must be a robot/,
    );
  });

  test('cannot be passed by standing still to avoid walls, and says so once it can', async () => {
    const draft = only('Avoid the walls');
    expect((await idle(draft)).isFine).toBe(true);
    expect((await idle(withGoals(draft, draft.goals.slice(0, 1)))).text).toContain('only stands');
  });

  test('takes a scene without the teacher’s own robot, and varies its start', () => {
    const robot = {
      main: 'Secret',
      files: { 'Secret.java': 'public class Secret extends robocode.Robot {}' },
    };
    const scene = parseScene({ version: 1, bots: [{}, { robot, start: { x: 50, y: 60 } }] });
    const draft = withScene(newDraft(), scene, 1);
    const starts = (it) =>
      [0, 1].map((battle) => battleScene(finished(it), battle).bots[1].start?.x);
    expect(JSON.stringify(draft)).not.toContain('Secret');
    expect([starts(draft), starts(withBattles(draft, 2, false))]).toEqual([
      [50, undefined],
      [50, 50],
    ]);
  });

  test('keeps a copied exercise’s own starts and opponents with more battles, or another enemy', () => {
    const botsIn = (draft, battle) => battleScene(finished(draft), battle).bots;
    const waves = draftOf(builtInExercise('waves'));
    const longer = withBattleCount(waves, 5);
    expect([0, 4].map((it) => botsIn(longer, it))).toEqual([0, 1].map((it) => botsIn(waves, it)));
    const ring = draftOf(builtInExercise('drive-ahead'));
    expect(botsIn(against(ring), 2)[0].start).toEqual(botsIn(ring, 2)[0].start);
    expect(withBattleCount(newDraft(), 7).battles).toEqual(withBattles(newDraft(), 7).battles);
  });

  test('gives more rounds more time', () => {
    expect(withRounds(only('Win the battle'), 10)).toMatchObject({ rounds: 10, ticks: 50_000 });
  });

  test('keeps the id of a shared exercise, and never that of a built-in one', () => {
    const shared = finished(newDraft());
    expect(draftOf(shared).id).toBe(shared.id);
    expect(draftOf(builtInExercise('beat-sitting-duck')).id).not.toBe('beat-sitting-duck');
  });
});
