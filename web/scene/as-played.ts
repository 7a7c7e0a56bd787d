import { runsListing } from './listing.ts';
import type { Bot, Scene } from './schema.ts';

function withoutBuiltInParts(bot: Bot): Bot {
  const { movement, gun } = bot;
  const walls = { ...bot.walls, avoidance: 'none', smoothing: 'none', guard: false } as const;
  if (!bot.robot) return { ...bot, walls, movement: { ...movement, reverse: false } };
  return { ...bot, walls, movement: { ...movement, type: 'still' }, gun: { ...gun, type: 'none' } };
}

/** Whether the reader's own code makes all its decisions about walls. */
export const steersAlone = (bot: Bot | undefined): boolean =>
  Boolean(bot?.robot) || runsListing(bot);

/**
 * A bot keeps its settings while a robot runs it, so that switching back loses nothing. Here they
 * are switched off, so that nothing steers, aims or guards for a robot, or says that it does.
 * A listing gets no help with walls either. A scene with neither is given back as it is.
 */
export function asPlayed(scene: Scene): Scene {
  if (!scene.bots.some(steersAlone)) return scene;
  return {
    ...scene,
    bots: scene.bots.map((bot) => (steersAlone(bot) ? withoutBuiltInParts(bot) : bot)),
  };
}
