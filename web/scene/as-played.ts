import type { Bot, Scene } from './schema.ts';

function withoutBuiltInParts(bot: Bot): Bot {
  const { movement, walls, gun } = bot;
  return {
    ...bot,
    movement: { ...movement, type: 'still' },
    walls: { ...walls, avoidance: 'none', smoothing: 'none', guard: false },
    gun: { ...gun, type: 'none' },
  };
}

/**
 * A bot keeps its settings while a robot runs it, so that switching back loses nothing. Here they
 * are switched off, so that nothing steers, aims or guards for a robot, or says that it does.
 * A scene with no robot is given back as it is.
 */
export function asPlayed(scene: Scene): Scene {
  if (!scene.bots.some(({ robot }) => robot)) return scene;
  return { ...scene, bots: scene.bots.map((bot) => (bot.robot ? withoutBuiltInParts(bot) : bot)) };
}
