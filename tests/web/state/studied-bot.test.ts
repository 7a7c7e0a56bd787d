import { expect, test } from 'vitest';
import { shotsToPick } from '../../../web/arena/input/shot-picking.ts';
import { jumpAction } from '../../../web/panels/timeline/transport.ts';
import { findPreset } from '../../../web/scene/presets.ts';
import { presetOrigin } from '../../../web/state/origin.ts';
import { RecordedViewer } from '../../../web/state/recorded-viewer.ts';
import { study } from '../recorded/study.ts';
import { packedRecord } from '../records.ts';
import { reader } from './reader.ts';

const studiedName = ({ battle, view }) => battle.scene.bots[view.selected].name;

test('in a record, it stays through a jump to another bot’s wall hit, and only its shots can be picked', async () => {
  const state = await reader();
  const record = await study(packedRecord('ten-bots'));
  new RecordedViewer(state, record, 'ten bots');
  const hit = record.events(1, record.end).find(({ kind, bot }) => kind === 'wall' && bot !== 1);
  state.view.select(1);
  state.view.update({ stops: ['wall'] });
  await state.player.seek(hit.tick - 1);
  jumpAction(state, 1).run();
  expect([record.tick, state.view.selected]).toEqual([hit.tick, 1]);

  Array.from(record.work());
  expect(new Set(shotsToPick(state, 0, record.end).map(({ bot }) => bot))).toEqual(new Set([1]));
});

test('it stays while another bot’s shot is followed', async () => {
  const { player, battle, view, shot } = await reader(findPreset('duel').scene);
  await player.seek(60);
  const { fireTick } = battle.frame.bots[1].gun.waves.find(({ real }) => real);
  shot.pick(1, fireTick);
  expect([view.selected, shot.current.bot, shot.current.report.wave.fireTick]).toEqual([
    0,
    1,
    fireTick,
  ]);
  shot.letGo();
  expect(shot.current.bot).toBe(0);
});

test('it stays when Undo or Redo changes its number', async () => {
  const state = await reader(findPreset('melee').scene);
  const { doc, view } = state;
  doc.edit({ ...doc.scene, bots: doc.scene.bots.slice(1) });
  view.select(2);
  const name = studiedName(state);
  for (const direction of ['undo', 'redo']) {
    await doc.go(direction);
    expect(studiedName(state)).toBe(name);
  }
});

test('it comes back when Undo takes away the bot or the scene that replaced it', async () => {
  const { doc, view } = await reader(findPreset('radar-melee').scene);
  const { bots } = doc.scene;
  view.select(2);
  doc.edit({ ...doc.scene, bots: [...bots, { name: 'New' }] });
  view.select(bots.length);
  await doc.go('undo');
  expect(view.selected).toBe(2);
  await doc.open(presetOrigin(findPreset('duel')));
  expect(view.selected).toBe(0);
  await doc.go('undo');
  expect(view.selected).toBe(2);
});

test('it stays while another bot’s code is opened', async () => {
  const { view } = await reader();
  view.openCode(1, 'gun');
  expect([view.selected, view.editedBot]).toEqual([0, 1]);
  view.select(0);
  expect(view.editedBot).toBe(0);
});
