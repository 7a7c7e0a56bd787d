// No setting is dropped in silence: it changes the code, or a note names it.
import { describe, expect, test } from 'vitest';
import { classicRobot } from '../../../web/export/classic.ts';
import { constantsOf } from '../../../web/export/constants.ts';
import { royaleBot } from '../../../web/export/tank-royale.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { botSchema, sceneSchema } from '../../../web/scene/schema.ts';

const sceneWith = (bot, more = {}) => parseScene({ version: 1, bots: [bot], ...more });

function otherValues({ kind, options, min, max, step, default: usual }) {
  if (kind === 'switch') return [!usual];
  if (kind === 'number') return [usual === max ? min : usual + step];
  return Object.keys(options ?? {}).filter((value) => value !== usual && value !== 'script');
}

/** For each value of each setting, a bot in which it has an effect, without it and with it. */
const changes = constantsOf(sceneWith({}).bots[0]).flatMap(({ group, key, setting }) => {
  const field = key === group ? 'type' : key;
  const needs = Object.entries(setting.when ?? {}).map(([sibling, values]) => [sibling, values[0]]);
  const base = {
    movement: key === 'shield' ? { type: 'surf', preset: 'champion' } : { type: 'orbit' },
    gun: { type: 'circular', virtualGuns: key === 'fireBest' ? [{ k: 3 }] : [] },
  };
  const before = { ...base, [group]: { ...base[group], ...Object.fromEntries(needs) } };
  return otherValues(setting)
    .filter((value) => value !== before[group][field])
    .map((value) => ({
      name: `${group}.${field} ${value}`,
      before: sceneWith(before),
      after: sceneWith({ ...before, [group]: { ...before[group], [field]: value } }),
    }));
});

const codeOf = ({ files }) => files.filter(({ path }) => /\.(java|py|cs|ts)$/.test(path));

function ignoredBy(view) {
  const isSame = ({ before, after }) =>
    JSON.stringify(view(before)) === JSON.stringify(view(after));
  return changes.filter(isSame).map(({ name }) => name);
}

describe('every setting of a bot', () => {
  test('changes the Java library’s code, but for the saved log, which is named', () => {
    expect(changes.length).toBeGreaterThan(80);
    expect(ignoredBy((scene) => codeOf(classicRobot(scene, 0)))).toEqual(['gun.savedTicks 100']);
    const saver = sceneWith({ gun: { type: 'clustering', savedTicks: 100 } });
    expect(classicRobot(saver, 0).notes[0].inFile).toMatch(/^gun\.savedTicks is left out/);
  });

  test.each(['java', 'python', 'csharp', 'typescript'])(
    'changes the short %s bot, or it or its whole part is named',
    (form) => {
      const ignored = ignoredBy((scene) => {
        const bot = royaleBot(scene, 0, form);
        const isReplaced = bot.notes.some(({ inFile }) => /^\w+\.type/.test(inFile));
        return isReplaced ? scene : [codeOf(bot), bot.notes];
      });
      expect(ignored).toEqual([]);
    },
  );
});

test('what belongs to the game, and not to the bot, is named', () => {
  const own = { start: { x: 50, y: 50 }, energy: 50, ghost: true };
  const rules = { rules: 'tank-royale', gunCoolingRate: 0.2, inactivityTime: 100 };
  const named = classicRobot(sceneWith(own, rules), 0).notes.map((it) => it.inFile.split(' ')[0]);
  const carried = ['name', 'robot', 'movement', 'walls', 'gun', 'radar'];
  const ofTheBattle = ['version', 'mode', 'seed', 'rounds', 'arena', 'bots', 'annotations'];
  const keys = Object.keys({ ...botSchema.shape, ...sceneSchema.shape });
  expect(keys.filter((key) => ![...named, ...carried, ...ofTheBattle].includes(key))).toEqual([]);
});
