import { Player } from '../engine/player.ts';
import { presets } from '../scene/presets.ts';
import { ChosenShot } from './chosen-shot.ts';
import { Notices } from './notices.ts';
import { type Origin, presetOrigin } from './origin.ts';
import { tellRobotFaults } from './robot-notices.ts';
import { SceneDocument } from './scene-document.ts';
import { ShownBattle } from './shown-battle.ts';
import { ViewState } from './view-state.ts';

/** All that one reader has chosen, in one element. It is kept in signals, so reading it is all that it takes to follow it. */
export interface ReaderState {
  doc: SceneDocument;
  player: Player;
  battle: ShownBattle;
  view: ViewState;
  shot: ChosenShot;
  notices: Notices;
}

/** What a part of the page asks for, so that it can reach nothing else. */
export type Uses<Name extends keyof ReaderState> = Pick<ReaderState, Name>;

export function createReaderState(): ReaderState {
  const origin = presetOrigin(presets[0]);
  const notices = new Notices();
  const player = new Player(origin.playthrough);
  const view = new ViewState(() => battle.scene.bots.length);
  const isVisiting = (): boolean => shot.wayBack !== undefined;
  const doc = new SceneDocument(origin, { player, notices, view, isVisiting, onOpen });
  const battle: ShownBattle = new ShownBattle(player, doc);
  const shot: ChosenShot = new ChosenShot({ player, battle, view, notices });
  tellRobotFaults(player, notices);

  function onOpen({ preset, end, bot = 0 }: Origin, before: Origin): void {
    battle.open.close?.();
    if (preset || before.preset) view.applyPreset(preset);
    player.pauseAt = end;
    doc.restart = { ...doc.restart, tick: 0 };
    shot.forget();
    view.select(bot);
  }
  return { doc, player, battle, view, shot, notices };
}
