import { distance } from '../geometry.ts';
import { longestMove } from '../interpolated-frame.ts';
import { type Overlay, straightKey } from './overlay.ts';
import { samplesOf } from './trails.ts';

/** After a change while rewound: where the bots went the first time, and where they were by now. */
export const branch: Overlay = {
  name: 'branch',
  label: 'Path before a change',
  keys: [{ label: 'Old path', shape: straightKey, colour: 'var(--muted)', dashed: true }],
  relevant: (_, branched) => branched,
  draw(drawing, { session, frame, palette }) {
    const { branch } = session;
    branch?.paths.forEach((path, bot) => {
      const samples = samplesOf(path);
      const elapsed = frame.tick - branch.tick;
      const opacity = Math.min(0.6, (samples.length + 400 - elapsed) / 200);
      if (opacity <= 0) return;
      const stroke = { colour: palette.bot(bot), opacity, width: 2, dash: 7 * drawing.pixel };
      const jump = samples.findIndex((to, at) => distance(samples[at - 1] ?? to, to) > longestMove);
      drawing.path(jump < 0 ? samples : samples.slice(0, jump), stroke);
      const then = samples[elapsed];
      if (then && elapsed > 0) drawing.circle(then, 18, { ...stroke, width: 1.5 });
    });
  },
};
