import { describe, expect, onTestFinished, test } from 'vitest';
import { composeDrawing } from '../../../web/arena/compose.ts';
import { plainPicture, stillFile } from '../../../web/arena/flat/still.ts';
import { interpolateFrame } from '../../../web/arena/interpolated-frame.ts';
import { black, colourNames } from '../../../web/arena/palette.ts';
import { Drawing } from '../../../web/arena/render/drawing.ts';
import { overlap } from '../../../web/arena/render/label-layout.ts';
import { layOutLabels } from '../../../web/arena/render/labels.ts';
import { against } from '../../../web/experiments/opponents.ts';
import { AnnotationEditor } from '../../../web/panels/annotations/editor.ts';
import { page } from '../../../web/text/words.ts';
import { reader } from '../state/reader.ts';

const palette = { ...Object.fromEntries(colourNames.map((it) => [it, black])), bot: () => black };
const start = { x: 200, y: 300, heading: 90 };
const driver = { name: 'Violet', start, movement: { waypoints: [{ x: 700, y: 300 }] } };
const open = (annotations, bot = driver) => reader({ version: 1, bots: [bot], annotations });
const text = (words, { x, y, bot }) => ({ type: 'text', at: { x, y, bot }, text: words });

/** In a picture with a pixel for each unit, and letters that are 6 pixels wide. */
function labelsOf(state) {
  const shown = interpolateFrame(state, palette);
  const drawing = new Drawing();
  composeDrawing(drawing, shown, state, { pixel: 1, relief: 0 });
  const seeing = { toScreen: ({ x, y }) => ({ x, y }), pixelAt: () => 1 };
  return layOutLabels(shown, drawing.labels, seeing, plainPicture(800, 600), (it) => 6 * it.length);
}
const annotationsOf = (state) => labelsOf(state).filter(({ kind }) => kind === 'annotation');

describe('an author’s text', () => {
  test('stays where it was put, on a tank and on another text, and other labels give way', async () => {
    const under = { x: 200, y: 334 };
    const labels = labelsOf(await open([text('A', start), text('B', start), text('C', under)]));
    const own = labels.filter(({ kind }) => kind === 'annotation');
    expect(own).toMatchObject([{ x: 200, y: 300 }, { x: 200, y: 300 }, under]);
    const name = labels.find((it) => it.text === 'Violet');
    expect(own.filter((it) => overlap(it, name))).toEqual([]);
  });

  test.each(['many words '.repeat(18), '長'.repeat(200)])(
    'is wrapped and whole, even beyond a corner',
    async (long) => {
      const lines = annotationsOf(await open([text(long, { x: 900, y: -50 })]));
      expect(
        lines
          .map((it) => it.text)
          .join('')
          .replaceAll(' ', ''),
      ).toBe(long.replaceAll(' ', ''));
      for (const { x, y, width, height } of lines) {
        expect([x + width / 2 <= 800, y - height / 2 >= 0]).toEqual([true, true]);
      }
    },
  );

  test('stays text in an SVG, and is not reworded with the fixed words', async () => {
    page.words = new Map(Object.entries({ Desired: 'Gewünscht', 'Wall hit': 'Wandtreffer' }));
    onTestFinished(() => Object.assign(page, { words: new Map() }));
    const walls = { avoidance: 'none', smoothing: 'none', guard: false };
    const crasher = {
      start: { ...start, x: 775 },
      walls,
      movement: { waypoints: [{ x: 999, y: 300 }] },
    };
    const state = await open([text('<b>&', start), text('Desired', { x: 99, y: 99 })], crasher);
    await state.player.seek(5);
    const texts = (await stillFile(state, palette, 'A')).match(/(?<=>)[^<]+(?=<\/text>)/g);
    expect(texts).toEqual(
      expect.arrayContaining(['&lt;b&gt;&amp;', 'Desired', 'Gewünscht', 'Wandtreffer']),
    );
  });

  test('can come from a script, which draws at most 50 in a tick', async () => {
    const source =
      'function tick(bot) { for (let n = 0; n < 60; n++) bot.drawText(n, { x: 99, y: 50 + n }); }';
    const labels = annotationsOf(await open(undefined, { movement: { type: 'script', source } }));
    expect([labels.length, labels[7]]).toMatchObject([50, { text: '7', x: 99, y: 57 }]);
  });
});

test('an annotation follows its bot, and a measure gives its length on that tick', async () => {
  const measure = { type: 'measure', from: { x: 0, y: 300 }, to: { x: 0, y: 0, bot: 1 } };
  const state = await open([text('Me', { x: 5, y: 40, bot: 1 }), measure]);
  // It gains 1 a tick up to 8.
  await state.player.seek(10);
  expect(annotationsOf(state)).toMatchObject([{ x: 257, y: 340 }, { text: '252' }]);
});

test('a measure to the safe rectangle follows the margin', async () => {
  const to = { x: 0, y: 100, bot: 1, part: 'safe-west' };
  const state = await open([{ type: 'measure', from: { x: 0, y: 100 }, to, text: 'M = {length}' }]);
  state.doc.set([['bots', 0, 'walls', 'margin']], 85);
  expect(annotationsOf(state)).toMatchObject([{ text: 'M = 85' }]);
});

describe('the editor', () => {
  const arrow = { type: 'arrow', from: { x: 100, y: 100 }, to: { x: 300, y: 150 } };
  const editing = async () => new AnnotationEditor(await open([arrow]));

  test('leaves a place where it is when it starts or stops following a bot', async () => {
    const editor = await editing();
    editor.follow(0, 'to', { bot: 1 });
    expect(editor.all[0].to).toEqual({ x: 100, y: -150, bot: 1 });
    editor.follow(0, 'to', {});
    expect(editor.all).toEqual([arrow]);
  });

  test('has an end follow the bot that it is dropped on, until it is pulled off', async () => {
    const editor = await editing();
    editor.dropEnd(0, 'to', arrow.to, { x: 205, y: 295 }, {});
    expect(editor.all[0].to).toEqual({ x: 0, y: 0, bot: 1 });
    editor.dropEnd(0, 'to', editor.all[0].to, { x: 400.4, y: 700 }, {});
    expect(editor.all[0].to).toEqual({ x: 400, y: 600 });
  });

  test('stops an arrow at a wall without changing its shape', async () => {
    const editor = await editing();
    editor.moveBy(0, arrow, { x: -500, y: 900 });
    expect(editor.all[0]).toMatchObject({ from: { x: 0, y: 550 }, to: { x: 200, y: 600 } });
  });
});

test('an experiment’s opponent does not get the annotations of the bot that it replaces', async () => {
  const annotations = [text('Mine', { x: 0, y: 0, bot: 1 })];
  const { scene } = (await reader({ version: 1, bots: [{}, {}], annotations })).doc;
  expect(against('scene', { scene, bot: 1 }).scene.annotations).toHaveLength(1);
  expect(against('champion', { scene, bot: 1 }).scene).not.toHaveProperty('annotations');
});
