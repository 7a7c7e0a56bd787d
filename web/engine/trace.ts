// One round, tick by tick, in the form in which the real engines are recorded.
import { limits } from '../scene/limits.ts';
import type { Rules, Scene } from '../scene/schema.ts';
import type { Command, TraceScript } from '../scene/trace-script.ts';
import { toState, withBattle } from './battle.ts';
import { type Bindings, loadCore } from './core.ts';
import type { State } from './state.ts';

export interface Trace extends TraceScript {
  engine: string;
  ticks: Omit<State, 'round'>[];
  roundEnded: boolean;
  scores: (Bindings.Score & { total: number; rank?: number })[];
}

function tickOf(source: Bindings.Battle | Bindings.World): Trace['ticks'][number] {
  const { round: _, ...tick } = toState(source.state());
  return tick;
}

function finish(script: TraceScript, ticks: Trace['ticks'], world: Bindings.World): Trace {
  const scores = script.bots.map((_, bot) => ({
    ...world.score(bot),
    total: world.total(bot),
    ...(script.rules === 'tank-royale' && { rank: world.rank(bot) }),
  }));
  return { engine: 'tanklab', ...script, ticks, roundEnded: world.ended(), scores };
}

function commandOf(battle: Bindings.Battle, rules: Rules, bot: number): Command {
  const tick = battle.tick();
  if (rules === 'classic') return { tick, ...battle.classicCommand(bot) };
  const { rescan: _, ...command } = battle.royaleCommand(bot);
  return { tick, ...command };
}

/** embind takes a missing key for an absent value, though its generated types do not say so. */
function give(world: Bindings.World, rules: Rules, bot: number, command: Command): void {
  if (rules === 'classic') world.commandClassic(bot, command as Bindings.ClassicCommand);
  else world.commandRoyale(bot, { rescan: false, ...command } as Bindings.RoyaleCommand);
}

/** Plays a scene's first round, or so many ticks of it, and keeps the commands that its bots give. */
export function recordTrace(scene: Scene, mostTicks: number): Promise<Trace> {
  const { rules, arena, mode } = scene;
  return withBattle(scene, (headless) => {
    const battle = headless.core;
    let now = tickOf(battle);
    const ticks = [now];
    const bots = now.bots.map(({ x, y, heading }, bot) => ({
      start: { x, y, heading },
      adjustGunForBodyTurn: true,
      adjustRadarForGunTurn: true,
      adjustRadarForBodyTurn: true,
      ...(rules === 'tank-royale' && { fireAssist: false }),
      ...(scene.bots[bot]?.ghost && { ghost: true }),
      commands: [] as Command[],
    }));
    while (now.tick < mostTicks && !battle.roundEnded()) {
      for (const [bot, { commands }] of bots.entries()) {
        if (now.bots[bot]?.alive && battle.takesOrders())
          commands.push(commandOf(battle, rules, bot));
      }
      headless.step(1);
      now = tickOf(battle);
      ticks.push(now);
    }

    // With no penalty for idling, a real engine follows a practice round until its first refill.
    const pace =
      mode === 'practice' ? { mode, inactivityTime: limits.ticks } : { inactivityTime: 450 };
    const name = scene.bots.map((bot) => bot.name).join(' against ');
    const world = battle.world();
    try {
      return finish({ rules, name, arena, gunCoolingRate: 0.1, ...pace, bots }, ticks, world);
    } finally {
      world.delete();
    }
  });
}

/** Plays a script's commands for so many ticks, or until its round is decided. */
export async function replayTrace(script: TraceScript, mostTicks: number): Promise<Trace> {
  const { rules, arena, mode, bots } = script;
  const floor = { low: { x: 0, y: 0 }, high: { x: arena.width, y: arena.height } };
  const entrants = bots.map(({ start, fireAssist = false, ghost = false, ...flags }) => ({
    start,
    adjustments: { ...flags, fireAssist },
    ghost,
  }));
  const setup = { ...script, arena: floor, practice: mode === 'practice' };
  const world = new (await loadCore()).World(rules, setup, entrants);
  try {
    const commandsByTick = bots.map(({ commands }) => new Map(commands.map((it) => [it.tick, it])));
    const ticks = [tickOf(world)];
    for (let tick = 0; tick < mostTicks && !world.ended(); tick++) {
      commandsByTick.forEach((commands, bot) => {
        const command = commands.get(tick);
        if (command) give(world, rules, bot, command);
      });
      world.playTick();
      ticks.push(tickOf(world));
    }
    return finish(script, ticks, world);
  } finally {
    world.delete();
  }
}
