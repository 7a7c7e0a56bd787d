import type { Origin } from '../../state/origin.ts';
import type { Palette } from '../palette.ts';
import type { Drawing } from './drawing.ts';

/** The circles that an exercise asks a bot to reach. One that comes twice has both its numbers. */
export function drawTargets(drawing: Drawing, origin: Origin, palette: Palette): void {
  const { targets = [], bot = 0 } = origin;
  const colour = palette.bot(bot);
  for (const [place, target] of targets.entries()) {
    const numbers = targets.flatMap(({ x, y }, at) =>
      x === target.x && y === target.y ? at + 1 : [],
    );
    if (numbers[0] !== place + 1) continue;
    drawing.circle(target, target.radius, { colour, width: 2, dash: 8 * drawing.pixel });
    drawing.label(targets.length > 1 ? numbers.join(', ') : 'Goal', target, colour, 'note');
  }
}
