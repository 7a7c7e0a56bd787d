import { expect, test } from 'vitest';
import {
  botsCalled,
  readBot,
  readControls,
  readOverlays,
} from '../../../web/element/attributes.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const scene = parseScene({ version: 1, bots: [{ name: 'Violet' }, { name: 'Teal' }] });

test('controls may be separated by commas or spaces, in any letter case', () => {
  const { parts, settings } = readControls(' Play,\n teal:GUN.K , movement.maxspeed');
  expect([...parts]).toEqual(['play']);
  expect(settings.map(({ owner, name }) => [owner, name])).toEqual([
    ['teal', 'gun.k'],
    [undefined, 'movement.maxSpeed'],
  ]);
});

test('a bot is called by its name or its number, and * calls them all', () => {
  const called = ['teal', '2', '*', '3'].map((owner) => botsCalled(scene, owner));
  expect(called).toEqual([[1], [1], [0, 1], []]);
});

test('an unknown control, overlay or bot is refused with what is allowed', () => {
  expect(() => readControls('walls.magrin')).toThrow(/no "walls.magrin".*walls\.margin/);
  expect(() => readOverlays('trail')).toThrow(/no "trail".*trails/);
  expect(() => readBot(scene, 'Red')).toThrow(/no bot "Red".*Violet, Teal/);
});

test('the built element can be imported where there is no DOM', async () => {
  await import('../../../dist/lib/element.js');
  expect(globalThis.customElements).toBeUndefined();
});

test('robot names the panel that exports a bot, and not the setting of the same name', () => {
  expect(readControls('robot')).toEqual({ parts: new Set(['robot']), settings: [] });
});
