import { expect, test } from 'vitest';
import { interpolateFrame } from '../../../web/arena/interpolated-frame.ts';
import { readBattleFile } from '../../../web/recorded/read-file.ts';
import { RecordedView } from '../../../web/recorded/view.ts';
import { presetGunSchema } from '../../../web/scene/gun.ts';
import { fileOf, packedRecord } from '../records.ts';
import { packedReplay } from '../replays.ts';
import { reader } from '../state/reader.ts';

async function recorded(packed) {
  const state = await reader();
  const battle = await readBattleFile(fileOf(packed));
  state.player.showRecorded(await RecordedView.create(battle, presetGunSchema.parse({})));
  return state;
}

async function live(rules) {
  const bots = [{ gun: { type: 'head-on' } }, { energy: 5 }];
  const state = await reader({ version: 1, rules, mode: 'battle', bots });
  await state.player.seek(600);
  return state;
}

test.each([
  ['a Tank Royale replay, whose turns count from 1', () => recorded(packedReplay('duel'))],
  ['a classic record', () => recorded(packedRecord('three-rounds'))],
  ['a classic battle', () => live('classic')],
  ['a Tank Royale battle', () => live('tank-royale')],
])('in %s, a death is drawn until its round ends, and no longer', async (_, open) => {
  const state = await open();
  const { session } = state.player;
  // A classic record plays on after the round is decided.
  session.seek(session.events(0, session.latest).find(({ kind }) => kind === 'round').tick);
  while (session.frame.round === 0) session.step();
  const start = session.tick;
  const drawnAt = async (tick) => {
    await state.player.seek(tick);
    return interpolateFrame(state, undefined).events.map(({ kind }) => kind);
  };
  expect(await drawnAt(start - 1)).toContain('death');
  expect(await drawnAt(start)).toEqual([]);
  expect(session.frame).toMatchObject({ round: 1, roundStart: start });
});
