import { expect, test } from 'vitest';
import { parseScene } from '../../../web/scene/parse.ts';

const withBot = (bot, rest = {}) => ({ version: 1, bots: [bot], ...rest });

test('everything but the version and the bots has a default, and the guard is on', () => {
  const scene = parseScene({ version: 1, bots: [{}, { name: 'Second' }] });
  expect(scene).toMatchObject({
    rules: 'classic',
    mode: 'practice',
    arena: { width: 800, height: 600 },
  });
  expect(scene.bots.map(({ name }) => name)).toEqual(['Bot 1', 'Second']);
  expect(scene.bots[0].walls.guard).toBe(true);
  expect(parseScene(scene)).toEqual(scene);
});

test('a scene may name its JSON Schema, for an editor', () => {
  expect(parseScene(withBot({}, { $schema: 'scene.schema.json' }))).toEqual(
    parseScene(withBot({})),
  );
});

test.each([
  [null, 'The scene must be an object, not null.'],
  [{ bots: [{}] }, 'version is missing: it must be 1.'],
  [{ version: 2, robots: [] }, 'version is 2, from a newer Tanklab'],
  [{ version: 1, bots: [] }, 'bots must be a list of 1 to 40 bots, not a list of'],
  [{ version: 1, bots: Array(41).fill({}) }, 'bots must be a list of 1 to 40 bots, not a list of'],
  [withBot({}, { mode: 'battle' }), 'bots must hold 2 to 40 bots when mode is battle'],
  [withBot({}, { rules: 'Classic' }), 'rules must be one of classic, tank-royale, not "Classic".'],
  [
    withBot({}, { arena: { width: 399 } }),
    'arena.width must be a whole number from 400 to 5000, not 399.',
  ],
  [withBot({}, { seed: 1n }), 'seed must be a whole number'],
  [
    withBot({ walls: { lookahead: 401 } }),
    'bots[0].walls.lookahead must be a number from 1 to 400, not 401.',
  ],
  [
    withBot({ walls: { lookahead: Number.NaN } }),
    'lookahead must be a number from 1 to 400, not NaN.',
  ],
  [withBot({ walls: { margin: '50' } }), 'bots[0].walls.margin must be from 18 to 299'],
  [withBot({ walls: { margin: 17 } }), 'bots[0].walls.margin must be from 18 to 299'],
  [withBot({ walls: { margin: 300 } }), 'bots[0].walls.margin must be from 18 to 299'],
  [
    withBot({ walls: { margin: 9999 } }, { arena: { height: 400 } }),
    'margin must be from 18 to 199',
  ],
  [
    withBot({ walls: { margn: 50 } }),
    'bots[0].walls has no setting named "margn": it takes margin, ',
  ],
  [withBot({ start: { x: 100, y: 590 } }), 'bots[0].start.y must be from 18 to 582'],
  [withBot({ start: { x: 5, y: 100 } }), 'bots[0].start.x must be from 18 to 782'],
  [withBot({ movement: { waypoints: [{ x: 1 }] } }), 'bots[0].movement.waypoints[0].y is missing'],
  [
    withBot({ movement: { waypoints: Array(257).fill({ x: 1, y: 1 }) } }),
    'waypoints must be a list of 0 to 256 points, not a list of 257',
  ],
])('a bad scene is refused with its field and what is allowed: case %#', (scene, message) => {
  expect(() => parseScene(scene)).toThrow(message);
});
