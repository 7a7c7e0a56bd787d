import { expect, test } from 'vitest';
import { classNameOf, packageProblem } from '../../../web/export/names.ts';

const classesOf = (...names) =>
  names.map((_, index) => classNameOf({ bots: names.map((name) => ({ name })) }, index));

test.each([
  ['Bot 1', 'Bot1'],
  ['José’s tank', 'JoseSTankBot'],
  ['Müller', 'MullerBot'],
  ['Gun', 'GunBot'],
  ['Bot', 'BotBot'],
  ['HitBotEvent', 'HitBotEventBot'],
  ['class', 'ClassBot'],
  ['=1+1', 'Bot11'],
  ['<img src=x onerror=alert(1)>', 'ImgSrcXOnerrorAlert1Bot'],
  ['../*/ \\u000a $&', 'U000aBot'],
  ['Танк', 'TankBot'],
  ['Охотник', 'OkhotnikBot'],
  ['🚀', 'MyBot'],
  ['x'.repeat(40), `X${'x'.repeat(28)}Bot`],
])('a bot named %s becomes the class %s', (name, expected) => {
  expect(classesOf(name)).toEqual([expected]);
});

test('names with no Latin spelling stay apart, even in different scenes', () => {
  expect(classesOf('戦車')).not.toEqual(classesOf('猟師'));
  expect(classesOf('戦車')[0]).toMatch(/^[A-Z][A-Za-z\d]+$/);
});

test('no two bots of a scene share a class, in any letter case', () => {
  expect(classesOf('Teal', 'TEAL', 'Teal!', 'TealBot2')).toEqual([
    'TealBot',
    'TEALBot2',
    'TealBot3',
    'TealBot22',
  ]);
});

test('a package that Java, Robocode or Windows would refuse is refused first', () => {
  for (const name of ['ann', 'ann.teal_2', 'AB', 'com.ann', 'conan'])
    expect(packageProblem(name)).toBeUndefined();
  for (const name of [
    '',
    'a..b',
    '../a',
    'a b',
    '1a',
    'танк',
    'a.new',
    'robocode',
    'con',
    'ann.NUL',
    'Aux.teal',
    'ann.com1',
    'lpt9',
    'x'.repeat(33),
  ]) {
    expect(packageProblem(name), name).toBeTruthy();
  }
});
