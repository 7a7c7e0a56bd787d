// One round, tick by tick, in the form in which the real engines are recorded.
import { limits } from '../scene/limits.ts';
import type { Rules, Scene } from '../scene/schema.ts';
import type { Command, RobotScript, TraceScript } from '../scene/trace-script.ts';
import { HeadlessBattle, toState } from './battle.ts';
import { CommandLog } from './command-log.ts';
import { type Bindings, loadCore } from './core.ts';
import { hasRobots } from './robots.ts';

type Header = Omit<TraceScript, 'bots'>;

// A long trace does not fit in memory, so it is given as JSON text, a tick at a time.

function opening(header: Header): string {
  return `${JSON.stringify({ engine: 'tanklab', ...header }).slice(0, -1)},"ticks":[`;
}

function tickText(state: Bindings.State): string {
  const { round: _, ...tick } = toState(state);
  return `${tick.tick > 0 ? ',' : ''}${JSON.stringify(tick)}`;
}

function* ending(
  rules: Rules,
  bots: readonly { commands: CommandLog | readonly Command[] }[],
  world: Bindings.World,
  robotScript?: RobotScript,
): Generator<string> {
  const scores = bots.map((_, bot) => ({
    ...world.score(bot),
    total: world.total(bot),
    ...(rules === 'tank-royale' && { rank: world.rank(bot) }),
  }));
  yield '],"bots":[';
  for (const [index, { commands, ...bot }] of bots.entries()) {
    yield `${index > 0 ? ',' : ''}${JSON.stringify(bot).slice(0, -1)},"commands":`;
    yield* commands instanceof CommandLog ? commands.json() : [JSON.stringify(commands)];
    yield '}';
  }
  yield `],${JSON.stringify({ roundEnded: world.ended(), scores, ...robotScript }).slice(1)}\n`;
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

/**
 * Plays a scene's first round, or so many ticks of it, and keeps the commands that its bots give.
 * A robot does more than commands can say, so with one the scene is kept too.
 * @param rounds how many its robots are told that the battle has
 */
export async function* traceOfScene(
  scene: Scene,
  mostTicks: number,
  rounds?: number,
): AsyncGenerator<string> {
  const { rules, arena, mode, gunCoolingRate } = scene;
  // With no penalty for idling, a real engine follows a practice round until its first refill.
  const pace =
    mode === 'practice'
      ? { mode, inactivityTime: limits.ticks }
      : { inactivityTime: scene.inactivityTime };
  const name = scene.bots.map((bot) => bot.name).join(' against ');
  const battle = await HeadlessBattle.create(scene, { rounds });
  const played = battle.core;
  let world: Bindings.World | undefined;
  try {
    let now = played.state();
    const bots = now.bots.map(({ x, y, heading, energy }, bot) => ({
      start: { x, y, heading },
      adjustGunForBodyTurn: true,
      adjustRadarForGunTurn: true,
      adjustRadarForBodyTurn: true,
      ...(rules === 'tank-royale' && { fireAssist: false }),
      ...(scene.bots[bot]?.ghost && { ghost: true }),
      ...(scene.bots[bot]?.robot && { robot: scene.bots[bot].robot.main }),
      ...(energy !== 100 && { energy }),
      commands: new CommandLog(),
    }));
    yield opening({ rules, name, arena, gunCoolingRate, ...pace }) + tickText(now);
    while (now.tick < mostTicks && !played.roundEnded()) {
      for (const [bot, { commands }] of bots.entries()) {
        const takesOrders = now.bots[bot]?.alive && played.takesOrders();
        if (takesOrders && !scene.bots[bot]?.robot) commands.add(commandOf(played, rules, bot));
      }
      battle.step(1);
      now = played.state();
      yield tickText(now);
    }
    world = played.world();
    yield* ending(rules, bots, world, hasRobots(scene) ? { scene, rounds } : undefined);
  } finally {
    world?.delete();
    battle.dispose();
  }
}

/** Plays a script's commands for so many ticks, or until its round is decided. */
export async function* traceOfScript(
  script: TraceScript,
  mostTicks: number,
): AsyncGenerator<string> {
  const { bots, ...header } = script;
  const { rules, arena, mode } = header;
  const floor = { low: { x: 0, y: 0 }, high: { x: arena.width, y: arena.height } };
  const entrants = bots.map(
    ({ start, fireAssist = false, ghost = false, energy = 100, ...flags }) => ({
      start,
      adjustments: { ...flags, fireAssist },
      ghost,
      energy,
    }),
  );
  const setup = { ...script, arena: floor, practice: mode === 'practice' };
  const world = new (await loadCore()).World(rules, setup, entrants);
  try {
    const commandsByTick = bots.map(({ commands }) => new Map(commands.map((it) => [it.tick, it])));
    yield opening(header) + tickText(world.state());
    for (let tick = 0; tick < mostTicks && !world.ended(); tick++) {
      commandsByTick.forEach((commands, bot) => {
        const command = commands.get(tick);
        if (command) give(world, rules, bot, command);
      });
      world.playTick();
      yield tickText(world.state());
    }
    yield* ending(rules, bots, world);
  } finally {
    world.delete();
  }
}

/** The same trace, which ends in an error once it is too large to be read again. */
export async function* replayable(trace: AsyncIterable<string>): AsyncGenerator<string> {
  const encoder = new TextEncoder();
  let size = 0;
  for await (const text of trace) {
    size += encoder.encode(text).length;
    if (size > limits.traceBytes) {
      throw new Error(
        `The trace would be over ${limits.traceBytes / 1e9} GB, which is more than replay reads. Give fewer --ticks.`,
      );
    }
    yield text;
  }
}
