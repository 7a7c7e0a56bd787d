// What an exported bot cannot do, and what it does in its place.
import type { Bot, Rules, Scene } from '../scene/schema.ts';

type Movement = Bot['movement']['type'];
type Gun = Bot['gun']['type'];

/** Gives the type that stands in for one that the code lacks, and nothing for any other. */
export interface Substitutes {
  movement(type: Movement): Movement | undefined;
  gun(type: Gun): Gun | undefined;
}

/** The Java library has everything else. */
export const forScripts: Substitutes = {
  movement: (type) => (type === 'script' ? 'random' : undefined),
  gun: (type) => (type === 'script' ? 'head-on' : undefined),
};

const games = { classic: 'classic Robocode', 'tank-royale': 'Tank Royale' };

export interface Exportable {
  bot: Bot;
  substitutions: string[];
  /** The substitutions, and then what is only left out. */
  notes: string[];
}

/** The nearest bot to one of a scene's that can be exported for a game. */
export function exportable(scene: Scene, index: number, game: Rules, by: Substitutes): Exportable {
  const wanted = scene.bots[index];
  if (!wanted) throw new RangeError(`The scene has no bot ${index}.`);
  const bot = structuredClone(wanted);
  bot.movement.type = by.movement(bot.movement.type) ?? bot.movement.type;
  bot.gun.type = by.gun(bot.gun.type) ?? bot.gun.type;
  const substitutions = (['movement', 'gun'] as const)
    .filter((part) => bot[part].type !== wanted[part].type)
    .map(
      (part) =>
        `${part}.type "${wanted[part].type}" cannot be exported: the bot uses "${bot[part].type}".`,
    );
  const leftOut = [
    scene.rules !== game && `rules "${scene.rules}" is left out: the bot is for ${games[game]}.`,
    bot.start && 'start is left out: the game places its bots itself.',
    bot.ghost && 'ghost is left out: the game has no ghosts.',
  ].filter((note) => typeof note === 'string');
  return { bot, substitutions, notes: [...substitutions, ...leftOut] };
}
