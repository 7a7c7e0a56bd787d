import { describe, expect, test } from 'vitest';
import { examples } from '../../../web/scripting/examples.ts';
import { sceneWith, script, tallyOf } from './battles.ts';

describe.each(['classic', 'tank-royale'])('under %s rules', (rules) => {
  test.each(['goto', 'smoothing', 'orbit'])(
    'the %s example drives fast and hits no wall',
    async (name) => {
      const { source, walls } = examples[name];
      const own = { movement: script(source), walls };
      const enemy = { start: { x: 400, y: 380 } };
      const { meanSpeed, wallHits } = await tallyOf(sceneWith(own, enemy, { rules }), 1500);
      expect(meanSpeed).toBeGreaterThan(4);
      expect(wallHits).toBe(0);
    },
  );

  const hitRate = async (name, type) => {
    const own = { gun: script(examples[name].source) };
    const scene = sceneWith(own, { movement: { type } }, { rules });
    const { hits, shots } = await tallyOf(scene, 2000);
    return hits / shots;
  };

  test('the linear example beats head-on against a wall crawler', async () => {
    expect(await hitRate('linear', 'perimeter')).toBeGreaterThan(
      (await hitRate('head-on', 'perimeter')) + 0.2,
    );
  });

  test('the clustering example beats head-on against an orbit', async () => {
    expect(await hitRate('clustering', 'orbit')).toBeGreaterThan(
      (await hitRate('head-on', 'orbit')) + 0.1,
    );
  });
});

test('every movement example sets whatever another one changes', () => {
  const movements = Object.values(examples).filter(({ role }) => role === 'movement');
  expect(new Set(movements.map(({ walls }) => Object.keys(walls).join()))).toEqual(
    new Set(['smoothing,guard']),
  );
});
