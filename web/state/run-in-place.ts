// Running edited Java from the debugger: the battle starts again, and comes back to the same tick.
import { batch } from '@preact/signals-core';
import type { BattleView } from '../engine/battle-view.ts';
import type { Branch } from '../scene/playthrough.ts';
import type { Scene } from '../scene/schema.ts';
import type { Uses } from './reader-state.ts';
import { isDebugging } from './written-robot.ts';

type State = Uses<'doc' | 'battle' | 'player' | 'view'>;

/** How much of the old path is shown on each side of the tick. The trail is as long. */
const pathTicks = 200;

/** The tick that each old path was taken for. */
const ticks = new WeakMap<Branch, number>();

/** The tick that was being run to, if the new code has not got there, as when it does not compile. */
function unreached({ branch, fault, pending, tick }: BattleView): number | undefined {
  return branch && tick === 0 && (fault || pending) ? ticks.get(branch) : undefined;
}

/** The tick that Run will come back to. It is absent unless the reader has paused in the debugger. */
export function tickToRunTo(state: State): number | undefined {
  const { session, playing, goal } = state.player;
  if (!session || playing || !isDebugging(state)) return undefined;
  return (unreached(session) ?? goal ?? session.tick) || undefined;
}

function oldPath(session: BattleView, bot: number): Branch {
  const { tick, frame, scene, latest } = session;
  const from = Math.max(frame.roundStart, tick - pathTicks);
  const path = session.path(bot, from, Math.min(latest, tick + pathTicks));
  return { tick: from, paths: scene.bots.map((_, it) => (it === bot ? path : new Float32Array())) };
}

/** @param apply has the document take that bot's new code */
export function runInPlace(state: State, bot: number, tick: number, apply: () => void): void {
  const { doc, player } = state;
  const { session, playthrough, seeking } = player;
  if (!session) return;
  const branch = seeking || session.tick < tick ? session.branch : oldPath(session, bot);
  if (branch) ticks.set(branch, tick);
  const before = doc.scene;
  batch(() => {
    apply();
    const edited = doc.scene.bots[bot];
    if (doc.scene === before || !edited) return;
    // What the reader did during the battle, such as dragging a bot, is done again.
    const { name, robot } = edited;
    const withCode = (scene: Scene): Scene => ({
      ...scene,
      bots: scene.bots.map((it, index) => (index === bot ? { ...it, name, robot } : it)),
    });
    const scene = withCode(playthrough.scene);
    const inputs = playthrough.inputs.map((it) =>
      'scene' in it ? { ...it, scene: withCode(it.scene) } : it,
    );
    void player.open({ scene, inputs, tick, branch });
  });
}
