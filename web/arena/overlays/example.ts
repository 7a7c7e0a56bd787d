// One case of a finding, drawn while the ticks round it are on show.
import type { ShownExample } from '../../engine/diagnosis.ts';
import { halfBot } from '../../scene/limits.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import type { Drawing } from '../render/drawing.ts';

/** Long enough to rewind to the cause, and to see a bullet arrive. */
const ticksEitherSide = 60;

export function drawExample(
  drawing: Drawing,
  { frame, palette }: InterpolatedFrame,
  { bot, tick, position, enemy, bullet, picture, label }: ShownExample,
): void {
  if (Math.abs(frame.tick - tick) > ticksEitherSide) return;
  const own = { colour: palette.bot(bot), width: 2 };
  const other = { colour: palette.ink, width: 2, dash: 8 };
  const ring = 1.6 * halfBot;
  if (picture === 'own-shot') {
    drawing.arrow(position, bullet, own);
    drawing.label('Its shot', bullet, own.colour, 'note');
    drawing.line(position, enemy, other);
    drawing.circle(enemy, halfBot, other);
    drawing.label(label, enemy, other.colour, 'note');
  } else if (picture === 'shot-at-it') {
    drawing.arrow(enemy, bullet, other);
    drawing.circle(bullet, halfBot, own);
    drawing.label(label, bullet, other.colour, 'note');
  } else if (picture === 'enemy') {
    drawing.line(position, enemy, other);
    drawing.circle(enemy, ring, other);
    drawing.label(label, enemy, other.colour, 'note');
  } else {
    drawing.circle(position, ring, own);
    drawing.label(label, position, own.colour, 'note');
  }
}
