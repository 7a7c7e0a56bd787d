// Which robot "Write a bot" shows, and the one that a beginner starts from.

import { editScene } from '../scene/edit.ts';
import { parseScene } from '../scene/parse.ts';
import { isSame, playthroughOf } from '../scene/playthrough.ts';
import type { Robot } from '../scene/robot.ts';
import { sceneVersion } from '../scene/schema.ts';
import { isRobot } from './drafts.ts';
import type { Uses } from './reader-state.ts';

const starterCode = `package my;

import robocode.*;

public class MyRobot extends Robot {
    // Change a number, and press Run.
    public void run() {
        while (true) {
            ahead(150);
            turnGunRight(360);
            turnRight(60);
        }
    }

    // When the radar sees an enemy:
    public void onScannedRobot(ScannedRobotEvent e) {
        fire(2);
    }
}
`;

export const starterRobot: Robot = {
  main: 'my.MyRobot',
  files: { 'my/MyRobot.java': starterCode },
};

/** The bot whose Java is on show in place of the playground's panels, if there is one. */
export function writtenBot({
  doc,
  battle,
  view,
}: Uses<'doc' | 'battle' | 'view'>): number | undefined {
  if (view.writing === undefined || !battle.can.edit) return undefined;
  const { bots } = doc.scene;
  return [view.writing, ...bots.keys()].find((bot) => bots[bot]?.robot);
}

/** Whether the debugger's tab is on show. */
export const isDebugging = (state: Uses<'doc' | 'battle' | 'view'>): boolean =>
  state.view.underCode === 'debug' && writtenBot(state) !== undefined;

/** Those that tell of a robot. The rest are about built-in bots, and need a lesson. */
const robotOverlays = new Set(['compass', 'trails', 'radar', 'wall-hits', 'branch']);

export function shownOverlays(state: Uses<'doc' | 'battle' | 'view'>): ReadonlySet<string> {
  if (writtenBot(state) === undefined || state.view.overlaysFixed) return state.view.overlays;
  // It would lie over an exercise's goal in the middle of the floor.
  const hidesCompass = Boolean(state.doc.origin.targets?.length);
  return hidesCompass
    ? new Set([...robotOverlays].filter((it) => it !== 'compass'))
    : robotOverlays;
}

/** Opens that robot in a scene of its own, against a lively opponent that a beginner can beat. */
export function writeAnew({ doc, view }: Uses<'doc' | 'view'>, robot = starterRobot): void {
  const scene = parseScene({
    version: sceneVersion,
    mode: 'battle',
    bots: [{ robot }, { robot: { main: 'sample.Crazy' } }],
  });
  void doc.open({ playthrough: playthroughOf(scene), title: scene.bots[0]?.name ?? robot.main });
  view.openRobot(0);
}

/**
 * Has that robot run the bot, or with none, its settings. Robots play by classic rules alone, so
 * the scene takes those. In place of the reader's own Java it is a new scene, so that the Java stays
 * in My scenes.
 * @returns whether the scene took it
 */
export function makeRobot(
  { doc, player, notices }: Uses<'doc' | 'player' | 'notices'>,
  bot: number,
  robot: Robot | undefined,
): boolean {
  // What was typed becomes a step of its own, so that Undo brings it back.
  doc.applyDrafts(isRobot);
  const scene = notices.attempt(() =>
    editScene(editScene(doc.scene, ['rules'], 'classic'), ['bots', bot, 'robot'], robot),
  );
  if (!scene) return false;
  const before = doc.scene.bots[bot]?.robot;
  if (before?.files && !isSame(before, starterRobot)) {
    void doc.open({ playthrough: playthroughOf(scene), title: scene.bots[bot]?.name ?? '', bot });
  } else void doc.restartWith(scene);
  player.playing = true;
  return true;
}
