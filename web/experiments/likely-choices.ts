// The measure and the opponents of an experiment, until the reader chooses them. The page and the
// command both ask here.

import { affects, botSettings } from '../scene/bot-settings.ts';
import { isSame } from '../scene/playthrough.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { differences } from './axes.ts';
import type { Experiment } from './experiment.ts';
import type { MetricName } from './metrics.ts';
import { against, type Match, type OpponentName } from './opponents.ts';
import { tunedSettings } from './search-space.ts';

export const choices = ['metric', 'opponents'] as const;
export type Choice = (typeof choices)[number];

/** `why` is a clause that follows "because". */
export interface Likely<Name> {
  name: Name;
  why: string;
}

/** By dotted name, the settings in which its variants differ. */
export function variedSettings(experiment: Experiment): string[] {
  const { kind, a, b = a, bot, axes } = experiment;
  if (kind === 'compare') return differences(a.bots[bot] as Bot, b.bots[bot] as Bot);
  return kind === 'sweep' ? axes.map(({ setting }) => setting) : tunedSettings(experiment);
}

/** A, and B in a comparison. A form keeps its B while it is of another kind. */
function sidesOf({ kind, a, b = a, bot }: Experiment): Match[] {
  return (kind === 'compare' ? [a, b] : [a]).map((scene) => ({ scene, bot }));
}

const ownBot = ({ scene, bot }: Match): Bot => scene.bots[bot] as Bot;
const otherBots = ({ scene, bot }: Match): Bot[] => scene.bots.toSpliced(bot, 1);
const enemiesOf = (match: Match): Bot[] => otherBots(match).filter(({ ghost }) => !ghost);
const isArmed = ({ gun, robot }: Bot): boolean => robot !== undefined || gun.type !== 'none';
const isUnderFire = (match: Match): boolean =>
  !ownBot(match).ghost && enemiesOf(match).some(isArmed);

function agreeOn(sides: readonly Match[], part: (side: Match) => unknown): boolean {
  const parts = sides.map(part);
  return parts.every((it) => isSame(it, parts[0]));
}

function rulesAndArena({ scene }: Match): Partial<Scene> {
  const { bots: _, seed: __, annotations: ___, ...rest } = scene;
  return rest;
}

/** Whether A's and B's scenes are the same but for the measured bot. */
export function differOnlyInBot(experiment: Experiment): boolean {
  const sides = sidesOf(experiment);
  return agreeOn(sides, rulesAndArena) && agreeOn(sides, otherBots);
}

/** A script or a rule that picks the power can raise its hit rate by firing weakly, or seldom. */
const firesAtFixedPower = (bot: Bot): boolean =>
  affects('gun.power', bot) && bot.gun.power === 'fixed';

function metricWithGun(sides: Match[], varied: string[]): Likely<MetricName> {
  if (sides.some((side) => ownBot(side).robot)) {
    return { name: 'score-share', why: 'the bot is a Java robot' };
  }
  const onlyAim =
    varied.every((name) => botSettings.get(name)?.aimOnly) &&
    agreeOn(sides, rulesAndArena) &&
    (agreeOn(sides, otherBots) || !sides.some(isUnderFire));
  if (!onlyAim) return { name: 'score-share', why: 'more than the aim changes' };
  return sides.map(ownBot).every(firesAtFixedPower)
    ? { name: 'hit-rate', why: 'nothing but the aim changes' }
    : { name: 'score-share', why: 'the guns do not fire at one fixed power' };
}

function metricWithoutGun(matches: Match[], varied: string[]): Likely<MetricName> {
  const dodges =
    matches.some(isUnderFire) &&
    !varied.includes('walls.guard') &&
    varied.some((name) => !name.startsWith('walls.'));
  if (dodges) {
    return matches.every((match) => enemiesOf(match).length === 1)
      ? { name: 'enemy-hit-rate', why: 'the bot has no gun, and is fired at' }
      : { name: 'score-share', why: 'the bot has no gun, and scores by surviving' };
  }
  return matches.every((match) => ownBot(match).walls.guard)
    ? { name: 'mean-speed', why: 'the bot has no gun, and its guard stops every wall hit' }
    : { name: 'wall-hits', why: 'the bot has no gun, and can hit a wall with its guard off' };
}

/** The measure that suits what is varied, against the chosen opponents or else the scene's own. */
export function likelyMetric(
  experiment: Experiment,
  chosen: readonly Choice[],
): Likely<MetricName> {
  const sides = sidesOf(experiment);
  const varied = variedSettings(experiment);
  if (sides.map(ownBot).some(isArmed)) return metricWithGun(sides, varied);
  const ticked = chosen.includes('opponents') ? experiment.opponents : [];
  const names: OpponentName[] = ticked.length > 0 ? ticked : ['scene'];
  return metricWithoutGun(
    names.flatMap((name) => sides.map((side) => against(name, side, experiment.entries))),
    varied,
  );
}

/** Why the scene's own bots would leave that measure unable to tell, if they would. */
function lackOf(metric: MetricName, side: Match): string | undefined {
  if (metric === 'wall-hits' || metric === 'mean-speed') return undefined;
  if (metric === 'hit-rate') {
    const moves = enemiesOf(side).some(({ movement, robot }) => robot || movement.type !== 'still');
    return moves ? undefined : 'the scene has no enemy that moves';
  }
  if (!isUnderFire(side)) return 'no enemy in the scene fires at the bot';
  const canScore = isArmed(ownBot(side)) || side.scene.mode === 'battle';
  return metric === 'score-share' && !canScore
    ? 'practice gives no points for surviving'
    : undefined;
}

/** A built-in opponent to take the place of the scene's bots, if the measure needs one. */
export function neededOpponent(experiment: Experiment): Likely<OpponentName> | undefined {
  const sides = sidesOf(experiment);
  // Then those bots are what is being compared.
  if (!agreeOn(sides, otherBots)) return undefined;
  if (experiment.metric === 'hit-rate' && !sides.map(ownBot).some(isArmed)) return undefined;
  const lacks = sides.map((side) => lackOf(experiment.metric, side));
  const [why] = lacks;
  if (why === undefined || lacks.includes(undefined)) return undefined;
  return { name: sides.some((side) => enemiesOf(side).length > 1) ? 'melee' : 'orbit', why };
}

/** With the likely value of each choice that the reader has not made. */
export function withLikelyChoices(experiment: Experiment, chosen: readonly Choice[]): Experiment {
  const filled = { ...experiment };
  if (!chosen.includes('metric')) filled.metric = likelyMetric(filled, chosen).name;
  if (!chosen.includes('opponents')) filled.opponents = [neededOpponent(filled)?.name ?? 'scene'];
  return filled;
}
