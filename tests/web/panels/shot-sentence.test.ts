import { describe, expect, test } from 'vitest';
import { shotSentence, stageSentence } from '../../../web/panels/shot/sentence.ts';

const live = { enemy: 'Teal', tried: false };
const tried = { enemy: 'Teal', tried: true };

/** The enemy bears 350°, so a shot 20° on lies past the turn of the circle. */
function shot({ degrees = 20, ...report } = {}, rest = {}) {
  const radians = (angle) => ((angle % 360) * Math.PI) / 180;
  return {
    stage: 'aiming',
    report: {
      method: 'clustering',
      fallback: false,
      records: 2500,
      examined: 1200,
      votes: Array(25),
      support: 0.724,
      guessFactor: 0.574,
      wave: { bearing: radians(350), fireTick: 1204 },
      heading: radians(350 + degrees),
      ...report,
    },
    ...rest,
  };
}

describe('why a shot is aimed there', () => {
  test.each([
    [
      {},
      'The 25 records most like this moment put 72% of their vote near GuessFactor +0.57, so it aims 20° ahead of Teal.',
    ],
    [
      { votes: Array(1), guessFactor: -0.3, degrees: -10 },
      'The one record most like this moment points to GuessFactor −0.30, so it aims 10° behind Teal.',
    ],
    [
      { method: 'guess-factor' },
      'Of 1,200 waves in this moment’s segment, the largest share broke near GuessFactor +0.57, so it aims 20° ahead of Teal.',
    ],
    [
      { method: 'linear' },
      'It aims 20° ahead of Teal, as if that bot will keep its speed and heading.',
    ],
    [
      { method: 'head-on', fallback: true, records: 0, degrees: 0 },
      'With no records yet, the fallback aims straight at Teal, as if that bot will stand still.',
    ],
    [
      { method: 'circular', fallback: true, records: 1 },
      'With only 1 record, the fallback aims 20° ahead of Teal, as if that bot will keep its speed and its turn.',
    ],
    [
      { method: 'guess-factor', fallback: true },
      'With too few records to go on, the fallback aims 20° ahead of Teal, at the commonest GuessFactor so far: +0.57.',
    ],
  ])('%#: %j', (report, sentence) => {
    expect(shotSentence(shot(report), live)).toBe(sentence);
  });

  test('a GuessFactor that rounds to zero has no sign', () => {
    const text = shotSentence(shot({ guessFactor: -0.004, degrees: -0.1 }), live);
    expect(text).toContain('GuessFactor 0.00, so it aims straight at Teal');
  });

  test('a fired shot is told in the past, and a tried one as what would have been', () => {
    const fired = shot({}, { stage: 'flying' });
    expect(shotSentence(fired, live)).toMatch(/like that moment .* so it aimed 20°/);
    expect(shotSentence(fired, tried)).toContain('so this gun would have aimed 20°');
    expect(shotSentence(shot(), tried)).toContain('so this gun would aim 20°');
  });
});

describe('what has become of a shot', () => {
  const outcome = { guessFactor: -0.25, record: 1999 };
  const recorded = 'It broke with Teal at −0.25, and is now record 2,000.';

  test.each([
    ['flying', 'fired', live, 'A bullet and its wave left on tick 1,204, to see where Teal goes.'],
    [
      'flying',
      undefined,
      live,
      'A wave with no bullet left on tick 1,204, to see where Teal goes.',
    ],
    // Until the wave has passed, the bullet may yet hit.
    ['broken', 'fired', live, 'It broke with Teal at −0.25.'],
    ['recorded', 'fired', live, `${recorded} The bullet missed.`],
    ['recorded', 'hit', tried, `${recorded} The bullet would have hit.`],
    ['recorded', undefined, live, recorded],
  ])('%s, with bullet %s', (stage, bullet, telling, sentence) => {
    expect(stageSentence(shot({}, { stage, bullet, outcome }), telling)).toBe(sentence);
  });
});
