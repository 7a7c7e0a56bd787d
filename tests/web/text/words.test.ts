import { afterEach, expect, test } from 'vitest';
import { listedAs, page, parseWords, say } from '../../../web/text/words.ts';

const replace = (words) =>
  Object.assign(page, { words: new Map(parseWords(JSON.stringify(words))) });
afterEach(() => replace({}));

test.each([
  ['Destination 2 of Teal', 'Destination {1} of {2}'],
  ['\n  Energy −1.5 ', 'Energy {1}'],
  ['1,406\n  records', '{1} records'],
  ['Turn Bot 12', 'Turn {1}'],
  ['Turn C++ (2)', 'Turn {1}'],
  ['Teal’s gun', '{1}’s gun'],
  ['Tealight', 'Tealight'],
  ['3D', '3D'],
  ['Teal', undefined],
  ['12° · 5%', undefined],
])('%j is listed as %j', (text, key) => {
  expect(listedAs(text, ['Bot 1', 'Teal', 'Bot 12', 'C++ (2)'])?.key).toBe(key);
});

test('a replacement keeps the spaces round it, and may put numbers and names in any order', () => {
  replace({ 'Destination {1} of {2}': '{2}: Ziel {1} $&', Play: 'Abspielen' });
  expect(say(' Destination 2 of Teal\n', ['Teal'])).toBe(' Teal: Ziel 2 $&\n');
  expect(['Play', 'Pause', 'constructor'].map((it) => say(it))).toEqual([
    'Abspielen',
    'Pause',
    'constructor',
  ]);
});

test('a tooltip takes its button’s word, unless it has its own', () => {
  replace({ Reset: 'Zurück', Play: 'Los', 'Play (Space)': 'Los (Leertaste)' });
  expect([say('Reset (R)'), say('Play (Space)')]).toEqual(['Zurück (R)', 'Los (Leertaste)']);
});

test('a word that is left empty stays as it is', () => {
  replace({ Play: ' ' });
  expect(say('Play')).toBe('Play');
});

test.each([
  ['{"Play": "Los",}', /must be JSON such as/],
  ['["Play"]', /It is no object/],
  ['{"Play": 1}', /The value of "Play" is no text/],
])('%s is refused with its cause', (json, message) => {
  expect(() => parseWords(json)).toThrow(message);
});
