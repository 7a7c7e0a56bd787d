import { scriptsOf } from '../../engine/scripts.ts';
import { runsListing } from '../../scene/listing.ts';
import type { Overlay } from './overlay.ts';

/** The points, lines and texts that scripts drew on this tick, each in its bot's colour. */
export const scriptDrawings: Overlay = {
  name: 'drawings',
  label: 'Scripts’ drawings',
  keys: [{ label: 'Drawn by a script', shape: 'M1 9L12 4M17 3v.1', colour: 'var(--muted)' }],
  relevant: (scene) =>
    scriptsOf(scene).some(({ bot, role }) => role === 'gun' || !runsListing(scene.bots[bot])),
  draw(drawing, { session, palette }) {
    for (const { bot, lines, texts } of session.notes ?? []) {
      const colour = palette.bot(bot);
      for (const { text, x, y } of texts) drawing.annotation(text, { x, y }, colour);
      for (let at = 0; at < lines.length; at += 4) {
        const [x = 0, y = 0, toX = 0, toY = 0] = lines.subarray(at, at + 4);
        if (x === toX && y === toY) drawing.dot({ x, y }, { colour, width: 6 });
        else drawing.line({ x, y }, { x: toX, y: toY }, { colour, width: 1.5, opacity: 0.8 });
      }
    }
  },
};
