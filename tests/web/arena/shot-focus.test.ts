import { describe, expect, onTestFinished, test } from 'vitest';
import { turnBetween } from '../../../web/arena/geometry.ts';
import { shotsToPick } from '../../../web/arena/input/shot-picking.ts';
import { ShotFocus } from '../../../web/arena/shot/focus.ts';
import { fresh, Lab } from '../../../web/panels/lab.ts';
import { CloudPoints } from '../../../web/panels/shot/cloud-points.ts';
import { readBattleFile } from '../../../web/recorded/file/read.ts';
import { RecordedView } from '../../../web/recorded/view.ts';
import { presetGunSchema } from '../../../web/scene/gun.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { findPreset } from '../../../web/scene/presets.ts';
import { packedRecord } from '../records.ts';

const gun = (...keys) => [['bots', 0, 'gun', ...keys]];

async function trained(settings = {}) {
  const lab = new Lab();
  onTestFinished(() => lab.stop());
  const scene = parseScene(findPreset('inside-the-gun').scene);
  Object.assign(scene.bots[0].gun, settings);
  await lab.load(fresh(scene));
  await lab.start();
  await lab.player.seek(1500);
  return { lab, focus: ShotFocus.of(lab), session: lab.player.session };
}

async function studied(name, bot) {
  const battle = await readBattleFile(new Blob([packedRecord(name)]), () => {});
  const study = await RecordedView.create(battle, presetGunSchema.parse({ type: 'clustering' }));
  const lab = new Lab();
  onTestFinished(() => lab.stop());
  lab.player.swap(study);
  lab.select(bot);
  study.choose(bot);
  study.work(Infinity);
  return { lab, focus: ShotFocus.of(lab), study };
}

const voters = (focus) => focus.shot.report.votes.map(({ record }) => record);

describe('in a live battle', () => {
  test('each shot is explained as it was really aimed, and ends as its bullet did', async () => {
    const { lab, focus, session } = await trained();
    const events = session.events(1000, 1500);
    const verdicts = new Set();
    for (const { fireTick } of events.filter(({ kind, tick }) => kind === 'shot' && tick < 1400)) {
      await lab.player.seek(fireTick + 1);
      lab.pickShot(0, fireTick);
      const bullet = lab.frame.bullets.find((it) => it.fireTick === fireTick);
      // The gun fires once it is within a twentieth of a bot's width of its aim.
      expect(Math.abs(turnBetween(bullet.heading, focus.shot.report.heading))).toBeLessThan(0.02);
      await focus.goToStage('recorded');
      const hit = events.some((it) => it.kind === 'hit' && it.fireTick === fireTick);
      expect(focus.shot).toMatchObject({ stage: 'recorded', bullet: hit ? 'hit' : 'fired' });
      verdicts.add(hit);
    }
    expect(verdicts.size).toBe(2);
  });

  test('a neighbour’s wave becomes that very record, and there is a way back', async () => {
    const { lab, focus } = await trained();
    const before = voters(focus);
    const vote = focus.shot.report.votes[3];
    await focus.visit(vote);
    expect(lab.frame.tick).toBe(vote.tick);
    await focus.goToStage('recorded');
    expect(focus.shot.outcome.record).toBe(vote.record);
    expect(focus.wayBack).toBe(1500);
    await focus.goBack();
    expect([lab.frame.tick, focus.wayBack, voters(focus)]).toEqual([1500, undefined, before]);
  });

  test.each(['the present aim', 'a picked shot', 'each shot in turn'])(
    'a new weight shows at once and keeps every record, while on %s',
    async (subject) => {
      const { lab, focus } = await trained();
      const [before, { records }] = [voters(focus), focus.shot.report];
      const { fireTick } = lab.frame.bots[0].gun.waves.find(({ real }) => real);
      if (subject === 'a picked shot') lab.pickShot(0, fireTick);
      if (subject === 'each shot in turn') lab.show({ overlays: new Set(['follow']) });
      expect(focus.shot.report.wave.fireTick).toBe(subject === 'the present aim' ? 1501 : fireTick);
      lab.set(gun('features', 'sinceReversal'), 50);
      expect(focus.shot).toMatchObject({ stage: 'aiming', report: { records } });
      expect(voters(focus)).not.toEqual(before);
    },
  );

  test('a change at the aiming stage aims that very shot again', async () => {
    const { lab, focus, session } = await trained();
    const { fireTick } = session.findEvent(-1, ['shot']);
    lab.pickShot(0, fireTick);
    await focus.goToStage('aiming');
    lab.set(gun('k'), 7);
    const chosen = voters(focus);
    expect(chosen).toHaveLength(7);
    await focus.goToStage('recorded');
    expect([focus.shot.report.wave.fireTick, voters(focus)]).toEqual([fireTick, chosen]);
  });

  test('with waves on real shots only, the stages go on to the next bullet', async () => {
    const { lab, focus, session } = await trained({ waves: 'real-shots' });
    await lab.player.seek(session.findEvent(-1, ['shot']).tick + 2);
    await focus.goToStage('recorded');
    expect(focus.shot.stage).toBe('recorded');
    expect(focus.shot.bullet).toBeDefined();
  });

  test('the cloud that grew, rewound and branched is the one that a fresh look gives', async () => {
    const { lab, session } = await trained();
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
      await lab.player.seek(tick);
      check();
    }
    lab.set([['bots', 1, 'movement', 'maxSpeed']], 3);
    await lab.player.seek(1800);
    check();
    lab.set(gun('cap'), 200);
    check();
    expect(grown.end - grown.first).toBe(200);
  });
});

describe('in a recorded battle', () => {
  test('each shot has the tried gun’s aim and result, not the recorded gun’s', async () => {
    const { lab, focus, study } = await studied('spinbot-vs-walls', 1);
    const tried = study.aiming.tried.slice(0, -1);
    expect(tried.some(({ hit, recorded }) => hit !== recorded.victim >= 0)).toBe(true);
    for (const { recorded, heading, hit } of tried) {
      await lab.player.seek(recorded.fireTick + 1);
      lab.pickShot(1, recorded.fireTick);
      await focus.goToStage('recorded');
      expect(focus.shot).toMatchObject({ report: { heading }, bullet: hit ? 'hit' : 'fired' });
    }
  });

  test('a picked shot is aimed again by a changed gun, and keeps its record once the enemy is dead', async () => {
    const { lab, focus, study } = await studied('spinbot-vs-walls', 1);
    await lab.player.seek(study.end);
    lab.pickShot(1, study.aiming.tried[10].recorded.fireTick);
    expect(focus.shot.stage).toBe('recorded');
    lab.set([['bots', 1, 'gun', 'k']], 7);
    study.work(Infinity);
    expect(focus.shot.report.votes).toHaveLength(7);
  });

  test('in a melee, the shots on offer are those that the gun took', async () => {
    const { lab, study } = await studied('ten-bots', 1);
    const desk = { player: lab.player, scene: lab.scene, selected: 1, study };
    const offered = shotsToPick(desk, 0, study.end).filter(({ bot }) => bot === 1);
    expect(offered.length).toBeLessThan(study.totalsOf(1).shots);
    expect(offered.map(({ fireTick }) => fireTick)).toEqual(
      study.aiming.tried.map(({ recorded }) => recorded.fireTick),
    );
  });

  test('a neighbour from an earlier round is found on the battle’s own clock', async () => {
    const { lab, focus, study } = await studied('three-rounds', 1);
    const last = study.aiming.tried.at(-1).recorded.fireTick;
    await lab.player.seek(last);
    // No wave of this round has broken yet.
    await lab.player.seek(last - lab.frame.roundTick + 3);
    const { round } = lab.frame;
    const vote = focus.shot.report.votes.reduce((a, b) => (a.tick < b.tick ? a : b));
    await focus.visit(vote);
    expect(lab.frame.round).toBeLessThan(round);
    await focus.goToStage('recorded');
    expect(focus.shot.outcome.record).toBe(vote.record);
  });
});
