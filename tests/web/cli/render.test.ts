import { existsSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { failureOf, scratchFile, tanklab } from '../command.ts';

const scripted = (source) => ({
  version: 1,
  bots: [{ name: 'Ada', movement: { type: 'script', source } }],
});

test('it writes that tick as SVG, with the overlays asked for and what a script drew', async () => {
  const source = `function tick(bot) { bot.drawText('at <' + bot.tick + '>', { x: 400, y: 300 }); }`;
  const out = scratchFile('drawn.svg');
  const scene = scratchFile('drawn.json', scripted(source));
  const { status, stderr } = tanklab(
    'render',
    scene,
    '--tick',
    '12',
    '--overlays',
    'Trails, drawings',
    '--out',
    out,
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const texts = [...readFileSync(out, 'utf8').matchAll(/>([^<]*[a-z][^<]*)</g)].map(
    ([, text]) => text,
  );
  expect(texts).toEqual([
    'drawn, tick 12',
    'Ada',
    'at &lt;12&gt;',
    'Fast',
    'Slow',
    'Drawn by a script',
  ]);
  expect((await sharp(out).png().toBuffer({ resolveWithObject: true })).info.width).toBeGreaterThan(
    800,
  );
});

test('a wrong overlay lists the right ones, and a script that stops leaves no file', () => {
  const out = scratchFile('none.svg');
  const scene = scratchFile(
    'stops.json',
    scripted('function tick(bot) { if (bot.tick > 3) nope(); }'),
  );
  expect(failureOf('render', scene, '--overlays', 'safe,trials')).toMatch(
    /no overlay "trials".* safe, .*trails, /,
  );
  expect(failureOf('render', scene, '--tick', '9', '--out', out)).toMatch(/nope/);
  expect(existsSync(out)).toBe(false);
});

test('a tick after the battle’s end is refused', () => {
  const bots = [{ gun: { type: 'head-on' } }, { energy: 1, movement: { type: 'still' } }];
  const scene = scratchFile('short.json', { version: 1, mode: 'battle', rounds: 1, bots });
  expect(failureOf('render', scene, '--tick', '90000')).toMatch(/the battle ends on tick \d+/);
});
