// An experiment as the reader is filling it in, which is kept and shared as it stands.
import * as z from 'zod/mini';
import { affects, botSettings } from '../scene/bot-settings.ts';
import { damagedLink, pack, unpack } from '../scene/fragment.ts';
import { isSame } from '../scene/playthrough.ts';
import type { Bot } from '../scene/schema.ts';
import { sliderSettings } from '../scene/sliders.ts';
import { differences, usualAxis } from './axes.ts';
import { type Experiment, parseExperiment } from './experiment.ts';
import { type Choice, choices, likelyMetric, withLikelyChoices } from './likely-choices.ts';

export interface Form {
  /** Holds the last good value of each box, and the choices of the other kinds of experiment. */
  draft: Experiment;
  /** By a box's id, its text while that is being typed or cannot be used. */
  typed: Readonly<Record<string, string>>;
  /** Settings that stay in the table of changes even while A and B agree on them. */
  pinned: readonly string[];
  /** What the reader has chosen, which stays. The rest follows what is varied. */
  chosen: readonly Choice[];
}

/** Keeps only the entries that are chosen. A robot cannot follow into a scene with other rules. */
function withPlayableEntries({ entries: all = [], ...draft }: Experiment): Experiment {
  const { kind, a, b = a } = draft;
  const isClassic = (kind === 'compare' ? [a, b] : [a]).every(({ rules }) => rules === 'classic');
  const barred = all.flatMap(({ name, bot }) => (bot.robot && !isClassic ? name : []));
  const opponents = draft.opponents.filter((name) => !barred.includes(name));
  const entries = all.filter(({ name }) => opponents.includes(name));
  return { ...draft, opponents, ...(entries.length > 0 && { entries }) };
}

/** Drops the settings that have no effect on the bot, and fills in what the kind needs. */
function completed(draft: Experiment): Experiment {
  const { kind, a } = draft;
  const bot = a.bots[draft.bot] as Bot;
  const acts = (setting: string): boolean => affects(setting, bot);
  const axes = draft.axes.filter(({ setting }) => acts(setting));
  if (kind === 'sweep' && axes.length === 0) {
    const likely = [...sliderSettings(bot).keys(), 'gun.k', 'walls.lookahead'];
    axes.push(usualAxis([...likely, 'walls.margin'].find(acts) ?? 'energy', bot, a));
  }
  const b = draft.b ?? (kind === 'compare' ? a : undefined);
  return withPlayableEntries({
    ...draft,
    axes,
    settings: draft.settings.filter(acts),
    ...(b && { b }),
  });
}

export const formOf = (draft: Experiment, chosen: readonly Choice[] = []): Form => ({
  draft: completed(draft),
  typed: {},
  pinned: [],
  chosen,
});

/**
 * What stays as it is. A ready experiment or a link may not say what was chosen, so this includes
 * whatever is not the likely value.
 */
export function fixedChoices({ draft, chosen }: Form): Choice[] {
  const fixed = new Set(chosen);
  if (!isSame(draft.opponents, withLikelyChoices(draft, ['metric']).opponents)) {
    fixed.add('opponents');
  }
  if (draft.metric !== likelyMetric(draft, [...fixed]).name) fixed.add('metric');
  return choices.filter((choice) => fixed.has(choice));
}

/** To change the measure or the opponents is to choose them. */
export function withChanges(form: Form, changes: Partial<Experiment>): Form {
  const fixed = fixedChoices(form);
  const chosen = choices.filter((choice) => choice in changes || fixed.includes(choice));
  const draft = withLikelyChoices(completed({ ...form.draft, ...changes }), chosen);
  return { ...form, draft, chosen };
}

/** Lets that choice follow what is varied again. */
export function withoutChoice(form: Form, choice: Choice): Form {
  const chosen = fixedChoices(form).filter((it) => it !== choice);
  return { ...form, draft: withLikelyChoices(form.draft, chosen), chosen };
}

/** What Run would play. */
export function experimentOf({ draft }: Form): Experiment {
  return parseExperiment(draft.kind === 'compare' ? draft : { ...draft, b: undefined });
}

/** The rows of a comparison's table of changes, by dotted name. */
export function listedChanges({ draft, pinned }: Form): string[] {
  const { a, b = a, bot } = draft;
  const after = b.bots[bot] as Bot;
  const listed = new Set([...differences(a.bots[bot] as Bot, after), ...pinned]);
  return [...botSettings.keys()].filter((name) => listed.has(name) && affects(name, after));
}

const unfinished = z.looseObject({
  typed: z._default(z.record(z.string(), z.string()), {}),
  pinned: z._default(z.array(z.string()), []),
  chosen: z._default(z.array(z.enum(choices)), []),
});

/** As links and storage hold it: the experiment, with three more keys. */
export const storedForm = ({ draft, ...rest }: Form): unknown => ({ ...draft, ...rest });

/** @throws an error that names the field */
export function parseForm(stored: unknown): Form {
  const { data } = unfinished.safeParse(stored);
  if (!data) throw new Error(damagedLink);
  const { typed, pinned, chosen, ...draft } = data;
  return { ...formOf(parseExperiment(draft), chosen), typed, pinned };
}

const format = { kind: 'experiment', version: 1 };

/** @returns a URL fragment, without its `#` */
export const encodeForm = async (form: Form): Promise<string> => pack(format, storedForm(form));

/** @throws an error for the user, which says whether the link is cut off, damaged or newer */
export async function decodeForm(fragment: string): Promise<Form> {
  return parseForm(await unpack(format, fragment));
}
