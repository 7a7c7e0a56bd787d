// From a scene in the playground to a first design of an experiment.
import { isSame } from '../scene/recording.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { type Experiment, parseExperiment } from './experiment.ts';
import { type Form, formOf } from './form.ts';
import { likelyMetric, likelyOpponents } from './likely-choices.ts';

export interface DraftRequest {
  kind: Experiment['kind'];
  scene: Scene;
  bot: number;
  /** A, for a comparison. */
  kept?: Bot | undefined;
}

/** A is the kept bot in the present scene, so that nothing but the bot differs. */
function sceneWithKept({ kind, scene, bot, kept }: DraftRequest): Scene {
  if (kind !== 'compare' || !kept) return scene;
  const { start, ghost } = scene.bots[bot] as Bot;
  return { ...scene, bots: scene.bots.with(bot, { ...kept, start, ghost } as Bot) };
}

/** @param last the reader's last form, whose choices carry over */
export function draftOf(request: DraftRequest, last?: Form): Form {
  const { kind, scene, bot } = request;
  // From fixed starts, a bot that rolls no dice would play one battle on every seed.
  const design = { randomStarts: true, ...last?.draft, kind, bot };
  const b = kind === 'compare' ? scene : undefined;
  const form = formOf(parseExperiment({ ...design, a: sceneWithKept(request), b }));
  const chosen = <Choice>(own: Choice, likely: (experiment: Experiment) => Choice): Choice =>
    last && !isSame(own, likely(last.draft)) ? own : likely(form.draft);
  const metric = chosen(form.draft.metric, likelyMetric);
  const opponents = chosen(form.draft.opponents, likelyOpponents);
  return { ...form, draft: { ...form.draft, metric, opponents } };
}
