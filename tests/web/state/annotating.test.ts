import { expect, test } from 'vitest';
import { withAnnotations } from '../../../web/scene/annotations.ts';
import { decodeLink } from '../../../web/scene/link.ts';
import { sceneAt } from '../../../web/scene/playthrough.ts';
import { sharedLink } from '../../../web/state/shared-link.ts';
import { memoryStore, reader, visit } from './reader.ts';

const duel = { version: 1, bots: [{ movement: { type: 'random' } }, { gun: { type: 'linear' } }] };
const saying = (text) => [{ type: 'text', at: { x: 300, y: 60 }, text }];
const write = ({ doc }, text) => doc.edit(withAnnotations(doc.scene, saying(text)));

test.each([false, true])(
  'annotating, Undo and Redo leave a rewound battle as it is (rerun: %s)',
  async (onEdit) => {
    const state = await reader(duel);
    const { doc, player, battle } = state;
    doc.restart = { tick: 0, onEdit };
    await player.seek(300);
    await player.seek(120);
    const moment = () => ({ ...player.playthrough, hash: battle.summary.hash });
    const before = moment();

    write(state, 'M');
    expect([battle.scene.annotations, moment()]).toEqual([saying('M'), before]);
    await doc.go('undo');
    expect([battle.scene.annotations, moment()]).toEqual([undefined, before]);
    await doc.go('redo');
    expect([battle.scene.annotations, moment()]).toEqual([saying('M'), before]);
  },
);

test('a battle has the same hash with annotations as without', async () => {
  const hashOf = async (scene) => {
    const { player, battle } = await reader(scene);
    await player.seek(300);
    return battle.summary.hash;
  };
  expect(await hashOf({ ...duel, annotations: saying('M') })).toBe(await hashOf(duel));
});

test('a link holds the newest annotations, and no text that has been replaced', async () => {
  const state = await reader({ ...duel, annotations: saying('first') });
  const { doc, player } = state;
  await player.seek(50);
  write(state, 'second');
  doc.set([['bots', 0, 'walls', 'margin']], 80);
  write(state, 'last');

  const linked = await decodeLink(sharedLink(doc.playthrough).fragment);
  expect(sceneAt(linked)).toEqual(doc.scene);
  expect(JSON.stringify(linked)).not.toMatch(/"first"|"second"/);
});

test('My scenes keeps annotations through a reload', async () => {
  const store = memoryStore();
  write(await visit(store), 'M');
  expect((await visit(store)).battle.scene.annotations).toEqual(saying('M'));
});
