import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Session } from '../../../web/engine/session.ts';
import { decodeLink, encodeLink } from '../../../web/scene/link.ts';
import { sceneAt } from '../../../web/scene/playthrough.ts';
import { presets } from '../../../web/scene/presets.ts';
import { presetOrigin } from '../../../web/state/origin.ts';
import { memoryStore, visit } from './reader.ts';

const whole = (min, max) => fc.integer({ min, max });
const edit = (keys, values) => values.map((value) => ({ kind: 'edit', keys, value }));
const ofBot = (keys, values) => edit(['bots', 0, ...keys], values);
const point = fc.record({ x: whole(30, 370), y: whole(30, 370) }, { noNullPrototype: true });

const actions = fc.oneof(
  ofBot(['walls', 'margin'], whole(18, 150)),
  ofBot(['name'], fc.constantFrom('Ada', 'Grace')),
  ofBot(['movement', 'type'], fc.constantFrom('goto', 'random', 'orbit', 'script')),
  ofBot(['gun', 'type'], fc.constantFrom('none', 'linear', 'clustering')),
  ofBot(['movement', 'waypoints'], fc.array(point, { maxLength: 3 })),
  ofBot(['start'], point),
  edit(['rules'], fc.constantFrom('classic', 'tank-royale')),
  edit(['seed'], whole(1, 3)),
  point.map((to) => ({ kind: 'steer', to })),
  { weight: 6, arbitrary: whole(0, 320).map((tick) => ({ kind: 'seek', tick })) },
  whole(0, 3).map((preset) => ({ kind: 'preset', preset })),
  {
    weight: 4,
    arbitrary: fc.constantFrom('reset', 'link', 'reload', 'undo', 'redo').map((kind) => ({ kind })),
  },
);

const settled = ({ player }) => player.session.pending;

/** The hash of that playthrough when it is played from nothing. */
async function hashFromScratch(playthrough) {
  const session = await Session.create(playthrough.scene);
  session.load(playthrough);
  do {
    await session.pending;
    session.seek(playthrough.tick);
  } while (session.pending);
  const { hash } = session.summary;
  session.dispose();
  return hash;
}

async function play(sequence) {
  const [store, tab] = [memoryStore(), memoryStore()];
  let page = await visit(store, tab);
  for (const action of sequence) {
    const { doc, player, scenes } = page;
    const before = { scene: doc.scene, kept: scenes.current !== undefined };
    if (action.kind === 'edit') doc.set([action.keys], action.value);
    if (action.kind === 'steer') doc.steer(0, { mode: 'towards', point: action.to }, {});
    if (action.kind === 'seek') await player.seek(action.tick);
    if (action.kind === 'reset') await doc.reset();
    if (action.kind === 'undo' || action.kind === 'redo') await doc.go(action.kind);
    if (action.kind === 'preset') await doc.open(presetOrigin(presets[action.preset]));
    if (action.kind === 'link') {
      const playthrough = await decodeLink(await encodeLink(player.playthrough));
      await doc.open({ playthrough, title: 'From a link' });
    }
    if (action.kind === 'reload') {
      player.stop();
      page = await visit(store, tab);
    }
    await settled(page);

    const keeps = ['seek', 'steer', 'reset', 'link'].includes(action.kind);
    if (keeps || (action.kind === 'reload' && before.kept))
      expect(page.doc.scene).toEqual(before.scene);
    if (['edit', 'preset'].includes(action.kind) && doc.scene !== before.scene) {
      await doc.go('undo');
      expect(doc.scene).toBe(before.scene);
      await doc.go('redo');
    }
    expect(sceneAt(page.player.playthrough)).toEqual(page.doc.scene);
    if (page.doc.modified) expect(page.scenes.current.scene).toEqual(page.doc.scene);
  }
  await settled(page);
  return page;
}

test('no sequence of actions loses work, and undoing and redoing all of it changes nothing', async () => {
  const property = fc.asyncProperty(
    fc.array(actions, { maxLength: 24, size: 'max' }),
    async (sequence) => {
      const { doc, player, battle } = await play(sequence);
      const now = () => ({ ...player.playthrough, document: doc.scene, hash: battle.summary.hash });
      const before = now();
      expect(await hashFromScratch(player.playthrough)).toBe(before.hash);
      let undone = 0;
      for (; doc.canGo('undo'); undone++) await doc.go('undo');
      for (; undone > 0; undone--) await doc.go('redo');
      expect(now()).toEqual(before);
      player.stop();
    },
  );
  await fc.assert(property, { seed: 12, numRuns: 60 });
});
