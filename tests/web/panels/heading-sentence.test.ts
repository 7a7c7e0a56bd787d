import { expect, test } from 'vitest';
import { Session } from '../../../web/engine/session.ts';
import { headingSentence } from '../../../web/panels/heading/sentence.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const textbook = { margin: 100, avoidance: 'none', smoothing: 'stepwise', lookahead: 30, step: 5 };

/** For a bot at (x, 300) that wants this mathematical heading. */
async function sentence(x, desired, walls, rules = 'tank-royale') {
  const radians = (desired * Math.PI) / 180;
  const far = { x: x + 900 * Math.cos(radians), y: 300 + 900 * Math.sin(radians) };
  const movement = { type: 'goto', waypoints: [far] };
  const bot = { start: { x, y: 300 }, movement, walls: { ...textbook, guard: false, ...walls } };
  return sentenceWhen({ rules, bots: [bot] });
}

/** For the first bot, on the first tick on which it has that purpose. */
async function sentenceWhen(input, purpose?, prepare?) {
  const scene = parseScene({ version: 1, ...input });
  const session = await Session.create(scene);
  prepare?.(session);
  const bot = () => session.frame.bots[0];
  while (purpose && bot().steering.purpose !== purpose && session.tick < 1000) session.step();
  const phrases = headingSentence(bot().steering, bot().field, scene, 0);
  session.dispose();
  return phrases.map((phrase) => phrase.text ?? phrase).join('');
}

test('it names the wall, and counts the headings that the wall ruled out', async () => {
  expect(await sentence(695, -60, { direction: 'counterclockwise' })).toBe(
    'Wanted 300°. The east wall ruled out 29 headings, so it took 85°.',
  );
});

test('its angles are those of the chosen game', async () => {
  expect(await sentence(695, -60, { smoothing: 'exact' }, 'classic')).toBe(
    'Wanted 150°. The east wall ruled that out, so it took 170°.',
  );
});

test('it says plainly when no heading is legal', async () => {
  expect(await sentence(30, 180, {})).toBe(
    'Wanted 180°. No legal heading: every probe ends outside the safe rectangle, so it kept 180°.',
  );
});

test('it gives the real reason for not smoothing', async () => {
  const keys = (session) => session.steer(0, { mode: 'keys', throttle: 1, turn: 0 });
  expect(await sentenceWhen({ bots: [{}] }, 'hand', keys)).toMatch('steering it by the keys');

  const movement = { type: 'goto', waypoints: [{ x: 700, y: 300 }] };
  const bots = [
    { start: { x: 200, y: 300, heading: 90 }, movement },
    { start: { x: 400, y: 300 } },
  ];
  expect(await sentenceWhen({ bots }, 'collision')).toMatch('backing off from another bot');
});

test('it says when a bot frees itself', async () => {
  const start = { x: 775, y: 300, heading: 90 };
  const bots = [{ start, movement: { type: 'oscillate' }, walls: { avoidance: 'none' } }];
  expect(await sentenceWhen({ bots }, 'arrived')).toBe('It is at its point.');
  expect(await sentenceWhen({ bots }, 'freeing')).toMatch('It was stuck, so it is driving to open');
});

test('it names the hardest push, and counts the points that were scored', async () => {
  const alone = (x, y) => ({ bots: [{ start: { x, y }, movement: { type: 'anti-gravity' } }] });
  expect(await sentenceWhen(alone(400, 50))).toMatch('The south wall pushes hardest. Wanted 0°');
  expect(await sentenceWhen(alone(750, 300))).toMatch('The east wall pushes hardest. Wanted 270°');
  expect(await sentenceWhen(alone(400, 300))).toMatch('the pushes all but cancel here');

  const enemy = { name: 'Teal', start: { x: 400, y: 400 } };
  const pair = (type) => ({ bots: [{ start: { x: 400, y: 300 }, movement: { type } }, enemy] });
  const looked = (session) => session.step(1);
  expect(await sentenceWhen(pair('anti-gravity'), 'pushed', looked)).toMatch('Teal pushes hardest');
  expect(await sentenceWhen(pair('minimum-risk'), 'least-risk')).toMatch(
    'It scored 24 points round it, and makes for the least risky.',
  );
});
