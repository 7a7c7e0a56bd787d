// What is always drawn of the fight: bullets, flashes and wrecks.
import type { BattleEvent } from '../../engine/frame.ts';
import { along, between, fullTurn } from '../geometry.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import type { Drawing } from './drawing.ts';

const barrelHeight = 17;
/** In ticks. */
const flashLength = 12;

function drawBullets(
  drawing: Drawing,
  { frame, previous, blend, bots, palette }: InterpolatedFrame,
): void {
  for (const { owner, fireTick, position, heading, power } of frame.bullets) {
    const before = previous?.bullets.find((it) => it.owner === owner && it.fireTick === fireTick);
    const at = between(before?.position ?? bots[owner]?.position ?? position, position, blend);
    const colour = palette.bot(owner);
    const width = 4.5 + 1.3 * power;
    const height = barrelHeight;
    drawing.dot(at, { colour: [0, 0, 0], opacity: 0.14, width });
    const tail = { colour, opacity: 0.3, width: width / 2, height, round: true };
    drawing.line(along(at, heading, -20), at, tail);
    drawing.dot(at, { colour, width, height });
  }
}

function drawFlash(
  drawing: Drawing,
  { palette, time }: InterpolatedFrame,
  event: BattleEvent,
): void {
  const { kind, position, bot, tick } = event;
  const age = Math.max(0, time - tick) / flashLength;
  if (age >= 1 || !['hit', 'wall', 'ram', 'death'].includes(kind)) return;
  const colour = kind === 'hit' ? palette.bot(bot) : palette.ink;
  const radius = (kind === 'death' ? 70 : 34) * (0.55 + 0.45 * Math.sqrt(age));
  const stroke = { colour, opacity: 1 - age, width: 2, height: barrelHeight, round: true };
  drawing.glow(position, radius * 1.5, { colour, opacity: 0.45 * (1 - age) });
  for (let ray = 0; ray < 8; ray++) {
    const heading = tick + (ray * fullTurn) / 8;
    const from = along(position, heading, radius * (0.5 + 0.45 * age));
    drawing.line(from, along(position, heading, radius), stroke);
  }
}

export function drawEffects(drawing: Drawing, shown: InterpolatedFrame): void {
  for (const { alive, position, index } of shown.bots) {
    if (alive) continue;
    drawing.glow(position, 30, { colour: [0, 0, 0], opacity: 0.35 });
    drawing.circle(position, 18, { colour: shown.palette.bot(index), width: 1.5, dash: 8 });
  }
  drawBullets(drawing, shown);
  for (const event of shown.events) drawFlash(drawing, shown, event);
}
