// Where the melee gun guesses that each enemy will be, and the line that it chooses through them.
import type { MeleeShotReport } from '../../../engine/shot-report.ts';
import { along, distanceToWall } from '../../geometry.ts';
import type { InterpolatedFrame } from '../../interpolated-frame.ts';
import type { Drawing } from '../../render/drawing.ts';

export function drawMeleeGuesses(
  drawing: Drawing,
  { palette, scene }: InterpolatedFrame,
  { origin, heading, range, guesses }: MeleeShotReport,
  shooter: number,
): void {
  for (const { enemy, position, hit } of guesses) {
    const look = hit ? { opacity: 1, width: 7 } : { opacity: 0.5, width: 4.5 };
    drawing.dot(position, { colour: palette.bot(enemy), ...look });
  }
  const colour = palette.bot(shooter);
  const mark = along(origin, heading, range);
  const wall = along(origin, heading, distanceToWall(origin, heading, scene.arena));
  drawing.line(origin, mark, { colour, width: 2 });
  drawing.line(mark, wall, { colour, width: 1, opacity: 0.5, dash: 6 });
  drawing.dot(origin, { colour, width: 6 });
}
