// Holds the lists of what exported code uses to the code itself.
import { describe, expect, test } from 'vitest';
import { classicRobot } from '../../../web/export/classic.ts';
import { constantsOf } from '../../../web/export/constants.ts';
import { library } from '../../../web/export/library.ts';
import { constantCase, pascalCase } from '../../../web/export/names.ts';
import { navigatorFile, navigatorForms } from '../../../web/export/navigator.ts';
import { royaleBot } from '../../../web/export/tank-royale.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { hasEffect } from '../../../web/scene/setting.ts';
import { someBots } from './any-bot.ts';
import { champion, shortForms } from './royale-games.ts';

const sceneWith = (bot) => parseScene({ version: 1, bots: [bot] });
const withoutComments = (text) => text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
const found = (text, pattern) => [...new Set(text.match(pattern))].sort();
const libraryClasses = new Set([...library.keys()].map((name) => name.split('.')[0]));

/** Each Java file's code, by its class. The bot's own comes first. */
function codeOf({ files }) {
  const java = files.filter(({ path }) => path.endsWith('.java'));
  return new Map(
    java.map((it) => [it.path.replace(/^.*\/|\.java$/g, ''), withoutComments(it.text)]),
  );
}

const constantsIn = (code) => found(code.get('Settings'), /(?<=static final \S+ )\w+/g);

describe('whatever its settings, a whole bot', () => {
  const scenes = [champion, champion, ...someBots(200)].map(sceneWith);
  const bots = scenes.map((scene, index) =>
    codeOf(index % 2 ? classicRobot(scene, 0) : royaleBot(scene, 0, 'full')),
  );

  test('has the classes that its code names, and no other', () => {
    for (const code of bots) {
      const named = new Set([[...code.keys()][0]]);
      for (const name of named) {
        for (const next of found(code.get(name) ?? '', /(?<![\w.])[A-Z]\w+/g)) {
          if (libraryClasses.has(next) || ['Settings', 'Tuning'].includes(next)) named.add(next);
        }
      }
      expect([...code.keys()].sort(), code.get('Settings')).toEqual([...named].sort());
    }
  });

  test('has the constants that its code reads, and no other', () => {
    for (const code of bots) {
      const methods = code.get('Settings').split('static Controller')[1];
      const read = found([...code.values()].join('\n'), /(?<=Settings\.)[A-Z_]+\b/g);
      read.push(...found(methods, /(?<![\w.])[A-Z_]{2,}\b/g));
      expect(constantsIn(code), methods).toEqual([...new Set(read)].sort());
    }
  });

  test('has no constant for a setting that does nothing in it', () => {
    for (const [index, code] of bots.entries()) {
      const [bot] = scenes[index].bots;
      // A script is exported as another part.
      if ([bot.movement.type, bot.gun.type].includes('script')) continue;
      const useful = constantsOf(bot).filter(({ group, setting }) => {
        const parts = group === 'gun' ? [bot.gun, ...bot.gun.virtualGuns] : [bot[group]];
        return parts.some((part) => hasEffect(setting, part));
      });
      const names = useful.map(({ key }) => constantCase(key));
      expect(constantsIn(code).filter((name) => !names.includes(name))).toEqual([]);
    }
  });

  test('draws on a library in which every file is some bot’s', () => {
    const seen = new Set(bots.flatMap((code) => [...code.keys()]));
    expect([...libraryClasses].filter((name) => !seen.has(name))).toEqual([]);
  });
});

test('a champion has no fire power, and a bot that only stands has no wall settings', () => {
  expect(constantsIn(codeOf(classicRobot(sceneWith(champion), 0)))).not.toContain('FIRE_POWER');
  const stander = sceneWith({ radar: { type: 'spin', gunHeatLock: true } });
  expect(constantsIn(codeOf(classicRobot(stander, 0)))).toEqual(['TARGET']);
});

test('the textbook’s gun has none of the champion’s extras', () => {
  const code = codeOf(classicRobot(sceneWith({ gun: { type: 'clustering' } }), 0));
  const extras = ['AntiSurferGun', 'ShadowCaster', 'AdaptivePower', 'DuelStats', 'ReplayVotes'];
  expect(extras.filter((name) => code.has(name))).toEqual([]);
  const championCode = codeOf(classicRobot(sceneWith(champion), 0));
  expect(extras.filter((name) => championCode.has(name))).toEqual(extras);
});

test('an orbiter with a head-on gun is at most 1,300 lines, for either game', () => {
  const scene = sceneWith({ movement: { type: 'orbit' }, gun: { type: 'head-on' } });
  for (const { files } of [classicRobot(scene, 0), royaleBot(scene, 0, 'full')]) {
    const text = files.map((file) => file.text).join('');
    expect(text.match(/\n/g).length).toBeLessThanOrEqual(1300);
  }
});

describe('the settings that are declared are those that are read', () => {
  const [bot] = sceneWith({}).bots;
  const keysIn = (text, before, after) =>
    constantsOf(bot)
      .map(({ key }) => key)
      .filter((key) =>
        RegExp(`${before}(${constantCase(key)}|${pascalCase(key)})${after}`).test(text),
      );
  const expectAlike = (text) => {
    expect(keysIn(text, ' ', '(: .*)? =[ \n]')).toEqual(keysIn(text, 'Settings\\.', '\\b'));
  };

  test.each(Object.keys(navigatorForms))('in the %s Navigator', (form) => {
    expectAlike(navigatorFile(bot, form).text);
  });

  test.each(shortForms)('in the short %s bot', (form) => {
    const { files } = royaleBot(sceneWith({}), 0, form);
    expectAlike(files.map(({ text }) => text).join('\n'));
  });
});
