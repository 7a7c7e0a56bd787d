import { bearing, distance } from '../../arena/geometry.ts';
import type { FieldView, Steering } from '../../engine/frame.ts';
import { gameDegrees } from '../../scene/angles.ts';
import type { Point, Rules, Scene } from '../../scene/schema.ts';
import { plural, wordFor } from '../../text/numbers.ts';

/** Plain words, or an angle that is set in the colour of its arrow. */
export type Phrase = string | { text: string; meaning: 'desired' | 'adjusted' };

export const degrees = (rules: Rules, radians: number): string =>
  `${Math.round(gameDegrees(rules, radians)) % 360}°`;

const list = new Intl.ListFormat('en-GB');

const whileSmoothingIsOff: Partial<Record<Steering['purpose'], string>> = {
  collision: 'It is backing off from another bot.',
  freeing: 'It was stuck, so it is driving to open floor.',
};

function whyNoProbe({ purpose, destination }: Steering): string {
  if (purpose === 'collision') return 'It is backing off from another bot, so it does not smooth.';
  if (purpose === 'freeing')
    return 'It was stuck, so it is driving to open floor without smoothing.';
  if (purpose === 'surf' || purpose === 'melee')
    return 'Its dodge is planned to miss the walls, so it needed no probe.';
  if (purpose === 'shield')
    return 'Its bullet shield keeps it side on to the enemy, so it needed no probe.';
  if (destination) return 'Its destination is safe and near, so it needed no probe.';
  if (purpose === 'hand') return 'You are steering it by the keys, so it does not smooth.';
  if (purpose === 'script') return 'Its script has it braking, so it needed no probe.';
  return 'Its whole circle is safe, so it needed no probe.';
}

function smoothingPhrases(steering: Steering, stepwise: boolean, took: Phrase): Phrase[] {
  switch (steering.smoothing) {
    case 'off':
      return [
        whileSmoothingIsOff[steering.purpose] ?? 'Smoothing is off, so it took that heading.',
      ];
    case 'clear':
      return ['The probe ends in the safe rectangle, so it took that heading.'];
    case 'skipped':
      return [whyNoProbe(steering)];
    case 'no-legal-heading':
      return [
        'No legal heading: every probe ends outside the safe rectangle, so it ',
        steering.adjusted === steering.desired ? 'kept ' : 'headed back in at ',
        took,
        '.',
      ];
    case 'turned': {
      // Smoothing that tries both ways probes the wanted heading twice.
      const illegal = steering.probes.filter(({ legal }) => !legal);
      const refused = new Set(illegal.map(({ heading }) => heading)).size;
      const culprit = `${list.format(steering.walls)} ${wordFor(steering.walls.length, 'wall')}`;
      const what = stepwise ? `out ${plural(refused, 'heading')}` : 'that out';
      return [`The ${culprit} ruled ${what}, so it took `, took, '.'];
    }
  }
}

const origin = { x: 0, y: 0 };
const wallsByPush = ['west', 'south', 'east', 'north'];

function pushSentence({ pushes }: FieldView, scene: Scene, { wanted }: Steering): string {
  const size = ({ force }: { force: Point }): number => distance(origin, force);
  const hardest = pushes.reduce((most, push) => (size(push) > size(most) ? push : most));
  if (size(hardest) === 0) return 'Nothing pushes it. ';
  const side = wallsByPush.at(Math.round(bearing(origin, hardest.force) / (Math.PI / 2)));
  const pusher = scene.bots[hardest.bot]?.name ?? `The ${side} wall`;
  const sum = pushes.reduce(
    (all, { force }) => ({ x: all.x + force.x, y: all.y + force.y }),
    origin,
  );
  const cancel = Math.abs(wanted.speed) < 1 && size({ force: sum }) < size(hardest) / 4;
  return `${pusher} pushes hardest${cancel ? ', but the pushes all but cancel here' : ''}. `;
}

function riskSentence({ candidates }: FieldView, { destination }: Steering): string {
  if (candidates.length === 0) return 'No point of its ring is safe from the walls. ';
  const best = candidates.reduce((least, it) => (it.risk < least.risk ? it : least));
  const scored = `It scored ${plural(candidates.length, 'point')} round it`;
  return destination && distance(destination, best.position) === 0
    ? `${scored}, and makes for the least risky. `
    : `${scored}, and none is clearly less risky than the one that it chose before. `;
}

const meleeSentence = ({ candidates }: FieldView): string =>
  `It weighed the crowd and its shots at ${plural(candidates.length, 'place')}, and makes for the least risky. `;

function arrivalSentence(
  { type, waypoints }: Scene['bots'][number]['movement'],
  { destination, brakingDistance }: Steering,
): string {
  if (destination && brakingDistance > 0.5) return 'It is too fast to stop on its point.';
  if (type !== 'goto') return 'It is at its point.';
  return waypoints.length > 0
    ? 'It has arrived.'
    : 'It has no destination. Click the floor to add one.';
}

/** Says why a bot steers as it does, from the record of its decision. */
export function headingSentence(
  steering: Steering,
  field: FieldView | undefined,
  scene: Scene,
  index: number,
): Phrase[] {
  const bot = scene.bots[index];
  if (!bot) return [];
  const { purpose } = steering;
  const guarded = steering.guarded ? [' Then the guard stepped in.'] : [];
  if (purpose === 'arrived') return [arrivalSentence(bot.movement, steering), ...guarded];
  if (purpose === 'waiting') return ['It is waiting for the enemy to fire.', ...guarded];
  const wanted: Phrase = { text: degrees(scene.rules, steering.desired), meaning: 'desired' };
  const took: Phrase = { text: degrees(scene.rules, steering.adjusted), meaning: 'adjusted' };
  return [
    field && purpose === 'pushed' ? pushSentence(field, scene, steering) : '',
    field && purpose === 'least-risk' ? riskSentence(field, steering) : '',
    field && purpose === 'melee' ? meleeSentence(field) : '',
    'Wanted ',
    wanted,
    '. ',
    ...smoothingPhrases(steering, bot.walls.smoothing === 'stepwise', took),
    ...guarded,
  ];
}
