// How a scene from the playground or from a file becomes part of an experiment.
import { withoutUnusedCode } from '../scene/earlier-code.ts';
import { editScene } from '../scene/edit.ts';
import { freeName } from '../scene/names.ts';
import { isSame } from '../scene/playthrough.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { type Experiment, parseExperiment } from './experiment.ts';
import { type Form, formOf } from './form.ts';
import { withLikelyChoices } from './likely-choices.ts';
import { type OpponentName, opponentLabel, opponentNames } from './opponents.ts';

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
  // The last form's opponents may all have been robots, which this scene's rules keep out.
  const lostAll = form.draft.opponents.length === 0 && last?.draft.entries;
  const chosen = form.chosen.filter((it) => !lostAll || it !== 'opponents');
  return { ...form, chosen, draft: withLikelyChoices(form.draft, chosen) };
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

/**
 * The changes that add those opponents. A robot needs classic rules, so the scenes take them.
 * @param joining with a name, each is built in or a sample
 */
export function withOpponents(
  draft: Experiment,
  joining: readonly { name?: OpponentName; bots: readonly Bot[] }[],
): Partial<Experiment> {
  const opponents = [...draft.opponents];
  const entries = [...(draft.entries ?? [])];
  for (const {
    name: given,
    bots: [bot],
  } of joining) {
    if (!bot || entries.some((it) => isSame(it.bot, bot))) continue;
    const taken = [...opponentNames, ...opponentNames.map(opponentLabel), ...opponents];
    const name = given ?? freeName(bot.name, taken);
    if (!opponentNames.includes(name)) entries.push({ name, bot });
    opponents.push(name);
  }
  const ruled = (scene: Scene): Scene =>
    entries.some(({ bot }) => bot.robot) ? editScene(scene, ['rules'], 'classic') : scene;
  const changes = { opponents, entries, a: ruled(draft.a), ...(draft.b && { b: ruled(draft.b) }) };
  return { ...changes, opponents: parseExperiment({ ...draft, ...changes }).opponents };
}
