// The bots that a reader can choose from, wherever one is wanted.
import { builtInOpponent, opponentLabel, rosterNames } from '../experiments/opponents.ts';
import { sampleNames } from '../robots/samples.ts';
import { botOfRobot, handedOver } from '../scene/bot-file.ts';
import { parseScene } from '../scene/parse.ts';
import { type Bot, botSchema } from '../scene/schema.ts';
import { isRobot, typedValue } from './drafts.ts';
import type { Entry } from './scene-library.ts';

export interface BotChoice {
  label: string;
  /** What a command calls it, if it is built in or a sample. */
  name?: string;
  /** One, but for the melee. */
  bots: readonly Bot[];
}

export const choiceOf = (bot: Bot): BotChoice => ({ label: bot.name, bots: [bot] });

export const builtInChoices: readonly BotChoice[] = rosterNames.map((name) => {
  const label = opponentLabel(name);
  const bots = builtInOpponent(name)?.bots?.map((it) => botSchema.parse({ name: label, ...it }));
  return { name, label, bots: bots ?? [] };
});

export const sampleChoices: readonly BotChoice[] = sampleNames.map((main) => ({
  ...choiceOf(botOfRobot({ main })),
  name: main,
}));

/** With the Java that has been typed and not yet run. A scene that cannot be opened has none. */
function botsIn({ scene: stored, drafts }: Entry): Bot[] {
  try {
    const scene = parseScene(stored);
    return scene.bots.map((bot, index) => {
      const draft = drafts.find((it) => isRobot(it) && it.paths[0]?.[1] === index);
      return handedOver(draft ? { ...bot, robot: typedValue(draft, scene) as Bot['robot'] } : bot);
    });
  } catch {
    return [];
  }
}

/** By scene. A bot that is listed elsewhere, or in a later scene, is left out. */
export function ownChoices(entries: readonly Entry[]): { title: string; choices: BotChoice[] }[] {
  const listed = [...builtInChoices, ...sampleChoices].flatMap(({ bots }) => bots);
  const seen = new Set(listed.map((bot) => JSON.stringify(bot)));
  const isNew = (bot: Bot): boolean => seen.size < seen.add(JSON.stringify(bot)).size;
  return entries
    .map((entry) => ({ title: entry.title, choices: botsIn(entry).filter(isNew).map(choiceOf) }))
    .filter(({ choices }) => choices.length > 0);
}
