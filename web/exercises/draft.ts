// An exercise while a teacher makes it. It may be unfinished, and so not yet valid.
import { joinedBy } from '../scene/bot-file.ts';
import { withoutUnusedCode } from '../scene/earlier-code.ts';
import { editScene } from '../scene/edit.ts';
import { limits } from '../scene/limits.ts';
import { parseScene, SceneError } from '../scene/parse.ts';
import { isSame } from '../scene/playthrough.ts';
import { type Bot, botSchema, type Scene, sceneVersion } from '../scene/schema.ts';
import { type Exercise, exerciseVersion, parseExercise } from './exercise.ts';
import { type Goal, goalSchema, mostTicks } from './goal-schema.ts';

export type Draft = Exercise;

export const starterCode = `package my;

import robocode.*;

public class MyRobot extends Robot {
    public void run() {
        // What should the robot do?
    }

    public void onScannedRobot(ScannedRobotEvent e) {
        // The radar has seen an enemy.
    }
}
`;

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (it) => it.toString(36)).join('');

/** Each comes with what stops the easy way round it, such as spraying shots or standing still. */
export const goalChoices = {
  'Reach a place': ({ arena }: Scene) => [
    {
      type: 'reach',
      points: [{ x: Math.round(arena.width / 2), y: Math.round(arena.height / 2) }],
    },
  ],
  'Hit the enemy': () => [{ type: 'hit', atLeast: 5, rate: 0.5 }],
  'Win the battle': () => [{ type: 'win' }],
  'Avoid the walls': () => [
    { type: 'avoid', what: 'walls', atMost: 0 },
    { type: 'keep', what: 'speed', atLeast: 4 },
  ],
  'Avoid bullets': () => [{ type: 'avoid', what: 'bullets', atMost: 5 }],
  'Avoid other tanks': () => [{ type: 'avoid', what: 'bots', atMost: 0 }],
  'Keep the enemy in sight': () => [{ type: 'see', within: 3 }],
  'Keep a speed': () => [{ type: 'keep', what: 'speed', atLeast: 4 }],
  'Keep near the walls': () => [{ type: 'keep', what: 'wall-distance', atMost: 100 }],
  'Keep a distance from the enemy': () => [{ type: 'keep', what: 'enemy-distance', atLeast: 200 }],
} satisfies Record<string, (scene: Scene) => unknown[]>;

export type GoalChoice = keyof typeof goalChoices;

export function newDraft(): Draft {
  return parseExercise({
    exercise: exerciseVersion,
    id: newId(),
    title: 'My exercise',
    scene: {
      version: sceneVersion,
      bots: [{ name: 'MyRobot' }, { robot: { main: 'sample.SittingDuck' } }],
    },
    goals: goalChoices['Hit the enemy'](),
    starter: starterCode,
  });
}

/** A shared exercise keeps its id, so that students keep their work when it is corrected. */
export const draftOf = ({ chapter, follows: _, ...exercise }: Exercise): Draft => ({
  ...exercise,
  id: chapter ? newId() : (exercise.id ?? newId()),
});

const isWin = ({ type }: Goal): boolean => type === 'win';
const usualRounds = 3;

/** Only a battle can be won. In practice nobody dies, so that every other goal has its whole time. */
export function withGoals(draft: Draft, goals: Goal[]): Draft {
  const mustWin = goals.some(isWin);
  if (mustWin === draft.goals.some(isWin)) return { ...draft, goals };
  const scene = { ...draft.scene, mode: mustWin ? 'battle' : 'practice', rounds: 0 } as const;
  const length = mustWin
    ? { rounds: usualRounds, ticks: 15_000 }
    : { rounds: undefined, ticks: 1000 };
  return { ...draft, goals, scene, ...length };
}

/** Each round keeps the time that it had. */
export function withRounds(draft: Draft, rounds = usualRounds): Draft {
  const ticks = Math.round((draft.ticks * rounds) / (draft.rounds || rounds));
  return { ...draft, rounds, ticks: Math.min(mostTicks, ticks || draft.ticks) };
}

export function withGoalAdded(draft: Draft, choice: GoalChoice): Draft {
  const subjectOf = (goal: Goal): string => `${goal.type} ${'what' in goal ? goal.what : ''}`;
  const present = draft.goals.map(subjectOf);
  const chosen = goalChoices[choice](draft.scene).map((it) => goalSchema.parse(it));
  const added = chosen.filter((goal, at) => at === 0 || !present.includes(subjectOf(goal)));
  return withGoals(draft, [...draft.goals, ...added]);
}

export const variesStart = ({ scene, bot, battles }: Draft): boolean =>
  !scene.bots[bot]?.start || battles.some(({ bots }) => bots?.[bot]?.start !== undefined);

/** Each has a seed of its own. After the first, the student's tank may start anywhere. */
export function withBattles(draft: Draft, count: number, vary = variesStart(draft)): Draft {
  const { scene, bot } = draft;
  const anywhere = [...Array.from({ length: bot }, () => ({})), { start: null }];
  const battles = Array.from({ length: count }, (_, at) => ({
    seed: (scene.seed + at) % (limits.seed + 1),
    ...(vary && at > 0 && scene.bots[bot]?.start && { bots: anywhere }),
  }));
  return { ...draft, battles };
}

/** Battles that set their own starts or opponents, as a file's may, are kept and then repeated. */
export function withBattleCount(draft: Draft, count: number): Draft {
  const { battles } = draft;
  const usual = withBattles(draft, count);
  if (isSame(battles, withBattles(draft, battles.length).battles)) return usual;
  const own = usual.battles.map(
    ({ seed }, at) => battles[at] ?? { ...battles[at % battles.length], seed },
  );
  return { ...draft, battles: own };
}

/** The student's tank keeps its start in each battle. */
export function withOpponents(draft: Draft, opponents: readonly Bot[]): Draft {
  const { scene, bot } = draft;
  const bots = joinedBy(scene.bots.slice(bot, bot + 1), opponents, scene.arena);
  const battles = draft.battles.map(({ bots: changes, ...battle }) => ({
    ...battle,
    ...(changes?.[bot] && { bots: [changes[bot]] }),
  }));
  return { ...draft, bot: 0, scene: { ...scene, bots }, battles };
}

/** That bot becomes the student's. Its code may be the answer, so only its place and energy stay. */
export function withScene(draft: Draft, given: Scene, bot: number): Draft {
  const classic = withoutUnusedCode(editScene(given, ['rules'], 'classic'));
  const { start, energy } = classic.bots[bot] ?? {};
  const bots = classic.bots.with(bot, botSchema.parse({ name: 'MyRobot', start, energy }));
  const scene = { ...parseScene({ ...classic, bots }), mode: draft.scene.mode, rounds: 0 };
  return withBattles({ ...draft, scene, bot }, draft.battles.length, true);
}

const fieldNames: Record<string, string> = {
  title: 'The title',
  text: 'The instructions',
  starter: 'The starter code',
  solution: 'The solution',
  ticks: 'The time limit',
  rounds: 'The number of rounds',
};

/** In the form's words, where the file's would not do. */
function inWords(error: SceneError): string {
  const [field = '', at, inner] = error.path;
  const name = fieldNames[String(field)];
  if (field === 'goals' && at !== undefined)
    return `${inner ? 'A number in goal' : 'Goal'} ${Number(at) + 1} ${error.problem}.`;
  return name ? `${name} ${error.problem}.` : (error.onPage ?? error.message);
}

/** The exercise, or why the draft is not one yet. */
export function finished(draft: Draft): Exercise | string {
  if (draft.goals.length === 0) return 'Add a goal.';
  const isEmpty = Object.values(draft.solution ?? {}).every((text) => !text.trim());
  const hints = draft.hints.filter((hint) => hint.trim());
  try {
    return parseExercise({ ...draft, hints, solution: isEmpty ? undefined : draft.solution });
  } catch (error) {
    if (error instanceof SceneError) return inWords(error);
    throw error;
  }
}
