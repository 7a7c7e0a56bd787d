// Names for the reader's recent experiments, no two of them alike.

import { labelOf } from '../scene/bot-settings.ts';
import type { Bot } from '../scene/schema.ts';
import { plural } from '../text/numbers.ts';
import { wordsFor } from './axes.ts';
import type { Experiment } from './experiment.ts';
import type { Form } from './form.ts';
import { variedSettings } from './likely-choices.ts';
import { opponentLabel } from './opponents.ts';
import { inSentence } from './report.ts';

export const kindLabels = { compare: 'Compare', sweep: 'Sweep', tune: 'Tune' };

const when = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: 'numeric',
});

/** Such as "Fire power 2 → 1", or "Margin 20 to 70". */
function changeOf({ kind, a, b = a, bot, axes }: Experiment, setting: string): string {
  const [before, after] = [a.bots[bot], b.bots[bot]] as [Bot, Bot];
  const label = labelOf(setting, before);
  const axis = axes.find((it) => it.setting === setting);
  if (kind === 'sweep' && axis) return `${label} ${axis.from} to ${axis.to}`;
  const [from, to] = [wordsFor(before, setting), wordsFor(after, setting)];
  return kind === 'compare' && to ? `${label} ${from} → ${to}` : label;
}

/** Such as "Compare Violet: Fire power 2 → 1". */
function subjectOf(experiment: Experiment): string {
  const { kind, a, bot } = experiment;
  const varied = variedSettings(experiment);
  const named = varied.length > 2 && kind === 'tune' ? [] : varied.slice(0, 2);
  const parts = named.map((setting) => changeOf(experiment, setting));
  const more = varied.length - named.length;
  if (more > 0) parts.push(named.length > 0 ? `and ${more} more` : `${more} settings`);
  return `${kindLabels[kind]} ${a.bots[bot]?.name}${parts.length > 0 ? ': ' : ''}${parts.join(', ')}`;
}

/** What else may differ between experiments on one subject. */
const details: ((experiment: Experiment) => string)[] = [
  (it) => `against ${it.opponents.map((name) => opponentLabel(name)).join(', ') || 'nobody'}`,
  ({ metric }) => inSentence(metric),
  ({ seeds }) => plural(seeds, 'seed'),
  ({ a }) => `from seed ${a.seed}`,
  ({ rounds }) => plural(rounds, 'round'),
  ({ randomStarts }) => `${randomStarts ? 'random' : 'fixed'} starts`,
  ({ kind, axes }) => (kind === 'sweep' ? `${axes.map((it) => it.steps).join(' × ')} steps` : ''),
  ({ kind, generations }) => (kind === 'tune' ? plural(generations, 'generation') : ''),
];

/**
 * Each says what is varied and when, and how it differs from the others on the same subject.
 * Those that would still read the same are numbered, from the oldest.
 * @param recent the latest first
 */
export function titlesOf(recent: readonly { form: Form; time: number }[]): string[] {
  const subjects = recent.map(({ form }) => subjectOf(form.draft));
  const titles = recent.map(({ form: { draft }, time }, index) => {
    const alike = recent.filter((_, other) => subjects[other] === subjects[index]);
    const telling = details.filter((detail) =>
      alike.some(({ form }) => detail(form.draft) !== detail(draft)),
    );
    const parts = [subjects[index], ...telling.map((detail) => detail(draft))];
    return `${parts.join(' · ')} (${when.format(time)})`;
  });
  return titles.map((title, index) => {
    if (titles.indexOf(title) === titles.lastIndexOf(title)) return title;
    return `${title}, version ${titles.slice(index).filter((it) => it === title).length}`;
  });
}
