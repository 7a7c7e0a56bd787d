import { expect, test } from 'vitest';
import { parseExperiment } from '../../../web/experiments/experiment.ts';
import { withLikelyChoices } from '../../../web/experiments/likely-choices.ts';
import { botSettings } from '../../../web/scene/bot-settings.ts';
import { virtualGunSchema } from '../../../web/scene/gun.ts';

const moving = { movement: { type: 'orbit' } };
const armed = (gun = {}) => ({ ...moving, gun: { type: 'clustering', ...gun } });
const scripted = (power) =>
  armed({ type: 'script', source: `let weight = slider(${power}, { min: 1, max: 3 });` });
const surfing = { movement: { type: 'surf' } };
const unguarded = { ...moving, walls: { guard: false } };
const wider = { ...moving, walls: { margin: 60 } };
const scene = (...bots) => ({ version: 1, bots });

function choicesFor(design, chosen = []) {
  const { metric, opponents } = withLikelyChoices(parseExperiment(design), chosen);
  return `${metric} against ${opponents}`;
}

const compared = (a, b, ...enemies) =>
  choicesFor({ kind: 'compare', a: scene(a, ...enemies), b: scene(b, ...enemies) });

test.each([
  ['the kind of gun', armed({ type: 'linear' })],
  ['the weight of the fire power feature', armed({ features: { firePower: 1 } })],
  ['the tuned preset', armed({ preset: 'tuned' })],
])('%s is only aim, so it is judged by hit rate', (_, b) => {
  expect(compared(armed(), b, armed())).toBe('hit-rate against scene');
});

test.each([
  ['fire power', armed(), armed({ firePower: 0.1 })],
  ['the choice of power', armed(), armed({ power: 'adaptive' })],
  ['aim that sets the power', armed({ power: 'adaptive' }), armed({ power: 'adaptive', k: 5 })],
  ['casting shadows', armed(), armed({ castShadows: true })],
  ['aim and movement together', armed(), { ...armed({ k: 5 }), ...surfing }],
  ['the radar', armed(), { ...armed(), radar: { type: 'spin' } }],
  ['a script for a gun', armed(), scripted(1)],
  ['a script’s slider', scripted(1), scripted(2)],
  ['having a gun', armed(), moving],
])('%s is judged by score share, either way round', (_, a, b) => {
  for (const pair of [compared(a, b, armed()), compared(b, a, armed())]) {
    expect(pair).toBe('score-share against scene');
  }
});

test('a bot with no gun is judged by its dodging under fire, and else by walls and speed', () => {
  expect(compared(moving, surfing, armed())).toBe('enemy-hit-rate against scene');
  expect(compared(moving, surfing, armed(), armed())).toBe('score-share against melee');
  expect(compared(moving, unguarded, armed())).toBe('wall-hits against scene');
  expect(compared(moving, wider, armed())).toBe('mean-speed against scene');
  expect(compared(moving, surfing)).toBe('mean-speed against scene');
  const design = { kind: 'compare', a: scene(moving), b: scene(surfing), opponents: ['orbit'] };
  expect(choicesFor(design, ['opponents'])).toBe('enemy-hit-rate against orbit');
});

test('a scene whose bots cannot show a difference gives way to an opponent that can', () => {
  expect(compared(armed(), armed({ k: 5 }), moving)).toBe('hit-rate against scene');
  expect(compared(armed(), armed({ k: 5 }), {})).toBe('hit-rate against orbit');
  expect(compared(armed(), armed({ k: 5 }))).toBe('hit-rate against orbit');
  expect(compared(armed(), armed({ firePower: 1 }), moving)).toBe('score-share against orbit');
  const ghost = { ...armed(), ghost: true };
  expect(compared(armed(), armed({ firePower: 1 }), ghost)).toBe('score-share against orbit');
});

test('scenes that differ in their enemies keep them', () => {
  const between = (a, b) =>
    choicesFor({ kind: 'compare', a: scene(armed(), a), b: scene(armed(), b) });
  expect(between({}, surfing)).toBe('hit-rate against scene');
  expect(between(armed(), armed({ firePower: 1 }))).toBe('score-share against scene');
});

test('a sweep and a tuning choose as a comparison does', () => {
  const a = scene(armed(), moving);
  const along = (setting) => [
    choicesFor({ kind: 'sweep', a, axes: [{ setting, from: 1, to: 2, steps: 2 }] }),
    choicesFor({ kind: 'tune', a, settings: [setting], everyFeature: true }),
  ];
  expect(along('gun.k')).toEqual(Array(2).fill('hit-rate against scene'));
  expect(along('gun.firePower')).toEqual(Array(2).fill('score-share against orbit'));
});

test('every setting of a virtual gun, which can only aim, is declared so', () => {
  const names = Object.keys(virtualGunSchema.parse({}));
  expect(names.filter((name) => !botSettings.get(`gun.${name}`)?.aimOnly)).toEqual([]);
});
