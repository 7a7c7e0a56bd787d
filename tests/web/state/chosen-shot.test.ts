import { describe, expect, test } from 'vitest';
import { turnBetween } from '../../../web/arena/geometry.ts';
import { shotsToPick } from '../../../web/arena/input/shot-picking.ts';
import { runInSlices } from '../../../web/engine/slices.ts';
import { CloudPoints } from '../../../web/panels/shot/cloud-points.ts';
import { densityChart } from '../../../web/panels/shot/density-chart.ts';
import { stageSentence } from '../../../web/panels/shot/sentence.ts';
import { readBattleFile } from '../../../web/recorded/read-file.ts';
import { RecordedView } from '../../../web/recorded/view.ts';
import { presetGunSchema } from '../../../web/scene/gun.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { findPreset } from '../../../web/scene/presets.ts';
import { RecordedViewer } from '../../../web/state/recorded-viewer.ts';
import { packedRecord } from '../records.ts';
import { reader } from './reader.ts';

const gun = (...keys) => [['bots', 0, 'gun', ...keys]];

async function trained(settings = {}) {
  const scene = parseScene(findPreset('inside-the-gun').scene);
  Object.assign(scene.bots[0].gun, settings);
  const state = await reader(scene);
  await state.player.seek(1500);
  return { state, shot: state.shot, session: state.player.session };
}

async function studied(name, bot) {
  const battle = await readBattleFile(new Blob([packedRecord(name)]), () => {});
  const study = await RecordedView.create(battle, presetGunSchema.parse({ type: 'clustering' }));
  const state = await reader();
  new RecordedViewer(state, study, name).tryGun(true);
  state.view.select(bot);
  await runInSlices(study.work());
  return { state, shot: state.shot, study };
}

const voters = (shot) => shot.current.report.votes.map(({ record }) => record);

describe('in a live battle', () => {
  test('each shot is explained as it was really aimed, and ends as its bullet did', async () => {
    const { state, shot, session } = await trained();
    const events = session.events(1000, 1500);
    const verdicts = new Set();
    for (const { fireTick } of events.filter(({ kind, tick }) => kind === 'shot' && tick < 1400)) {
      await state.player.seek(fireTick + 1);
      shot.pick(0, fireTick);
      const bullet = state.battle.frame.bullets.find((it) => it.fireTick === fireTick);
      // The gun fires once it is within a twentieth of a bot's width of its aim.
      expect(Math.abs(turnBetween(bullet.heading, shot.current.report.heading))).toBeLessThan(0.02);
      await shot.goToStage('recorded');
      const hit = events.some((it) => it.kind === 'hit' && it.fireTick === fireTick);
      expect(shot.current).toMatchObject({ stage: 'recorded', bullet: hit ? 'hit' : 'fired' });
      verdicts.add(hit);
    }
    expect(verdicts.size).toBe(2);
  });

  test('a neighbour’s wave becomes that very record, and there is a way back', async () => {
    const { state, shot } = await trained();
    const before = voters(shot);
    const vote = shot.current.report.votes[3];
    await shot.visit(vote);
    expect(state.battle.frame.tick).toBe(vote.tick);
    await shot.goToStage('recorded');
    expect(shot.current.outcome.record).toBe(vote.record);
    expect(shot.wayBack).toBe(1500);
    await shot.goBack();
    expect([state.battle.frame.tick, shot.wayBack, voters(shot)]).toEqual([
      1500,
      undefined,
      before,
    ]);
  });

  test('at a neighbour’s moment, a setting cuts nothing, and the way back stays', async () => {
    const { state, shot, session } = await trained();
    const [vote, other] = shot.current.report.votes.toSorted((a, b) => b.tick - a.tick);
    await shot.visit(vote);
    await shot.visit(other);
    expect(session.tick, 'a double click goes to one neighbour').toBe(vote.tick);
    state.doc.set(gun('k'), 7);
    expect(voters(shot)).toHaveLength(7);
    await state.player.seek(vote.tick + 1);
    state.view.openTab('why-heading');
    shot.letGo();
    expect([session.latest, shot.wayBack]).toEqual([1500, 1500]);
    await shot.goBack();
    expect(voters(shot)).toHaveLength(7);
  });

  test.each(['classic', 'tank-royale'])(
    'under %s rules, a killing shot says that it ended the round',
    async (rules) => {
      const bots = [{ gun: { type: 'head-on' } }, {}];
      const { player, shot } = await reader({ version: 1, rules, mode: 'battle', bots });
      await player.seek(1500);
      const events = player.session.events(0, 1500);
      const death = events.find(({ kind }) => kind === 'death');
      const killing = events.find(({ kind, tick }) => kind === 'hit' && tick === death.tick);
      const next = events.find(
        ({ kind, fireTick }) => kind === 'shot' && fireTick > killing.fireTick,
      );
      const sentences = [];
      for (const { fireTick } of [killing, next]) {
        await player.seek(fireTick + 1);
        shot.pick(0, fireTick);
        await shot.goToStage('recorded');
        sentences.push(stageSentence(shot.current, { enemy: 'Teal', tried: false }));
      }
      expect(sentences).toEqual([
        'This shot destroyed Teal, and ended the round.',
        'This wave left no record: Teal was destroyed first.',
      ]);
    },
  );

  test('a neighbour from the saved log is named so, and has no tick to go to', async () => {
    const { state, shot } = await trained({ savedTicks: 3000 });
    const saved = shot.current.report.votes.find(({ tick }) => tick < 0);
    shot.point(saved);
    expect(densityChart(state).values).toContainEqual(expect.stringMatching(/^Saved log: /));
    await shot.visit(saved);
    expect(state.battle.frame.tick).toBe(1500);
  });

  test('the way back is never to another battle', async () => {
    const { state, shot } = await trained();
    await shot.visit(shot.current.report.votes[0]);
    await state.doc.reset();
    await state.player.seek(1600);
    await state.player.seek(100);
    expect(shot.wayBack).toBeUndefined();
  });

  test.each(['the present aim', 'a picked shot', 'each shot in turn'])(
    'a new weight shows at once and keeps every record, while on %s',
    async (subject) => {
      const { state, shot } = await trained();
      const [before, { records }] = [voters(shot), shot.current.report];
      const { fireTick } = state.battle.frame.bots[0].gun.waves.find(({ real }) => real);
      if (subject === 'a picked shot') shot.pick(0, fireTick);
      if (subject === 'each shot in turn') state.view.update({ overlays: new Set(['follow']) });
      expect(shot.current.report.wave.fireTick).toBe(
        subject === 'the present aim' ? 1501 : fireTick,
      );
      state.doc.set(gun('features', 'sinceReversal'), 50);
      expect(shot.current).toMatchObject({ stage: 'aiming', report: { records } });
      expect(voters(shot)).not.toEqual(before);
    },
  );

  test('a change at the aiming stage aims that very shot again', async () => {
    const { state, shot, session } = await trained();
    const { fireTick } = session.findEvent(-1, ['shot']);
    shot.pick(0, fireTick);
    await shot.goToStage('aiming');
    state.doc.set(gun('k'), 7);
    const chosen = voters(shot);
    expect(chosen).toHaveLength(7);
    await shot.goToStage('recorded');
    expect([shot.current.report.wave.fireTick, voters(shot)]).toEqual([fireTick, chosen]);
  });

  test('with waves on real shots only, the stages go on to the next bullet', async () => {
    const { state, shot, session } = await trained({ waves: 'real-shots' });
    await state.player.seek(session.findEvent(-1, ['shot']).tick + 2);
    await shot.goToStage('recorded');
    expect(shot.current.stage).toBe('recorded');
    expect(shot.current.bullet).toBeDefined();
  });

  test('the cloud that grew, rewound and branched is the one that a fresh look gives', async () => {
    const { state, session } = await trained();
    const axes = ['distance', 'guessFactor', 'lateralVelocity'];
    const grown = new CloudPoints();
    const check = () => {
      const whole = new CloudPoints();
      for (const points of [grown, whole]) points.update(session, 0, 1, axes);
      expect(whole.values.length).toBeGreaterThan(0);
      expect(grown.values.join()).toBe(whole.values.join());
      expect(grown.ranges).toEqual(whole.ranges);
    };
    check();
    for (const tick of [1700, 900]) {
      await state.player.seek(tick);
      check();
    }
    state.doc.set([['bots', 1, 'movement', 'maxSpeed']], 3);
    await state.player.seek(1800);
    check();
    state.doc.set(gun('cap'), 200);
    check();
    expect(grown.end - grown.first).toBe(200);
  });
});

describe('in a recorded battle', () => {
  const flightsOf = ({ aiming, end }) => aiming.flights(0, end);

  test('each shot has the tried gun’s aim and result, not the recorded gun’s', async () => {
    const { state, shot, study } = await studied('spinbot-vs-walls', 1);
    const tried = flightsOf(study).slice(0, -1);
    const realHits = study.events(0, study.end).filter((it) => it.kind === 'hit' && it.bot === 1);
    const reallyHit = (fireTick) => realHits.some((it) => it.fireTick === fireTick);
    expect(tried.some(({ hit, fireTick }) => hit !== reallyHit(fireTick))).toBe(true);
    for (const { fireTick, heading, hit } of tried) {
      await state.player.seek(fireTick + 1);
      shot.pick(1, fireTick);
      await shot.goToStage('recorded');
      expect(shot.current).toMatchObject({ report: { heading }, bullet: hit ? 'hit' : 'fired' });
    }
  });

  test('a picked shot is aimed again by a changed gun, and keeps its record once the enemy is dead', async () => {
    const { state, shot, study } = await studied('spinbot-vs-walls', 1);
    await state.player.seek(study.end);
    shot.pick(1, flightsOf(study)[10].fireTick);
    expect(shot.current.stage).toBe('recorded');
    state.battle.open.set([['bots', 1, 'gun', 'k']], 7);
    await runInSlices(study.work());
    expect(shot.current.report.votes).toHaveLength(7);
  });

  test('in a melee, the shots on offer are those that the gun took', async () => {
    const { state, study } = await studied('ten-bots', 1);
    const offered = shotsToPick(state, 0, study.end).filter(({ bot }) => bot === 1);
    expect(offered.length).toBeLessThan(study.totalsOf(1).shots);
    expect(offered.map(({ fireTick }) => fireTick)).toEqual(
      flightsOf(study).map(({ fireTick }) => fireTick),
    );
  });

  test('a neighbour from an earlier round is found on the battle’s own clock', async () => {
    const { state, shot, study } = await studied('three-rounds', 1);
    const last = flightsOf(study).at(-1).fireTick;
    await state.player.seek(last);
    // No wave of this round has broken yet.
    await state.player.seek(last - state.battle.frame.roundTick + 3);
    const { round } = state.battle.frame;
    const vote = shot.current.report.votes.reduce((a, b) => (a.tick < b.tick ? a : b));
    await shot.visit(vote);
    expect(state.battle.frame.round).toBeLessThan(round);
    await shot.goToStage('recorded');
    expect(shot.current.outcome.record).toBe(vote.record);
  });
});
