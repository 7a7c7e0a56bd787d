import type { InterpolatedFrame, ShownBot } from '../interpolated-frame.ts';

/** The frame as it stood when the chosen bot's smoothing loop had tried only so many probes. */
export function withProbesSoFar(shown: InterpolatedFrame, probesShown: number): InterpolatedFrame {
  if (probesShown === Infinity) return shown;
  const cut = (bot: ShownBot): ShownBot => {
    const { steering } = bot;
    const last = steering?.probes[probesShown - 1];
    if (bot.index !== shown.selected || !steering || !last) return bot;
    const probes = steering.probes.slice(0, probesShown);
    return { ...bot, steering: { ...steering, probes, adjusted: last.heading } };
  };
  return { ...shown, subjects: shown.subjects.map(cut) };
}
