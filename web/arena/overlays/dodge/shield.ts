// Where a bullet shield takes the enemy's bullets to be, and where it will meet them.
import type { ShieldReport } from '../../../engine/shield-report.ts';
import type { Point } from '../../../scene/schema.ts';
import { along, distance } from '../../geometry.ts';
import type { InterpolatedFrame } from '../../interpolated-frame.ts';
import type { Drawing } from '../../render/drawing.ts';

export function drawShield(
  drawing: Drawing,
  { palette, time }: InterpolatedFrame,
  { bullets }: ShieldReport,
  { position, target }: { position: Point; target: number },
): void {
  const colour = palette.bot(target);
  const next = bullets.find(({ meeting }) => meeting);
  for (const bullet of bullets) {
    const { origin, heading, speed, fireTick, meeting } = bullet;
    const end = meeting ?? along(origin, heading, distance(origin, position));
    drawing.line(origin, end, { colour, width: 1.5, dash: 5, opacity: 0.7 });
    drawing.circle(along(origin, heading, speed * Math.max(0, time - fireTick)), 7, {
      colour,
      width: 1.5,
    });
    if (!meeting) continue;
    const stroke = { colour: palette.adjusted, width: 2.5 };
    drawing.line(position, meeting, { ...stroke, width: 1.5, opacity: 0.7 });
    drawing.circle(meeting, 11, stroke);
    if (bullet === next) drawing.label('They meet here', meeting, palette.adjusted, 'note');
  }
}
