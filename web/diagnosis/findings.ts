import type { Diagnosis } from '../engine/diagnosis.ts';
import { plural } from '../text/numbers.ts';
import { faults, type Kind, type Numbers, percent } from './faults.ts';
import type { Lesson } from './lessons.ts';

export interface Finding {
  kind: Kind;
  /** One plain sentence, with its numbers. */
  text: string;
  /** Some ticks that show it, oldest first. */
  ticks: number[];
  lesson: Lesson;
  /** For its picture. */
  numbers: Numbers;
}

const mostTicks = 6;

function someTicks({ examples }: Numbers): number[] {
  const length = Math.min(examples.length, mostTicks);
  return Array.from(
    { length },
    (_, at) => examples[Math.floor((at * examples.length) / length)]?.tick ?? 0,
  );
}

/** A fault in one direction is plainest beside the other. */
function withOtherWay(text: string, { group }: Numbers, diagnosis: Diagnosis): string {
  if (group !== 'clockwise' && group !== 'counterclockwise') return text;
  const other = diagnosis[group === 'clockwise' ? 'counterclockwise' : 'clockwise'];
  const shots = other.nearShots + other.farShots;
  const rate = percent(other.nearHits + other.farHits, shots);
  return shots < 10 ? text : text.replace(' hit', ` hit, against ${rate} the other way round`);
}

export function findingsOf(diagnosis: Diagnosis): Finding[] {
  return diagnosis.findings.map((numbers) => {
    const { kind, lesson, text } = faults[numbers.fault];
    const sentence = withOtherWay(text(numbers), numbers, diagnosis);
    return { kind, text: sentence, ticks: someTicks(numbers), lesson, numbers };
  });
}

/** How many findings there are, or why there are none. */
export function verdictOf({
  findings,
  from,
  ticks,
  shots,
  enoughTicks,
  enoughShots,
}: Diagnosis): string {
  const fired = shots > 0 ? ` and ${plural(shots, 'shot')}` : '';
  const since = from > 0 ? ` since tick ${from.toLocaleString('en')}` : '';
  const evidence = `${plural(ticks, 'tick')}${fired}${since}`;
  if (findings.length > 0) return `${plural(findings.length, 'finding')}, from ${evidence}.`;
  if (!enoughTicks) return `There is too little to judge it by: only ${evidence}.`;
  const aim =
    shots > 0
      ? 'That is too few shots to judge its aim.'
      : 'It fired no shot that could be judged.';
  return `No fault found in ${evidence}.${enoughShots ? '' : ` ${aim}`}`;
}
