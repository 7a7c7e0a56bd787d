// Where the chosen bot looks, and what it believes of its enemies.
import type { Contact } from '../../engine/frame.ts';
import type { Point, Scene } from '../../scene/schema.ts';
import { plural } from '../../text/numbers.ts';
import { along, bearing, corners, distance, distanceToWall, turnBetween } from '../geometry.ts';
import type { InterpolatedFrame, ShownBot } from '../interpolated-frame.ts';
import type { Drawing, Stroke } from '../render/drawing.ts';

const radarRange = 1200;
/** Half the side of the square that marks an enemy, a little clear of its hull. */
const markSize = 24;
/** In this many ticks, a belief loses half of the strength that it can lose. */
const beliefHalfLife = 12;

/** Where the beam ends, from its trailing edge to its leading one, with each one's share of the way. */
function beamRim(bot: ShownBot, sweep: number, arena: Scene['arena']): [Point, number][] {
  const start = bot.radarHeading - sweep;
  const evenly = Array.from({ length: 13 }, (_, ray) => ray / 12);
  const intoCorners = corners({ x: 0, y: 0 }, { x: arena.width, y: arena.height })
    .map((corner) => turnBetween(start, bearing(bot.position, corner)) / sweep)
    .filter((share) => share > 0 && share < 1);
  return [...evenly, ...intoCorners]
    .sort((a, b) => a - b)
    .map((share) => {
      const heading = start + share * sweep;
      const reach = Math.min(radarRange, distanceToWall(bot.position, heading, arena));
      return [along(bot.position, heading, reach), share];
    });
}

function squareRound({ x, y }: Point): Point[] {
  return corners({ x: x - markSize, y: y - markSize }, { x: x + markSize, y: y + markSize });
}

/** The four corners of a square, as in a viewfinder. */
function drawBrackets(drawing: Drawing, centre: Point, stroke: Stroke): void {
  for (const corner of squareRound(centre)) {
    const x = corner.x + (centre.x - corner.x) / 2.5;
    const y = corner.y + (centre.y - corner.y) / 2.5;
    drawing.path([{ ...corner, x }, corner, { ...corner, y }], stroke);
  }
}

/** The sector that the radar swept in this tick, and brackets round each enemy that it touched. */
export function drawBeams(drawing: Drawing, shown: InterpolatedFrame): void {
  const { subjects, bots, scene, palette } = shown;
  for (const bot of subjects) {
    if (!bot.radar) continue;
    const colour = palette.bot(bot.index);
    const rim = beamRim(bot, bot.radar.sweep, scene.arena);
    rim.forEach(([end, share], ray) => {
      const [before, shareBefore = 0] = rim[ray - 1] ?? [];
      const fade = [share, shareBefore, share].map((it) => 0.35 + 0.65 * it);
      if (before) drawing.fill([bot.position, before, end], { colour, opacity: 0.22 }, fade);
      if (share === 0) drawing.line(bot.position, end, { colour, opacity: 0.3, width: 1 });
      if (share === 1) drawing.line(bot.position, end, { colour, opacity: 0.85, width: 1.5 });
    });
    for (const index of bot.radar.swept) {
      const enemy = bots[index];
      if (enemy) drawBrackets(drawing, enemy.position, { colour, width: 2.25, round: true });
    }
  }
}

function drawBelief(drawing: Drawing, shown: InterpolatedFrame, contact: Contact): void {
  const enemy = shown.bots[contact.bot];
  const age = shown.frame.tick - contact.tick;
  const { position } = contact.motion;
  // A sighting of this very tick is out of date too, once the enemy has been moved by hand.
  if (!enemy || (age === 0 && distance(position, enemy.motion.position) === 0)) return;
  const colour = shown.palette.bot(contact.bot);
  const opacity = 0.3 + 0.7 * 0.5 ** (age / beliefHalfLife);
  const hull = [1, 3, 5, 7].map((eighth) =>
    along(position, contact.motion.heading + (eighth * Math.PI) / 4, 18 * Math.SQRT2),
  );
  drawing.fill(hull, { colour, opacity: 0.3 * opacity });
  drawing.outline(hull, { colour, opacity, width: 1.75, dash: 9 });
  const error = distance(position, enemy.position);
  if (error > markSize) {
    drawing.line(position, enemy.position, { colour, opacity: 0.55, width: 1, dash: 5 });
  }
  // While the battle plays, the numbers would only flicker.
  if (!shown.playing && error > markSize) {
    drawing.label(
      age === 0 ? 'Last seen here' : `${plural(age, 'tick')} old`,
      position,
      colour,
      'note',
    );
  }
}

/** Each enemy where the chosen bot last saw it, fading with age, and tied to where it really is. */
export function drawBeliefs(drawing: Drawing, shown: InterpolatedFrame): void {
  const bot = shown.bots[shown.selected];
  if (!bot?.alive || !bot.radar) return;
  const { contacts } = bot.radar;
  for (const contact of contacts) drawBelief(drawing, shown, contact);
  if (shown.playing) return;
  for (const { index, alive, position } of shown.bots) {
    const hidden = index === bot.index || !alive || shown.scene.bots[index]?.ghost;
    if (!hidden && !contacts.some((contact) => contact.bot === index)) {
      drawing.label('Not seen yet', position, shown.palette.muted, 'note');
    }
  }
}
