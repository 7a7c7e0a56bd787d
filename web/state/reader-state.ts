import { Player } from '../engine/player.ts';
import { presets } from '../scene/presets.ts';
import { ChosenShot } from './chosen-shot.ts';
import { Notices } from './notices.ts';
import { presetOrigin } from './origin.ts';
import { SceneDocument } from './scene-document.ts';
import { ShownBattle } from './shown-battle.ts';
import { Signal } from './signal.ts';
import { ViewState } from './view-state.ts';

/** All that one reader has chosen, in one element. */
export interface ReaderState {
  doc: SceneDocument;
  player: Player;
  battle: ShownBattle;
  view: ViewState;
  shot: ChosenShot;
  notices: Notices;
  /** Sent when anything at all needs drawing again. */
  changes: Signal;
}

/** What a part of the page asks for, so that it can reach nothing else. */
export type Uses<Name extends keyof ReaderState> = Pick<ReaderState, Name>;

export function createReaderState(): ReaderState {
  const origin = presetOrigin(presets[0]);
  const changes = new Signal();
  const notices = new Notices(changes);
  const player = new Player(origin.recording, changes.send);
  const isVisiting = (): boolean => shot.wayBack !== undefined;
  const doc = new SceneDocument(origin, { player, notices, isVisiting });
  const battle = new ShownBattle(player, doc);
  const view = new ViewState(changes, () => battle.scene.bots.length);
  const shot: ChosenShot = new ChosenShot({ player, battle, view, notices, changes });

  let { preset } = origin;
  doc.opened.listen(() => {
    battle.recorded?.close();
    if (preset || doc.origin.preset) view.applyPreset(doc.origin.preset);
    preset = doc.origin.preset;
    player.pauseAt = doc.origin.end;
    doc.restart = { ...doc.restart, tick: 0 };
    shot.forget();
    view.select(doc.origin.bot ?? 0);
  });
  doc.changed.listen(changes.send);
  changes.listen(() => {
    battle.recorded?.update();
    shot.settle();
  });
  return { doc, player, battle, view, shot, notices, changes };
}
