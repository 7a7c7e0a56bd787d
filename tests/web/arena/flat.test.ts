import sharp from 'sharp';
import { expect, test } from 'vitest';
import { levelsOf } from '../../../web/arena/flat/contours.ts';
import { Plan } from '../../../web/arena/flat/plan.ts';
import { FlatShapes } from '../../../web/arena/flat/shapes.ts';
import { pictureFor, plainPicture, stillFile } from '../../../web/arena/flat/still.ts';
import { svgRoot, svgText } from '../../../web/arena/flat/svg.ts';
import { corners } from '../../../web/arena/geometry.ts';
import { overlays } from '../../../web/arena/overlays/index.ts';
import { Drawing } from '../../../web/arena/render/drawing.ts';
import { Perspective } from '../../../web/arena/render/perspective.ts';
import { Gif } from '../../../web/arena/saving/gif.ts';
import { standardPalette } from '../../../web/cli/standard-palette.ts';
import { findPreset } from '../../../web/scene/presets.ts';
import { reader } from '../state/reader.ts';

const light = standardPalette(false);
const bytesOf = (colour) => colour.map((channel) => Math.round(255 * channel));

/** As another program draws it, which refuses a file that is not well formed. */
async function rasterised(svg) {
  const { data, info } = await sharp(Buffer.from(svg))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return ({ x, y }) => {
    const at = 4 * (Math.floor(y) * info.width + Math.floor(x));
    return [...data.subarray(at, at + 4)];
  };
}

/** On a picture where one unit is one pixel, and y runs down. */
function svgOf(draw) {
  const drawing = new Drawing();
  draw(drawing);
  const seeing = { toScreen: ({ x, y }) => ({ x, y }), pixelAt: () => 1 };
  return svgText(svgRoot(100, 100, new FlatShapes(drawing.shapes, seeing).around([])));
}

test('the flat arena puts each point where Three.js does from the top, and finds it again', () => {
  const [arena, picture] = [{ width: 1000, height: 400 }, plainPicture(640, 480)];
  const [plan, camera] = [new Plan(), new Perspective()];
  for (const it of [plan, camera]) it.place(it.poseOf('top', arena, picture), picture);
  for (const point of [
    { x: 0, y: 0 },
    { x: 1000, y: 400 },
    { x: 120, y: 333 },
  ]) {
    const { x, y } = camera.toScreen(point);
    expect(plan.toScreen(point)).toEqual({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
    expect(plan.toFloor({ x, y })).toEqual({
      x: expect.closeTo(point.x, 1),
      y: expect.closeTo(point.y, 1),
    });
  }
});

test.each([false, true])(
  'a tank, the floor and a wall are in their places and colours (dark: %s)',
  async (dark) => {
    const palette = standardPalette(dark);
    const state = await reader({ version: 1, bots: [{ start: { x: 200, y: 450, heading: 90 } }] });
    state.view.update({ overlays: new Set() });
    const colourAt = await rasterised(await stillFile(state, palette, 'One'));
    const plan = new Plan();
    const picture = pictureFor(state.doc.scene.arena, { width: 880, height: 660 });
    plan.place(plan.poseOf('top', state.doc.scene.arena, picture), picture);
    const seen = (x, y) => colourAt(plan.toScreen({ x, y })).slice(0, 3);
    expect(seen(187, 450)).toEqual(bytesOf(palette.bot(0)));
    expect(seen(187, 160)).toEqual(bytesOf(palette.floor));
    expect(seen(-5, 300)).toEqual(bytesOf(palette.wall));
  },
);

test.each([
  [
    'welcome',
    330,
    ['trails', 'waves', 'ridges', 'probes', 'headings', 'safe', 'compass', 'aim', 'radar'],
  ],
  ['inside-the-gun', 300, ['density', 'ghosts', 'escape']],
  ['surf', 300, ['danger', 'dodges', 'unseen-bullets']],
  ['minimum-risk', 60, ['terrain', 'candidates']],
  ['anti-gravity', 60, ['pushes', 'beliefs']],
])(
  'each overlay of %s has a flat form, and with all of them the file is small',
  async (preset, tick, names) => {
    const state = await reader(findPreset(preset).scene);
    await state.player.seek(tick);
    const fileWith = (shown) => {
      state.view.update({ overlays: new Set(shown) });
      return stillFile(state, light, preset);
    };
    const shapesIn = (svg) =>
      svg.slice(0, svg.indexOf('font-family')).match(/<(path|circle) /g).length;
    const bare = await fileWith([]);
    for (const name of names) {
      const others = name === 'danger' ? ['unseen-bullets'] : [];
      expect(shapesIn(await fileWith([name, ...others])), name).toBeGreaterThan(shapesIn(bare));
    }
    const whole = await fileWith(overlays.map(({ name }) => name));
    await rasterised(whole);
    expect(whole).not.toMatch(/NaN|undefined|Infinity|var\(|href|style/);
    expect(whole.length).toBeLessThan(70_000);
  },
);

test('users’ text stays text, control characters show as symbols, and a long name is cut short', async () => {
  const state = await reader({
    version: 1,
    annotations: [{ type: 'text', at: { x: 400, y: 500 }, text: '</text><script>"&' }],
    bots: [{ name: '<b>&amp;' }, { name: 'W'.repeat(60) }],
  });
  const svg = await stillFile(state, light, 'a\u0000\u001b\u0085\ud800\uffff]]>');
  await rasterised(svg);
  expect(svg).toContain('>&lt;/text&gt;&lt;script&gt;&quot;&amp;</text>');
  expect(svg).toContain('>&lt;b&gt;&amp;amp;</text>');
  expect(svg).toContain('<title>a␀␛���]]&gt;, tick 0</title>');
  expect(svg).toMatch(/>W{8,12}…</);
});

test('a text that takes several lines is also in the file in one piece', async () => {
  const text = 'The margin keeps a tank this far from every wall, even at full speed';
  const annotations = [{ type: 'text', at: { x: 400, y: 500 }, text }];
  const svg = await stillFile(await reader({ version: 1, annotations, bots: [{}] }), light, 'A');
  expect(svg).not.toContain(`${text}</text>`);
  expect(svg.split(`<title>${text}</title>`)).toHaveLength(2);
});

test('pieces of one line share a path, and points on the way are left out', () => {
  const svg = svgOf((drawing) => {
    for (let x = 60; x < 90; x++)
      drawing.line({ x, y: 20 }, { x: x + 1, y: 20 }, { colour: [1, 0, 0], width: 2 });
    drawing.path(
      [
        { x: 90, y: 20 },
        { x: 50, y: 20 },
      ],
      { colour: [1, 0, 0], width: 2 },
    );
  });
  expect(svg.match(/ d="[^"]*"/g)).toEqual([' d="M60 20l30 0-40 0"']);
});

test('triangles that wind either way fill an area with no hole', async () => {
  const [a, b, c] = [
    { x: 0, y: 0 },
    { x: 100, y: 0 },
    { x: 0, y: 100 },
  ];
  const colourAt = await rasterised(
    svgOf((drawing) => {
      for (const points of [
        [a, b, c],
        [a, c, b],
      ])
        drawing.fill(points, { colour: [0, 0, 1] });
    }),
  );
  expect(colourAt({ x: 20, y: 20 })).toEqual([0, 0, 255, 255]);
});

test('later paint covers earlier paint, and thin paint is stronger where it overlaps', async () => {
  const square = (from, size) => corners({ x: from, y: from }, { x: from + size, y: from + size });
  const colourAt = await rasterised(
    svgOf((drawing) => {
      for (const [from, red] of [
        [0, 1],
        [5, 0],
        [10, 1],
      ])
        drawing.fill(square(from, 30), { colour: [red, 0, 0] });
      for (const from of [50, 60])
        drawing.fill(square(from, 30), { colour: [0, 0, 0], opacity: 0.5 });
    }),
  );
  expect(colourAt({ x: 20, y: 20 })).toEqual([255, 0, 0, 255]);
  expect(colourAt({ x: 70, y: 70 })[3]).toBeCloseTo(0.75 * 255, -1);
});

test('a line to far beyond the picture keeps its direction, and one to no number is left out', async () => {
  const svg = svgOf((drawing) => {
    drawing.line({ x: 0, y: 0 }, { x: 2e30, y: 1e30 }, { colour: [0, 0, 0], width: 4 });
    drawing.line({ x: 0, y: 0 }, { x: Number.NaN, y: Infinity }, { colour: [0, 0, 0], width: 4 });
  });
  expect(svg).not.toMatch(/NaN|Infinity|e\+/);
  expect((await rasterised(svg))({ x: 80, y: 40 })).toEqual([0, 0, 0, 255]);
});

test('the contours of a slope that rises to the east are evenly spaced, from wall to wall', () => {
  const row = (y) => [0, 200, 400, 600, 800].map((x) => ({ x, y, opacity: x / 1000 }));
  const levels = levelsOf({ rows: [row(0), row(300), row(600)] });
  const extent = (values) => [Math.min(...values), Math.max(...values)].map(Math.round);
  expect(levels.map(({ rings }) => extent(rings.flat().map(({ x }) => x)))).toEqual(
    [100, 200, 300, 400, 500, 600, 700].map((from) => [from, 800]),
  );
  expect(extent(levels[0].rings.flat().map(({ y }) => y))).toEqual([0, 600]);
});

test('a GIF gives back each frame, with no smear where something has passed', async () => {
  const [width, height] = [40, 30];
  const frames = [0, 400, 400, 700].map((from) => {
    const data = new Uint8ClampedArray(4 * width * height);
    for (let at = 0; at < width * height; at++) {
      const inside = at >= from && at < from + 380;
      data.set(inside ? [at % 256, 60 + at / 10, 200, 255] : [253, 253, 252, 255], 4 * at);
    }
    return data;
  });
  const gif = new Gif();
  for (const data of frames) gif.add({ data, width, height }, 40);
  const read = sharp(await gif.finish().arrayBuffer(), { animated: true });
  expect(await read.metadata()).toMatchObject({ pages: 4, loop: 0, delay: [40, 40, 40, 40] });
  const pixels = await read.ensureAlpha().raw().toBuffer();
  const wanted = frames.flatMap((data) => [...data]);
  const errors = wanted.map((value, at) => Math.abs(value - pixels[at]));
  expect(Math.max(...errors)).toBeLessThan(12);
  const last = 3 * 4 * width * height;
  expect(Math.max(...errors.slice(last, last + 4 * 700))).toBe(0);
});
