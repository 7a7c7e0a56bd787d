import { describe, expect, test } from 'vitest';
import { featureNames } from '../../../web/scene/features.ts';
import { sceneSchema } from '../../../web/scene/schema.ts';
import { settingAt } from '../../../web/scene/setting.ts';
import { drive, verdictOn, winners } from './challenges.ts';

const optionsOf = (name) =>
  Object.keys(settingAt(sceneSchema, ['bots', 0, ...name.split('.')]).setting.options);

const won = { passed: true, reason: 'It met the goal.' };
const lost = (words) => ({ passed: false, reason: expect.stringContaining(words) });
const dragging = (bot, x, y) => (session) =>
  session.steer(bot, { mode: 'towards', point: { x, y } });

describe('dodging by hand', () => {
  const dodge = (hand) => drive('dodge-by-hand', hand);
  const leadRound = (session) => {
    const { x, y } = session.state.bots[0];
    const angle = Math.atan2(y - 300, x - 400) + 0.6;
    dragging(0, 400 + 260 * Math.cos(angle), 300 + 260 * Math.sin(angle))(session);
  };

  test('is won by leading the tank round the gun', async () => {
    expect(await dodge(leadRound)).toEqual(won);
  });

  test('is not won by doing nothing, by hiding in a corner, or by moving the gun', async () => {
    const meddle = (session) => {
      leadRound(session);
      dragging(1, 400, 290)(session);
    };
    expect(await dodge(undefined)).toEqual(lost('Keep moving'));
    expect(await dodge(dragging(0, 780, 580))).toEqual(lost('Keep moving'));
    expect(await dodge(meddle)).toEqual(lost('by hand'));
  });

  test('is won by no key that leaves it standing, and by no place to park', async () => {
    const keys = [-1, 0, 1].flatMap((throttle) =>
      [-1, 0, 1].map((turn) => ({ mode: 'keys', throttle, turn })),
    );
    const places = [0, 400, 800].flatMap((x) =>
      [0, 300, 600].map((y) => ({ mode: 'towards', point: { x, y } })),
    );
    for (const control of [...keys, ...places]) {
      const { passed } = await dodge((session) => session.tick === 0 && session.steer(0, control));
      const circles = Boolean(control.throttle && control.turn);
      expect(passed, JSON.stringify(control)).toBe(circles);
    }
  });
});

describe('hugging the walls', () => {
  const hug = (margin, lookahead, direction = 'orbit', more = {}) => {
    const walls = {
      'walls.margin': margin,
      'walls.lookahead': lookahead,
      'walls.direction': direction,
    };
    return verdictOn('hug-the-walls', { ...walls, ...more });
  };

  test.each([30, 35, 40])(
    'is won as the chapter teaches: Keep the orbit, margin %i, lookahead 115 to 200',
    async (margin) => {
      for (const lookahead of [115, 120, 130, 140, 160, 180, 200]) {
        expect(await hug(margin, lookahead), `lookahead ${lookahead}`).toEqual(won);
      }
    },
  );

  test('is won by no short probe, however wide the margin, nor by turning away', async () => {
    const found = await winners('hug-the-walls', {
      'walls.direction': optionsOf('walls.direction'),
      'walls.margin': [18, 30, 60, 80, 100, 190],
      'walls.lookahead': [30, 60, 80, 90, 140, 400],
    });
    expect(new Set(found.map(([, , lookahead]) => lookahead))).toEqual(new Set([140]));
    expect(found.filter(([way, margin]) => way === 'away-from-enemy' || margin > 60)).toEqual([]);
    expect(await hug(80, 60, 'counterclockwise')).toEqual(lost('hides a probe'));
  });

  test('says what to try when it is lost', async () => {
    expect((await verdictOn('hug-the-walls')).passed).toBe(false);
    expect(await hug(30, 60)).toEqual(lost('turning radius'));
    expect(await hug(150, 150)).toEqual(lost('in the middle'));
    expect(await hug(30, 400)).toEqual(lost('in the middle'));
    expect(await hug(30, 115, 'away-from-enemy')).toEqual(lost('against the orbit'));
  });

  test('is not won by switching the guard on, or by dragging either tank', async () => {
    expect(await hug(30, 100, 'orbit', { 'walls.guard': true })).toEqual(lost('turning radius'));
    const moved = { start: { x: 400, y: 60 }, '2:start': { x: 780, y: 580 } };
    expect(await hug(150, 150, 'orbit', moved)).toEqual(await hug(150, 150));
  });
});

describe('finding the habit', () => {
  const habit = (settings = {}) => verdictOn('find-the-habit', settings);
  const adding = (name) => ({ [`2:gun.features.${name}`]: 1 });

  test('is won by the feature that the hint points to', async () => {
    expect(await habit(adding('sinceReversal'))).toEqual(won);
  });

  test('is won only by features that count ticks, added or alone', async () => {
    const textbook = { distance: 1, lateralVelocity: 1, advancingVelocity: 1, wallDistance: 1 };
    const sets = featureNames.flatMap((name) => [{ [name]: 1 }, { ...textbook, [name]: 5 }]);
    const found = await winners('find-the-habit', {
      '2:gun.features': [...sets, { ...textbook, wallDistance: 0 }],
    });
    const added = new Set(found.map(([features]) => Object.keys(features).at(-1)));
    expect(added).toContain('sinceReversal');
    expect([...added].filter((name) => !/^since|^travel25/.test(name))).toEqual([]);
  });

  test('is not won by just any feature, by faster bullets, or by holding the enemy still', async () => {
    expect(await habit(adding('wallAhead'))).toEqual(lost('needs 100'));
    expect(await habit({ '2:gun.firePower': 0.1 })).toEqual(lost('needs 100'));
    expect(await habit({ 'movement.type': 'still' })).toEqual(lost('needs 100'));
  });
});

describe('watching them all', () => {
  const watch = (middle, arc) =>
    verdictOn('watch-them-all', { 'movement.sliders.middle': middle, 'movement.sliders.arc': arc });

  test('is won by the corner’s quarter circle, and says what is wrong with others', async () => {
    expect(await watch(225, 90)).toEqual(won);
    expect(await watch(170, 50)).toEqual(lost('went unseen'));
    expect(await watch(225, 170)).toEqual(lost('a wide one takes too long'));
  });

  test('is won by no sweep that points elsewhere, or is much narrower or wider', async () => {
    const choices = {
      'movement.sliders.middle': [0, 45, 135, 180, 225, 270, 315],
      'movement.sliders.arc': [20, 45, 90, 135, 170],
    };
    expect(await winners('watch-them-all', choices)).toEqual([[225, 90]]);
  });
});

describe('outlasting a surfer', () => {
  const outlast = (distance, power, more = {}) =>
    verdictOn('outlast-a-surfer', {
      'movement.distance': distance,
      'gun.firePower': power,
      ...more,
    });

  test('is won as the chapter teaches: from 400, at power 0.5', async () => {
    expect(await outlast(400, 0.5)).toEqual(won);
  });

  test('is won only with room to dodge and cheap shots, and never by luck', async () => {
    const found = await winners('outlast-a-surfer', {
      'movement.distance': [50, 120, 170, 400, 800],
      'gun.firePower': [0.1, 1, 2.1, 3],
    });
    expect(found).toContainEqual([400, 0.1]);
    expect(found.filter(([distance, power]) => distance <= 120 || power >= 2)).toEqual([]);
  });

  test('is not won by one of the two, or by disarming the enemy', async () => {
    expect(await outlast(120, 0.1, { '2:gun.type': 'none' })).toEqual(lost('time to dodge'));
    expect(await outlast(400, 3)).toEqual(lost('runs out of energy'));
  });
});

describe('the last one standing', () => {
  const survive = (type, more = {}) =>
    verdictOn('last-one-standing', { 'movement.type': type, 'radar.type': 'spin', ...more });

  test('is won by minimum risk with a radar that sees everyone', async () => {
    expect(await survive('minimum-risk')).toEqual(won);
  });

  test('is won by no other movement, and with no radar that watches one enemy', async () => {
    const choices = {
      'movement.type': optionsOf('movement.type'),
      'radar.type': optionsOf('radar.type'),
    };
    expect(await winners('last-one-standing', choices)).toEqual([
      ['minimum-risk', 'spin'],
      ['minimum-risk', 'oldest'],
    ]);
    expect(await survive('minimum-risk', { 'radar.type': 'lock' })).toEqual(lost('sees everyone'));
  });

  test('is not won by roaming, even with more energy', async () => {
    expect(await survive('random', { energy: 1000 })).toEqual(lost('nobody’s nearest'));
  });
});
