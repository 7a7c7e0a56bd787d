import type { Moment, ShownBot } from '../interpolated-frame.ts';

/** The moment as it stood when the chosen bot's smoothing loop had tried only so many probes. */
export function partWay(moment: Moment, probesShown: number): Moment {
  if (probesShown === Infinity) return moment;
  const cut = (bot: ShownBot): ShownBot => {
    const { steering } = bot;
    const last = steering?.probes[probesShown - 1];
    if (bot.index !== moment.selected || !steering || !last) return bot;
    const probes = steering.probes.slice(0, probesShown);
    return { ...bot, steering: { ...steering, probes, adjusted: last.heading } };
  };
  return { ...moment, subjects: moment.subjects.map(cut) };
}
