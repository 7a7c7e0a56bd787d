// The five examples of docs/figures.md.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { checkPicked, readControls, readOverlays } from '../../../web/element/attributes.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { between, figuresOf, lessons, sceneOf, sessionOf, steering, watch } from './figures.ts';

const source = readFileSync(new URL('../figures.md', lessons), 'utf8');
const figures = figuresOf('../figures');

/** A test that is named by a caption's own words, and gets its figure as that opens. */
function claim(words: string, check: (session) => unknown) {
  test(words, async () => {
    const figure = source.split('<figure>').find((it) => it.includes(words));
    const { src, tick } = figures.find((it) => figure.includes(it.src));
    const session = await sessionOf(sceneOf(src));
    session.seek(Number(tick));
    await check(session);
  });
}

const isIn = ({ low, high }, { x, y }) => x >= low.x && x <= high.x && y >= low.y && y <= high.y;

test('each of the five tags is under 300 characters, and has its scene file', () => {
  const tags = source.match(/<tank-lab .*<\/tank-lab>/g);
  expect(tags.map(({ length }) => length < 300)).toEqual(Array(5).fill(true));
  const files = readdirSync(new URL('scenes/figures/', lessons));
  expect(figures.map(({ src }) => basename(src)).sort()).toEqual(files.sort());
  for (const { src, controls, overlays } of figures) {
    readOverlays(overlays);
    for (const picked of readControls(controls).settings) checkPicked(sceneOf(src), picked);
  }
});

test('the example of annotations is a valid scene', () => {
  const example = JSON.parse(source.match(/```json(.*?)```/s)[1]);
  expect(parseScene(example).annotations).toEqual(example.annotations);
});

claim('Violet drives only to points that are in it', (session) => {
  const goals = watch(session, 2000, (it) => steering(it).destination);
  expect(goals.filter((it) => !isIn(session.frame.bots[0].safe, it))).toEqual([]);
});

claim('160 units that way is outside the safe rectangle', (session) => {
  const { safe, motion } = session.frame.bots[0];
  const { x, y } = motion.position;
  const ahead = (heading) => ({ x: x + 160 * Math.cos(heading), y: y + 160 * Math.sin(heading) });
  const { desired, adjusted } = steering(session);
  expect(session.scene.bots[0].walls.lookahead).toBe(160);
  expect([desired, adjusted].map((it) => isIn(safe, ahead(it)))).toEqual([false, true]);
});

claim('comes within 41 units of the wall', (session) => {
  const { arena, annotations, bots } = session.scene;
  const { safe } = session.frame.bots[0];
  expect(bots[0].movement.waypoints.every((it) => isIn(safe, it))).toBe(true);
  session.seek(0);
  const path = watch(session, 96, ({ frame }) => frame.bots[0].motion.position);
  const furthest = path.reduce((a, b) => (b.x > a.x ? b : a));
  expect([Math.round(arena.width - furthest.x), isIn(safe, furthest)]).toEqual([41, false]);
  expect(between(furthest, annotations[1].from)).toBeLessThan(4);
});

claim('Twice the speed needs three and a half times the radius', (session) => {
  const { bots } = session.state;
  expect(bots.map(({ speed }) => `Speed ${speed}`)).toEqual(
    session.scene.bots.map((it) => it.name),
  );
  // A turn is 10° less 0.75° for each unit of speed.
  const radii = [4 / 7, 6 / 5.5, 8 / 4].map((it) => expect.closeTo((it * 180) / Math.PI));
  const measured = session.frame.bots.map((it) =>
    between(it.motion.position, it.steering.turningCentre),
  );
  expect(measured).toEqual(radii);
  expect(measured[2] / measured[0]).toBeCloseTo(3.5);
});

claim('It picks the 10 records that are nearest to those', ({ scene }) => {
  const { type, k, features } = scene.bots[1].gun;
  expect([type, k, Object.keys(features)]).toEqual(['clustering', 10, figures[4].axes.split(' ')]);
});
