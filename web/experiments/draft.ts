// How a scene from the playground or from a file becomes part of an experiment.
import { withoutUnusedCode } from '../scene/earlier-code.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { type Experiment, parseExperiment } from './experiment.ts';
import { type Form, formOf } from './form.ts';
import { withLikelyChoices } from './likely-choices.ts';

export interface DraftRequest {
  kind: Experiment['kind'];
  scene: Scene;
  bot: number;
  /** A, for a comparison. */
  kept?: Bot | undefined;
}

/** Another bot in that one's place. Where it starts, and whether it is a ghost, belong to the place. */
function withBot(scene: Scene, place: number, bot: Bot): Scene {
  const { start, ghost } = scene.bots[place] as Bot;
  return { ...scene, bots: scene.bots.with(place, { ...bot, start, ghost } as Bot) };
}

/** @param last the reader's last form, whose choices carry over */
export function draftOf(request: DraftRequest, last?: Form): Form {
  const { kind, bot, kept } = request;
  const scene = withoutUnusedCode(request.scene);
  // From fixed starts, a bot that uses no random numbers would play one battle on every seed.
  const design = { randomStarts: true, ...last?.draft, kind, bot };
  const b = kind === 'compare' ? scene : undefined;
  // A is the kept bot in the present scene, so that nothing but the bot differs.
  const a = b && kept ? withoutUnusedCode(withBot(scene, bot, kept)) : scene;
  const form = formOf(parseExperiment({ ...design, a, b }), last?.chosen);
  return { ...form, draft: withLikelyChoices(form.draft, form.chosen) };
}

/**
 * The changes that take one side from a scene file, and leave the other side's bot as it is. The
 * file's bot is the one with the same name, or else the one in the same place, or else its first.
 * @throws if that bot does not fit the scene that it goes into
 */
export function takenFromFile(
  draft: Experiment,
  side: 'a' | 'b',
  written: Scene,
): Pick<Experiment, 'a' | 'b' | 'bot'> {
  const file = withoutUnusedCode(written);
  const { name } = (draft[side] ?? draft.a).bots[draft.bot] as Bot;
  const places = [draft.bot, ...file.bots.keys()].filter((place) => place < file.bots.length);
  const place = places.find((it) => file.bots[it]?.name === name) ?? places[0] ?? 0;
  const other = side === 'a' ? draft.b : draft.a;
  const valid = (changes: object): ReturnType<typeof takenFromFile> => {
    const { a, b, bot } = parseExperiment({ ...draft, ...changes });
    return { a, bot, ...(b && { b }) };
  };
  if (draft.kind !== 'compare') {
    const moved = other && place !== draft.bot;
    const b = moved ? withBot(file, place, other.bots[draft.bot] as Bot) : other;
    return valid({ a: file, b, bot: place });
  }
  const scene = other ?? draft.a;
  // A bot that is alone in its file needs the other side's enemies.
  const isWhole = place === draft.bot && (file.bots.length > 1 || scene.bots.length === 1);
  return valid({ [side]: isWhole ? file : withBot(scene, draft.bot, file.bots[place] as Bot) });
}
