// Every verb, number and marker of the three inspectors, against the ticks that follow.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withPlace } from '../../../web/arena/input/scene-edits.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { presets } from '../../../web/scene/presets.ts';
import { anyPlay, perform } from '../random-scenes.ts';
import { reader } from '../state/reader.ts';
import { checkDodgeMarks, dodgeClaims } from './claims/dodge.ts';
import { checkHeadingMarks, headingClaims } from './claims/heading.ts';
import { about, check, sightOf, watch } from './claims/moments.ts';
import { shieldClaims } from './claims/shield.ts';
import { checkShotMarks, shotClaims, stageClaims } from './claims/shot.ts';

const inspectors = {
  heading: [[...headingClaims, ...shieldClaims], checkHeadingMarks],
  shot: [[...shotClaims, ...shieldClaims], checkShotMarks],
  dodge: [[...dodgeClaims, ...shieldClaims], checkDodgeMarks],
};

/** Reads the inspectors for so many ticks. For most of them it follows the shot that is aimed now. */
function readOn(state, ticks, tried) {
  state.shot.letGo();
  const aimed = state.shot.current;
  if (aimed) state.shot.pick(aimed.bot, aimed.report.wave.fireTick);
  const all = watch(state, ticks / 2);
  state.shot.letGo();
  all.push(...watch(state, ticks / 2));
  for (let at = 0; at < ticks - 1; at++) {
    for (const [name, [claims, checkMarks]] of Object.entries(inspectors)) {
      const sight = sightOf(all, at, name);
      check(sight.text, claims, sight, tried);
      about(sight, 'its marks', () => checkMarks(sight));
      if (sight.stageText) check(sight.stageText, stageClaims, { ...sight, all }, tried);
    }
  }
}

const switches = [
  'shadows',
  'flattener',
  'dangerByNeighbors',
  'exactContact',
  'pathSearch',
  'gunHeatWaves',
  'evadeRammers',
  'reverse',
];
const choices = [
  ['preset', 'textbook'],
  ['preset', 'champion'],
  ['maxSpeed', 4],
  ['distance', 200],
  ['type', 'surf'],
  ['type', 'still'],
];

/** What a reader does while paused: a nudge, a long drag, or another setting. */
const anyEdit = fc.oneof(
  fc.record({ drag: fc.constantFrom(1, 1, 250) }),
  fc.record({ flip: fc.constantFrom(...switches) }),
  fc.record({ set: fc.constantFrom(...choices) }),
);

const anyVisits = (count) =>
  fc.array(fc.record({ wait: fc.integer({ min: 1, max: 300 }), bot: fc.nat(9), change: anyEdit }), {
    minLength: count,
    maxLength: count,
  });

function edit({ doc, player }, bot, { drag, flip, set }) {
  const { scene, frame } = player.session;
  const { position, heading } = frame.bots[bot].motion;
  if (drag) {
    const x = position.x + drag * Math.sign(scene.arena.width / 2 - position.x);
    doc.edit(withPlace(scene, bot, { position: { ...position, x }, heading }));
  } else {
    const [key, value] = set ?? [flip, !scene.bots[bot].movement[flip]];
    doc.edit(editScene(scene, ['bots', bot, 'movement', key], value));
  }
}

/** On each visit the reader plays on, makes any edit, and reads. Returns the claims that were made. */
async function read(scene, visits, prepare?) {
  const tried = new Set();
  const state = await reader(scene);
  readOn(state, 10, tried);
  prepare?.(state);
  for (const { wait, bot = 0, change = undefined } of visits) {
    state.player.session.step(wait);
    state.player.moved();
    // Mostly it is the first bot that is studied, whichever is edited.
    state.view.select(wait % 3 === 0 ? bot % scene.bots.length : 0);
    if (change) edit(state, bot % scene.bots.length, change);
    readOn(state, 80, tried);
  }
  state.player.stop();
  return [...tried];
}

describe('what the inspectors say is true, also just after an edit', () => {
  test.each(presets.map(({ name, scene }, seed) => [name, scene, seed]))(
    'in %s',
    async (name, scene, seed) => {
      const [visits] = fc.sample(
        anyVisits({ champion: 12, 'bullet-shield': 5, 'champion-melee': 5 }[name] ?? 2),
        {
          seed,
          numRuns: 1,
        },
      );
      expect((await read(scene, visits)).length).toBeGreaterThan(2);
    },
  );

  test('in random scenes', async () => {
    const throughThePage = ({ doc, player }) => ({
      scene: doc.scene,
      step: (ticks) => player.session.step(ticks),
      edit: (scene) => doc.edit(scene),
      steer: (bot, control) => doc.steer(bot, control, 'steering'),
    });
    // A random bot seldom surfs, so half of the scenes are given one that does.
    const holds = async ({ scene, actions }, surfs, visits) => {
      const played = surfs ? editScene(scene, ['bots', 0, 'movement', 'type'], 'surf') : scene;
      await read(played, visits, (state) => perform(throughThePage(state), actions[0]));
    };
    const property = fc.asyncProperty(anyPlay({}, 1), fc.boolean(), anyVisits(2), holds);
    await fc.assert(property, {
      seed: 22,
      numRuns: 30,
      endOnFailure: true,
    });
  });

  const at = (x, y, rest = {}) => ({ start: { x, y, heading: 90 }, ...rest });
  const gunner = at(200, 300, { gun: { type: 'head-on' } });
  const champion = {
    movement: { type: 'surf', preset: 'champion' },
    gun: { type: 'clustering', preset: 'champion' },
  };
  const circler = at(200, 300, { movement: { type: 'orbit' }, gun: { type: 'head-on' } });
  const noWalls = { avoidance: 'none', smoothing: 'none', guard: false };
  const eastwards = { type: 'goto', waypoints: [{ x: 900, y: 300 }] };
  const dropOnTheBot = ({ doc, player }) =>
    doc.edit(
      editScene(
        doc.scene,
        ['bots', 0, 'movement', 'waypoints'],
        [player.session.frame.bots[0].motion.position],
      ),
    );

  test.each([
    [
      'closing in as a rammer',
      [
        { movement: { type: 'surf', preset: 'champion' } },
        { movement: { type: 'orbit', distance: 50 } },
      ],
      [40, 1, 1],
    ],
    ['Its shot has missed', [at(600, 300, champion), circler], [30]],
    ['The bullet hit', [gunner, at(400, 300)], [19]],
    ['This shot destroyed', [gunner, at(400, 300, { energy: 2 })], [19]],
    [
      'was destroyed first',
      [at(200, 300, { gun: { type: 'clustering' } }), at(400, 300, { energy: 2 })],
      [25],
    ],
    [
      'no energy left',
      [at(600, 300, { energy: 1, movement: eastwards, walls: noWalls }), gunner],
      [1],
    ],
    ['too fast to stop', [at(200, 300, { movement: eastwards }), at(100, 100)], [0], dropOnTheBot],
    [
      'Nothing pushes it',
      [at(400, 300, { movement: { type: 'anti-gravity', wallPush: 0 } }), at(100, 100)],
      [],
    ],
    [
      'No point of its ring',
      [at(400, 300, { movement: { type: 'minimum-risk' }, walls: { margin: 280 } }), at(100, 100)],
      [],
    ],
  ])('in the rare moment of “%s”', async (words, bots, waits, prepare = undefined) => {
    const tried = await read(
      { version: 1, mode: 'battle', bots },
      waits.map((wait) => ({ wait })),
      prepare,
    );
    expect(tried.join()).toContain(words);
  });
});
