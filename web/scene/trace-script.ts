// The part of a trace that says what to play. Its results, and any other keys, are not read.
import * as z from 'zod/mini';
import { halfBot, limits } from './limits.ts';
import { parseScene, parseWith, SceneError } from './parse.ts';
import { arenaSchema, botCount, type Scene, sceneSchema } from './schema.ts';
import { group, list, mustBe, ranged } from './setting.ts';

const amount = z.optional(z.number(mustBe('a number')));
const flag = z._default(z.boolean(mustBe('true or false')), false);
const optionalFlag = z.optional(z.boolean(mustBe('true or false')));
const tick = ranged(0, limits.ticks, true);

const classicCommand = group({
  tick,
  ahead: amount,
  turnRight: amount,
  turnGunRight: amount,
  turnRadarRight: amount,
  maxSpeed: amount,
  maxTurnRate: amount,
  fire: amount,
});

const royaleCommand = group({
  tick,
  targetSpeed: amount,
  turnRate: amount,
  gunTurnRate: amount,
  radarTurnRate: amount,
  fire: amount,
  rescan: optionalFlag,
});

export type Command = z.output<typeof classicCommand> & z.output<typeof royaleCommand>;

export interface TraceScript {
  rules: 'classic' | 'tank-royale';
  name: string;
  /** `practice` is Tanklab's own addition: energy is refilled, and nobody dies. */
  mode?: 'practice' | undefined;
  arena: { width: number; height: number };
  gunCoolingRate: number;
  inactivityTime: number;
  bots: {
    start: { x: number; y: number; heading: number };
    adjustGunForBodyTurn: boolean;
    adjustRadarForGunTurn: boolean;
    adjustRadarForBodyTurn: boolean;
    fireAssist?: boolean | undefined;
    /** Tanklab's own additions, as in a scene. */
    ghost?: boolean | undefined;
    energy?: number | undefined;
    commands: Command[];
  }[];
}

const header = z.object(
  {
    rules: sceneSchema.shape.rules,
    name: z._default(z.string(mustBe('text')), 'unnamed'),
    mode: z.optional(z.literal('practice', mustBe('"practice" or left out'))),
    arena: z.prefault(arenaSchema, {}),
    gunCoolingRate: z._default(ranged(0, 100), 0.1),
    inactivityTime: z._default(tick, 450),
  },
  mustBe('an object'),
);

export function parseTraceScript(value: unknown): TraceScript {
  const head = parseWith(header, value);
  const start = group({
    x: ranged(halfBot, head.arena.width - halfBot),
    y: ranged(halfBot, head.arena.height - halfBot),
    heading: z.number(mustBe('a number of degrees')),
  });
  const classic = head.rules === 'classic';
  const bot = z.object(
    {
      start,
      adjustGunForBodyTurn: flag,
      adjustRadarForGunTurn: flag,
      adjustRadarForBodyTurn: flag,
      fireAssist: optionalFlag,
      ghost: optionalFlag,
      robot: z.optional(
        z.never('is a Java robot, which needs the "scene" that tanklab run puts in its trace'),
      ),
      energy: z.optional(ranged(1, 1000)),
      commands: list(classic ? classicCommand : royaleCommand, {
        max: limits.traceTicks,
        of: 'commands',
      }),
    },
    mustBe('an object'),
  );
  const { bots } = parseWith(z.object({ bots: list(bot, botCount) }), value);
  bots.forEach(({ commands }, bot) => {
    const late = commands.findIndex(({ tick }, index) => tick <= (commands[index - 1]?.tick ?? -1));
    if (late >= 0) {
      throw new SceneError(
        ['bots', bot, 'commands', late, 'tick'],
        'must be later than the one before',
      );
    }
  });
  return { ...head, bots };
}

/** What plays a trace that has Java robots, in place of its commands. */
export interface RobotScript {
  scene: Scene;
  rounds?: number | undefined;
}

const robotRounds = z.object({ rounds: z.optional(ranged(1, limits.rounds, true)) });

/** Nothing for a trace that is played from its commands. */
export function parseRobotScript(value: unknown): RobotScript | undefined {
  const { scene, bots } = Object(value);
  if (!scene || !Array.isArray(bots) || !bots.some((bot) => bot?.robot)) return undefined;
  const { rounds } = parseWith(robotRounds, value);
  try {
    return { scene: parseScene(scene), rounds };
  } catch (fault) {
    if (!(fault instanceof SceneError)) throw fault;
    throw new SceneError(['scene', ...fault.path], fault.problem);
  }
}
