import { describe, expect, test } from 'vitest';
import { editScene } from '../../../web/scene/edit.ts';
import { readSceneFile } from '../../../web/scene/file.ts';
import { withPageWording } from '../../../web/scene/page-wording.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { fileOf } from '../records.ts';

describe('in a file', () => {
  const withBot = (line) =>
    `{\n  "version": 1,\n  "bots": [\n    {},\n    {\n${line}\n    }\n  ]\n}`;

  test.each([
    ['"name": "A"\n"ghost": true', 'Line 7, column 1 is not valid JSON: a comma is missing'],
    ['"name": "A",', /Line 7, column 5 .* no comma after a last item/],
    ['// mine', 'Line 6, column 1 is not valid JSON: JSON allows no comments.'],
    ['“name”: 1', /Line 6, column 1 .* straight double quotes/],
    [
      '"start": { "y": 300,\n"x": "200" }',
      /^Line 7: bots\[1\]\.start\.x must be from 18 .* not "200", which is text: take its quotes away/,
    ],
    ['"ghost": "true"', /^Line 6: bots\[1\]\.ghost .* take its quotes away/],
    ['"walls": {\n\n"margn": 1 }', /^Line 8: bots\[1\]\.walls has no setting named "margn"/],
    ['\n"start": { "x": 200 }', /^Line 7: bots\[1\]\.start\.y is missing/],
  ])('%j is refused with its line', async (line, message) => {
    await expect(readSceneFile(fileOf(withBot(line)))).rejects.toThrow(message);
  });

  test('an end that is missing is called cut off', async () => {
    await expect(readSceneFile(fileOf(withBot('').slice(0, 22)))).rejects.toThrow('cut off');
  });
});

describe('a type that is left out', () => {
  async function read(bot) {
    const warnings = [];
    const file = fileOf(JSON.stringify({ version: 1, bots: [bot] }));
    const { bots } = await readSceneFile(file, (it) => warnings.push(it));
    return { gun: bots[0].gun.type, movement: bots[0].movement.type, warnings };
  }

  test('is the only one that the settings fit', async () => {
    expect(await read({ gun: { preset: 'tuned' }, movement: { waypoints: [] } })).toEqual({
      gun: 'clustering',
      movement: 'goto',
      warnings: [],
    });
  });

  test('is the usual one if there are no settings', async () => {
    expect(await read({ gun: {}, movement: {} })).toEqual({
      gun: 'none',
      movement: 'still',
      warnings: [],
    });
  });

  test('gets a warning if several fit', async () => {
    const { gun, warnings } = await read({ gun: { firePower: 3 } });
    expect(gun).toBe('none');
    expect(warnings).toEqual([expect.stringMatching(/gun has no type.*one of head-on, linear/)]);
  });
});

describe('on the page', () => {
  const scene = parseScene({ version: 1, bots: [{ name: 'Teal' }] });

  test.each([
    [['bots', 0, 'walls', 'margin'], Number.NaN, /^Teal: Margin must be from 18 to 299 [^N]*$/],
    [
      ['bots', 0, 'gun', 'k'],
      0,
      /^Teal: Neighbours must be a whole number from 1 to 1000, not 0\.$/,
    ],
    [['bots', 0, 'gun', 'features', 'lateralVelocity'], -1, /^Teal: Features \(lateral velocity\)/],
    [['bots', 0, 'start'], { x: 1, y: 100 }, /^Teal: Start \(x\) must be/],
    [['arena', 'width'], Number.NaN, /^Width must be a whole number from 400 to 5000\.$/],
    [['mode'], 'battle', /^A battle needs at least two bots/],
  ])('a wrong %j is worded with names and labels', (path, value, message) => {
    expect(() => withPageWording(scene, (it) => editScene(it, path, value))).toThrow(message);
  });
});
