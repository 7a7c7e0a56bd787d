// Whom the robot in "Write a bot" fights.
import { withAnnotations, withPlaces } from '../scene/annotations.ts';
import { joinedBy } from '../scene/bot-file.ts';
import { parseScene } from '../scene/parse.ts';
import { isSame, playthroughOf } from '../scene/playthrough.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { builtInChoices } from './bot-choices.ts';
import { withEarlierCodeOf } from './earlier-java.ts';
import type { Uses } from './reader-state.ts';

type Opponents = readonly Bot[];

/** The name of that bot's opponents, if they are a sample or built in, and have not been changed. */
export function opponentIn(scene: Scene, bot: number): string | undefined {
  // Where a bot was dragged to is not worth keeping a scene for.
  const unplaced = (bots: Opponents): Opponents => bots.map(({ start: _, ...rest }) => rest);
  const others = unplaced(scene.bots.toSpliced(bot, 1));
  const robot = others.length === 1 ? others[0]?.robot : undefined;
  if (robot) return robot.files || robot.jar ? undefined : robot.main;
  return builtInChoices.find(({ bots }) => isSame(unplaced(bots), others))?.name;
}

/**
 * Starts a battle of that bot against these. If the bots that they replace are the reader's own
 * work, it is a new scene, so that those stay in My scenes.
 */
export function fight(
  { doc, view, player }: Uses<'doc' | 'view' | 'player'>,
  bot: number,
  opponents: Opponents,
): void {
  // A draft knows its bot by number, and the numbers may be about to change.
  doc.applyDrafts();
  const own = doc.scene.bots[bot];
  if (!own || doc.drafts.length > 0) return;
  const others = doc.scene.bots.toSpliced(bot, 1);
  const replaceable = opponentIn(doc.scene, bot) || others.every(({ robot }) => robot?.jar);
  const bots = joinedBy([{ ...own, ghost: false }], opponents, doc.scene.arena);
  // That bot becomes the first, and its annotations go with it.
  const renumbered = (old: number): number => (old === bot + 1 ? 1 : old <= bot ? old + 1 : old);
  const annotations = doc.scene.annotations?.map((it) =>
    withPlaces(it, (place) => (place.bot ? { ...place, bot: renumbered(place.bot) } : place)),
  );
  const scene = parseScene(withAnnotations({ ...doc.scene, mode: 'battle', bots }, annotations));
  if (replaceable) void doc.restartWith(scene);
  else
    void doc.open(
      withEarlierCodeOf(doc.origin, { playthrough: playthroughOf(scene), title: own.name }),
    );
  view.openRobot(0);
  player.playing = true;
}
