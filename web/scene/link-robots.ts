// A robot cannot change during a battle, and may be large. So a link holds it only in the opening
// scene, and the edits are written and read with a small robot in its place.
import { valueAt, withValue } from './edit.ts';
import type { Playthrough } from './playthrough.ts';
import type { Scene } from './schema.ts';

const small = { main: 'sample.SittingDuck' };

/** @param scene it may not have been checked yet */
export function withSmallRobots<Edited>(scene: Edited, { bots }: Scene): Edited {
  const shrink = (edited: unknown, { robot }: Scene['bots'][number], bot: number): unknown =>
    robot && valueAt(edited, ['bots', bot])
      ? withValue(edited, ['bots', bot, 'robot'], small)
      : edited;
  return bots.reduce(shrink, scene) as Edited;
}

export function withRobotsOf({ bots }: Scene, scene: Scene): Scene {
  const restored = scene.bots.map((bot, index) => {
    const robot = bots[index]?.robot;
    return robot ? { ...bot, robot } : bot;
  });
  return { ...scene, bots: restored };
}

export function playthroughWithSmallRobots(playthrough: Playthrough): Playthrough {
  const shrink = (scene: Scene): Scene => withSmallRobots(scene, playthrough.scene);
  const inputs = playthrough.inputs.map((it) =>
    'scene' in it ? { ...it, scene: shrink(it.scene) } : it,
  );
  return { ...playthrough, scene: shrink(playthrough.scene), inputs };
}
