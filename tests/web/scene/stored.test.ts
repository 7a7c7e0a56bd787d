// Files and links: what users keep, and what arrives damaged.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSceneFile, writeSceneFile } from '../../../web/scene/file.ts';
import { decodeLink, encodeLink } from '../../../web/scene/link.ts';
import { fixture } from '../command.ts';
import { linkHolding } from '../links.ts';

const file = readFileSync(fixture('v1/scene.json'), 'utf8');
const link = readFileSync(fixture('v1/link.txt'), 'utf8').trim();
const read = (text) => readSceneFile(new Blob([text]));

describe('a scene file', () => {
  test('of version 1 opens whole', async () => {
    expect(await read(file)).toMatchObject(JSON.parse(file));
  });

  test('reads the same with a byte-order mark and Windows line ends', async () => {
    const scene = await read(file);
    expect(await read(`\uFEFF${writeSceneFile(scene).replaceAll('\n', '\r\n')}`)).toEqual(scene);
  });

  test.each([
    ['', 'an empty file'],
    [file.slice(0, 500), 'is damaged or cut off'],
    [`// Mine\n${file}`, 'JSON allows no comments'],
    ['{ "version": 1, "bots": [{},] }', 'no comma after a last item'],
    [file.replace('"version": 1', '"version": 2'), 'newer Tanklab'],
    [file + ' '.repeat(1_000_000), 'over the limit of 1 MB'],
  ])('says what is wrong with it: case %#', (text, message) =>
    expect(read(text)).rejects.toThrow(message),
  );

  test('with any part spliced out gives a scene or a sentence', () => {
    const splice = fc.tuple(
      fc.nat(file.length),
      fc.nat(40),
      fc.constantFrom('', '-', '9e9', '"', 'null', '[]'),
    );
    const property = fc.asyncProperty(splice, async ([at, length, filler]) => {
      const outcome = await read(file.slice(0, at) + filler + file.slice(at + length)).catch(
        (error) => error,
      );
      if (outcome instanceof Error)
        expect(outcome.message).toMatch(
          / (must|not valid JSON|not a scene|is missing|has no setting|newer)/,
        );
      else expect(outcome.version).toBe(1);
    });
    return fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe('a link', () => {
  test('of version 1 opens whole', async () => {
    const { scene, inputs, tick, outlook } = await decodeLink(`#${link}`);
    expect(scene).toMatchObject(JSON.parse(file));
    expect(tick).toBe(300);
    expect(outlook).toEqual({ bot: 1, tab: 'why-shot', overlays: ['trails', 'density'] });
    expect(inputs).toMatchObject([
      { tick: 40, scene: { bots: [{ movement: { waypoints: [{ x: 650, y: 80 }, {}] } }, {}] } },
      { tick: 41, scene: { bots: [{ movement: { waypoints: [{ x: 660, y: 70 }, {}] } }, {}] } },
      { tick: 90, bot: 1, control: { mode: 'keys', throttle: 1, turn: -1 } },
      { tick: 120, scene: { rules: 'tank-royale' } },
    ]);
  });

  test('opens with a full stop after it, or wrapped by a mail program', async () => {
    const whole = await decodeLink(link);
    expect(await decodeLink(`${link}).`)).toEqual(whole);
    expect(await decodeLink(`${link.slice(0, 70)}%20${link.slice(70)}`)).toEqual(whole);
  });

  test('cut anywhere says that it was cut off', async () => {
    for (let length = 'scene='.length; length < link.length; length += 7) {
      await expect(decodeLink(link.slice(0, length))).rejects.toThrow('cut off');
    }
  });

  test('with a character changed says that it is damaged', async () => {
    for (let at = 20; at < link.length - 1; at += 11) {
      const changed = link.slice(0, at) + (link[at] === 'A' ? 'z' : 'A') + link.slice(at + 1);
      await expect(decodeLink(changed)).rejects.toThrow('damaged');
    }
  });

  const scene = { version: 1, bots: [{}] };
  test.each([
    [link.replace('scene=1', 'scene=3'), 'newer Tanklab'],
    [linkHolding(Buffer.alloc(50_000_000, ' ')), 'over the limit of 1 MB'],
    [linkHolding(JSON.stringify({ scene, inputs: [], tick: 1e9 })), 'at most 5,000,000 ticks'],
    [
      linkHolding(
        JSON.stringify({ scene, inputs: [{ tick: 1, bot: 3, helm: { mode: 'off' } }], tick: 5 }),
      ),
      'damaged',
    ],
    [
      linkHolding(
        JSON.stringify({ scene, inputs: [{ tick: 1, path: ['bots'], value: [{}, {}] }], tick: 5 }),
      ),
      'damaged',
    ],
  ])('says what is wrong with it: case %#', (text, message) =>
    expect(decodeLink(text)).rejects.toThrow(message),
  );

  test('is not made if it could not be opened', async () => {
    const playthrough = { scene: await read(file), inputs: [], tick: 5_000_001 };
    expect(() => encodeLink(playthrough)).toThrow('at most 5,000,000 ticks');
  });
});
