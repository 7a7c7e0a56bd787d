// Which robot "Write a bot" shows, and the one that a beginner starts from.

import { opponents } from '../experiments/opponents.ts';
import { editScene } from '../scene/edit.ts';
import { parseScene } from '../scene/parse.ts';
import { recordingOf } from '../scene/recording.ts';
import type { Robot } from '../scene/robot.ts';
import { sceneVersion } from '../scene/schema.ts';
import { isRobot } from './drafts.ts';
import type { Origin } from './origin.ts';
import type { Uses } from './reader-state.ts';

const starterCode = `package my;

import robocode.*;

public class MyRobot extends Robot {
    // This is how it moves. Change a number, and press Run.
    public void run() {
        while (true) {
            ahead(150);
            turnGunRight(360);
            turnRight(60);
        }
    }

    // This is what it does when its radar sees an enemy.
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
  if (!view.writing || !battle.can.edit) return undefined;
  const { bots } = doc.scene;
  return [view.editedBot, ...bots.keys()].find((bot) => bots[bot]?.robot);
}

/** A duel of that robot against an easy opponent, which needs no building. */
export function starterOrigin(robot = starterRobot): Origin {
  const { label, bots = [] } = opponents.circle;
  const scene = parseScene({
    version: sceneVersion,
    mode: 'battle',
    bots: [{ robot }, { ...bots[0], name: label }],
  });
  return { recording: recordingOf(scene), title: scene.bots[0]?.name ?? robot.main };
}

/**
 * Has that robot run the bot, or with none, its settings. Robots play by classic rules alone, so
 * the scene takes those.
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
  void doc.restartWith(scene);
  player.playing = true;
  return true;
}
