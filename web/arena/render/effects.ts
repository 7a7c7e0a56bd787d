// What an event looks like. Each is a function of its age, so it can be paused and rewound.
import type { BattleEvent, EventKind } from '../../engine/frame.ts';
import { halfBot } from '../../scene/limits.ts';
import type { Point, Scene } from '../../scene/schema.ts';
import { along, between, fullTurn } from '../geometry.ts';
import { ageOf, type InterpolatedFrame } from '../interpolated-frame.ts';
import { type Colour, isCrowded, mix, white } from '../palette.ts';
import { barrelHeight } from './dimensions.ts';
import type { Drawing, Place } from './drawing.ts';

/** `progress` runs from 0 to 1. */
type Effect = (
  drawing: Drawing,
  shown: InterpolatedFrame,
  event: BattleEvent,
  progress: number,
) => void;

/** Looks random, from 0 to 1, and is the same each time that it is asked. */
const scatter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** Fast at first, then settling. */
const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

interface Spray {
  from: Place;
  count: number;
  /** How far the furthest piece flies. */
  reach: number;
  radius: number;
  colour: Colour;
  /** The middle of the fan of directions, and its width. All round if left out. */
  towards?: number;
  spread?: number;
}

/** Pieces that are thrown up and out, and fall. */
function drawSpray(drawing: Drawing, spray: Spray, seed: number, progress: number): void {
  const { from, count, reach, radius, colour, towards = 0, spread = fullTurn } = spray;
  for (let piece = 0; piece < count; piece++) {
    const heading = towards + spread * ((piece + scatter(seed + piece)) / count - 0.5);
    const range = reach * (0.45 + 0.55 * scatter(seed - piece));
    const lift = 1.6 * reach * scatter(seed + 0.5 * piece);
    const after = (time: number): Place => ({
      ...along(from, heading, range * (0.2 + 0.8 * easeOut(time))),
      z: (1 - time) * ((from.z ?? 0) + lift * time),
    });
    const paint = { colour, opacity: Math.min(1, 2.5 * (1 - progress)) };
    const size = Math.max(1, drawing.pixel) * radius * (1 - 0.6 * progress);
    drawing.streak(after(Math.max(0, progress - 0.1)), after(progress), size, paint);
  }
}

/** A white-hot core in a coloured glow. */
function drawFlash(
  drawing: Drawing,
  at: Place,
  radius: number,
  colour: Colour,
  heat: number,
): void {
  if (heat <= 0) return;
  drawing.ball(at, radius, { colour, opacity: 0.9 * heat }, 0.9);
  drawing.ball(at, 0.55 * radius, { colour: mix(colour, white, 0.92), opacity: heat }, 0.8);
}

function drawRing(
  drawing: Drawing,
  at: Point,
  reach: number,
  colour: Colour,
  progress: number,
): void {
  const stroke = { colour, opacity: 0.9 * (1 - progress), width: 1 + 3 * (1 - progress) };
  drawing.circle(at, reach * (0.4 + 0.6 * easeOut(progress)), stroke);
}

const muzzleFlash: Effect = (drawing, { bots, palette }, { bot }, progress) => {
  const shooter = bots[bot];
  if (!shooter?.alive) return;
  for (const [ahead, radius] of [
    [31, 11],
    [41, 7],
  ] as const) {
    const at = along(shooter.position, shooter.gunHeading, ahead + 6 * progress);
    drawFlash(drawing, { ...at, z: barrelHeight }, radius, palette.bot(bot), 1 - progress);
  }
};

/** In the colour of the bot that scored it. It goes with the victim, or it would look like a miss. */
const hit: Effect = (drawing, { bots, palette }, event, progress) => {
  const { bot, other, amount, tick } = event;
  const { position } = bots[other] ?? event;
  const colour = palette.bot(bot);
  const from = { ...position, z: barrelHeight };
  const reach = 36 + 8 * amount;
  drawRing(drawing, position, reach, colour, progress);
  drawSpray(drawing, { from, count: 14, reach, radius: 1.3, colour }, tick, progress);
  drawFlash(drawing, { ...event.position, z: barrelHeight }, 0.5 * reach, colour, 1 - 2 * progress);
};

/** The direction of the wall that is nearest. */
function towardsWall({ x, y }: Point, { width, height }: Scene['arena']): number {
  const gaps = [width - x, height - y, x, y];
  return (gaps.indexOf(Math.min(...gaps)) * fullTurn) / 4;
}

const wallHit: Effect = (drawing, { scene, palette }, { position, amount, tick }, progress) => {
  const outwards = towardsWall(position, scene.arena);
  const contact = along(position, outwards, halfBot);
  const colour = palette.ink;
  const reach = 34 + 4 * Math.abs(amount);
  for (const share of [1, 0.72]) {
    const stroke = { colour, opacity: 0.7 * share * (1 - progress), width: 2.5 * share };
    const radius = share * reach * (0.55 + 0.45 * easeOut(progress));
    drawing.arc(contact, radius, outwards + fullTurn / 4, fullTurn / 2, stroke);
  }
  const from = { ...contact, z: 8 };
  const fan = { towards: outwards + fullTurn / 2, spread: fullTurn / 2 };
  drawSpray(drawing, { from, count: 12, reach, radius: 0.9, colour, ...fan }, tick, progress);
  drawFlash(drawing, from, 22, white, 1 - 2.5 * progress);
  drawing.label('Wall hit', along(contact, outwards, -reach), colour, 'alarm');
};

const ram: Effect = (drawing, { bots, palette }, { position, other, tick }, progress) => {
  const from = { ...between(position, bots[other]?.position ?? position, 0.5), z: 10 };
  const colour = palette.ink;
  drawSpray(drawing, { from, count: 10, reach: 40, radius: 0.9, colour }, tick, progress);
  drawFlash(drawing, from, 16, white, 1 - 2.5 * progress);
};

const death: Effect = (drawing, { palette, scene }, { position, bot, tick }, progress) => {
  const colour = palette.bot(bot);
  const from = { ...position, z: 14 };
  drawRing(drawing, position, 130, colour, Math.min(1, 1.6 * progress));
  for (let puff = 0; puff < 9; puff++) {
    const drift = along(position, puff * 2.4, 34 * scatter(tick + puff) * easeOut(progress));
    const at = { ...drift, z: 14 + (20 + 9 * puff) * progress };
    const smoke = { colour: palette.muted, opacity: 0.45 * (1 - progress) };
    drawing.ball(at, 16 + 22 * easeOut(progress), smoke, 0.9);
  }
  const debris = { from, count: 12, reach: 85, radius: 2.4, colour: palette.muted };
  drawSpray(drawing, debris, -tick, progress);
  drawSpray(drawing, { from, count: 26, reach: 120, radius: 1.6, colour }, tick, progress);
  drawFlash(drawing, from, 48 + 50 * easeOut(progress), colour, 1 - 2.4 * progress);
  drawing.label(
    `${isCrowded(scene) ? bot + 1 : scene.bots[bot]?.name} is out`,
    { ...position, z: 30 + 36 * drawing.pixel },
    colour,
    'alarm',
  );
};

const effects: Partial<Record<EventKind, { draw: Effect; ticks: number }>> = {
  shot: { draw: muzzleFlash, ticks: 5 },
  hit: { draw: hit, ticks: 14 },
  wall: { draw: wallHit, ticks: 18 },
  ram: { draw: ram, ticks: 12 },
  death: { draw: death, ticks: 42 },
};

export function drawEffects(drawing: Drawing, shown: InterpolatedFrame): void {
  for (const { alive, position } of shown.bots) {
    if (!alive) drawing.glow(position, 52, { colour: shown.palette.shadow, opacity: 0.6 });
  }
  for (const event of shown.events) {
    const effect = effects[event.kind];
    // Paused on the event's own tick, there must already be something to see.
    const progress = effect ? (ageOf(event, shown) + 1) / effect.ticks : 1;
    if (progress < 1) effect?.draw(drawing, shown, event, progress);
  }
}
