import { computed } from '@preact/signals-core';
import type { BattleView } from '../engine/battle-view.ts';
import type { BattleEvent, BotFrame, Frame } from '../engine/frame.ts';
import { asPlayed } from '../scene/as-played.ts';
import type { Point, Scene } from '../scene/schema.ts';
import { perReader } from '../state/per-reader.ts';
import type { Uses } from '../state/reader-state.ts';
import { distinctEvents } from './distinct-events.ts';
import { between, distance, turnBetween } from './geometry.ts';
import type { Palette } from './palette.ts';

/** How long an event leaves its mark, in ticks. */
export const eventMemory = 400;
/** A bot that moved further than this in one tick was put there. */
export const longestMove = 20;

/** A bot as it is drawn, which may be between two ticks. */
export interface ShownBot extends BotFrame {
  index: number;
  position: Point;
  heading: number;
}

/** All that the arena draws from. */
export interface InterpolatedFrame {
  session: BattleView;
  /** The settings in force on this tick. */
  scene: Scene;
  /** What the handles change. While rewound, it may have destinations that `scene` has not. */
  documentScene: Scene;
  frame: Frame;
  /** With `blend`, for drawing things part of the way from the last tick to this one. */
  previous: Frame | undefined;
  blend: number;
  /** The tick, less the part of it that is not yet shown. */
  time: number;
  playing: boolean;
  /** It is a glimpse on the way to a far tick. */
  seeking: boolean;
  bots: ShownBot[];
  /** The chosen bot, and the ghosts that are there to be compared with it. */
  subjects: ShownBot[];
  selected: number;
  /** Those of this round, from the last `eventMemory` ticks. */
  events: BattleEvent[];
  palette: Palette;
}

function show(bot: BotFrame, index: number, before: BotFrame | undefined, blend: number): ShownBot {
  const { position, heading } = bot.motion;
  if (!before || distance(before.motion.position, position) > longestMove) {
    return { ...bot, index, position, heading };
  }
  const turned = (from: number, to: number): number => from + turnBetween(from, to) * blend;
  return {
    ...bot,
    index,
    position: between(before.motion.position, position, blend),
    heading: turned(before.motion.heading, heading),
    gunHeading: turned(before.gunHeading, bot.gunHeading),
    radarHeading: turned(before.radarHeading, bot.radarHeading),
  };
}

export const shownBots = ({ session, previous, blend }: Uses<'player'>['player']): ShownBot[] =>
  session?.frame.bots.map((bot, index) => show(bot, index, previous?.bots[index], blend)) ?? [];

/** In ticks. */
export const ageOf = ({ tick }: BattleEvent, { time }: InterpolatedFrame): number =>
  Math.max(0, time - tick);

const recentEvents = perReader(({ player }: Uses<'player'>) =>
  computed((): BattleEvent[] => {
    const { session } = player;
    if (!session) return [];
    const { tick, roundStart } = session.frame;
    return distinctEvents(session.events(Math.max(tick - eventMemory, roundStart), tick));
  }),
);

export function interpolateFrame(
  { player, battle, view }: Uses<'player' | 'battle' | 'view'>,
  palette: Palette,
): InterpolatedFrame | undefined {
  const { session, previous, blend } = player;
  if (!session) return undefined;
  const { frame } = session;
  const { scene } = battle;
  const { selected } = view;
  const events = recentEvents({ player }).value;
  const bots = shownBots(player);
  const subjects = bots.filter(
    ({ index, alive }) => alive && (index === selected || scene.bots[index]?.ghost),
  );
  const time = frame.tick - 1 + blend;
  return {
    session,
    scene,
    documentScene: asPlayed(battle.open.scene),
    frame,
    previous,
    blend,
    time,
    playing: player.playing,
    seeking: player.seeking,
    bots,
    subjects,
    selected,
    events,
    palette,
  };
}
