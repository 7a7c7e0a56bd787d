// Bots from elsewhere join the reader's scene.
import { joinedBy } from '../scene/bot-file.ts';
import { editScene } from '../scene/edit.ts';
import { limits } from '../scene/limits.ts';
import { withPageWording } from '../scene/page-wording.ts';
import { parseScene } from '../scene/parse.ts';
import { botNames } from '../scene/presets.ts';
import { type Bot, botSchema, type Scene } from '../scene/schema.ts';
import { fight } from './choice-of-opponent.ts';
import type { Uses } from './reader-state.ts';
import { writtenBot } from './written-robot.ts';

/** It roams and fires, and is named after its colour, or else its number. */
export function newBot({ bots }: Scene): Bot {
  const unused = [...botNames.slice(bots.length), ...botNames].find((name) =>
    bots.every((bot) => bot.name !== name),
  );
  const name = bots.length < botNames.length ? unused : `Bot ${bots.length + 1}`;
  return botSchema.parse({ name, movement: { type: 'random' }, gun: { type: 'head-on' } });
}

function withBots(given: Scene, joining: readonly Bot[]): Scene {
  const total = given.bots.length + joining.length;
  if (total > limits.bots) {
    throw new Error(
      `A scene holds at most ${limits.bots} bots, and this would make ${total}. Remove ${total - limits.bots}, and try again.`,
    );
  }
  const scene = joining.some(({ robot }) => robot) ? editScene(given, ['rules'], 'classic') : given;
  const bots = joinedBy(scene.bots, joining, scene.arena);
  return withPageWording({ ...scene, bots }, parseScene);
}

/**
 * As one step of Undo. In "Write a bot" they take the place of the opponent.
 * @throws an error for the user, and changes nothing
 */
export function addBots(
  state: Uses<'doc' | 'battle' | 'view' | 'player'>,
  bots: readonly Bot[],
): void {
  const { doc, battle, view } = state;
  battle.open.close?.();
  const written = writtenBot(state);
  if (written !== undefined) {
    fight(state, written, bots);
    return;
  }
  const first = doc.scene.bots.length;
  void doc.restartWith(withBots(doc.scene, bots));
  view.select(first);
}
