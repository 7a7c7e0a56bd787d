// What is always drawn of the fight: bullets, flashes and wrecks.
import type { BattleEvent } from '../../engine/frame.ts';
import type { Moment } from '../interpolated-frame.ts';
import type { Pen } from './drawing.ts';
import { along, between, fullTurn } from '../geometry.ts';

const barrelHeight = 17;
/** In ticks. */
const flashLength = 12;

function drawBullets(pen: Pen, { frame, previous, blend, bots, palette }: Moment): void {
  for (const { owner, fireTick, position, heading, power } of frame.bullets) {
    const before = previous?.bullets.find((it) => it.owner === owner && it.fireTick === fireTick);
    const at = between(before?.position ?? bots[owner]?.position ?? position, position, blend);
    const colour = palette.bot(owner);
    const width = 4.5 + 1.3 * power;
    const height = barrelHeight;
    pen.dot(at, { colour: [0, 0, 0], opacity: 0.14, width });
    const tail = { colour, opacity: 0.3, width: width / 2, height, round: true };
    pen.line(along(at, heading, -20), at, tail);
    pen.dot(at, { colour, width, height });
  }
}

function drawFlash(pen: Pen, { palette, time }: Moment, event: BattleEvent): void {
  const { kind, position, bot, tick } = event;
  const age = Math.max(0, time - tick) / flashLength;
  if (age >= 1 || !['hit', 'wall', 'ram', 'death'].includes(kind)) return;
  const colour = kind === 'hit' ? palette.bot(bot) : palette.ink;
  const radius = (kind === 'death' ? 70 : 34) * (0.55 + 0.45 * Math.sqrt(age));
  const stroke = { colour, opacity: 1 - age, width: 2, height: barrelHeight, round: true };
  pen.glow(position, radius * 1.5, { colour, opacity: 0.45 * (1 - age) });
  for (let ray = 0; ray < 8; ray++) {
    const heading = tick + (ray * fullTurn) / 8;
    const from = along(position, heading, radius * (0.5 + 0.45 * age));
    pen.line(from, along(position, heading, radius), stroke);
  }
}

export function drawAction(pen: Pen, moment: Moment): void {
  for (const { alive, position, index } of moment.bots) {
    if (alive) continue;
    pen.glow(position, 30, { colour: [0, 0, 0], opacity: 0.35 });
    pen.circle(position, 18, { colour: moment.palette.bot(index), width: 1.5, dash: 8 });
  }
  drawBullets(pen, moment);
  for (const event of moment.events) drawFlash(pen, moment, event);
}
