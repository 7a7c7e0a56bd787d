import { expect, test } from 'vitest';
import { readCamera } from '../../../web/element/attributes.ts';
import {
  iframeCode,
  pageCode,
  sceneFileOf,
  tagCode,
} from '../../../web/playground/figure-builder/code.ts';
import { attributesOf, usualChoices } from '../../../web/playground/figure-builder/figure.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const site = 'https://example.org/tanklab/';
const sceneWith = (bot) => parseScene({ version: 1, bots: [bot] });
const figureWith = (choices = {}) => ({
  ...usualChoices,
  ...{ scene: sceneWith({}), name: 'Wände & Ecken', overlays: ['trails'], view: '3d' },
  ...{ bot: 0, tick: 0, words: {} },
  ...choices,
});

test('a tag has only what was chosen, and a preset needs no file', () => {
  const figure = figureWith({ preset: 'wall-smoothing', view: 'top', tick: 40, loop: 90 });
  expect(tagCode(figure, site)).toBe(
    `<script type="module" src="${site}element.js"></script>
<tank-lab preset="wall-smoothing" controls="play reset legend" overlays="trails" view="top" tick="40" loop="90" autoplay><span>This Tanklab figure could not be loaded.</span></tank-lab>`,
  );
});

test('two scenes of one name have different files', () => {
  const names = [60, 61].map(
    (margin) => sceneFileOf(figureWith({ scene: sceneWith({ walls: { margin } }) })).name,
  );
  expect(names[0]).toMatch(/^wande-ecken-\w{4}\.json$/);
  expect(names[0]).not.toBe(names[1]);
  expect(sceneFileOf(figureWith({ name: '../壁' })).name).toMatch(/^figure-\w{4}\.json$/);
});

test('what an author types stays text in every output', () => {
  const typed = '"></script><img src=x>';
  const figure = figureWith({ name: typed, caption: `${typed} {{ 1 }}`, words: { Play: typed } });
  for (const code of [tagCode(figure, site), iframeCode(figure, site, 400), pageCode(figure)]) {
    expect(code).not.toMatch(/<img|\{\{/);
  }
});

test('code that the scene no longer runs is not handed out', () => {
  const scene = sceneWith({ movement: { type: 'random', source: 'const secret = 1;' } });
  expect(sceneFileOf(figureWith({ scene })).text).not.toContain('secret');
});

test('a control of a bot that has gone, and a loop before the opening tick, are left out', () => {
  const figure = figureWith({ controls: ['2:gun.k'], overlays: [], tick: 50, loop: 20 });
  expect(attributesOf(figure)).toMatchObject({
    controls: 'none',
    overlays: 'none',
    loop: undefined,
  });
});

test('the camera comes back from its attribute, and a wrong one is refused', () => {
  const camera = { view: '3d', turn: -0.5, tilt: 0.75, zoom: 0.6, target: { x: 410, y: 220 } };
  expect(readCamera(attributesOf(figureWith({ camera })).camera, '3d')).toEqual(camera);
  expect(() => readCamera('1 2 x 4 5', '3d')).toThrow('takes five numbers');
});
