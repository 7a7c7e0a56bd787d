// The recordings are of real Robocode. tests/fixtures/classic-recorder makes them.
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { withBattle } from '../../../web/engine/battle.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { fixture, sceneOf } from './probes.ts';

const recordings = JSON.parse(gunzipSync(fixture('recordings.json.gz')));
const battles = JSON.parse(fixture('battles.json')).map((battle, index) => ({
  ...battle,
  name: battle.bots.map(([main]) => main).join(', '),
  recording: recordings[index],
}));

const columns = ['x', 'y', 'heading', 'gunHeading', 'radarHeading', 'speed', 'gunHeat', 'energy'];
const tolerance = 1e-6;
const unit = 1e-7;

function expectState({ bots }, row, when) {
  bots.forEach((bot, index) => {
    columns.forEach((column, offset) => {
      const recorded = row[index * columns.length + offset] * unit;
      const off = Math.abs(bot[column] - recorded);
      if (!((/heading/i.test(column) ? Math.min(off, Math.abs(off - 360)) : off) <= tolerance)) {
        expect(bot[column], `${when}, ${column} of bot ${index}`).toBe(recorded);
      }
    });
  });
}

/** Takes the numbers of `recorded` where they are close enough, so that the lines can be equal. */
function snappedTo(recorded, line) {
  const wanted = recorded?.split(' ') ?? [];
  const snapped = (word, at) => (Math.abs(word - wanted[at]) <= tolerance ? wanted[at] : word);
  return line.split(' ').map(snapped).join(' ');
}

test.each(battles)('$name play as in real Robocode', async (battle) => {
  const { bots, rounds, inactivityTime, recording } = battle;
  const printed = bots.map(() => '');
  const onPrint = (bot, text) => {
    printed[bot] += text;
  };
  const play = (played) => {
    recording.rounds.forEach((ticks, round) => {
      const row = ticks[0].map(() => 0);
      ticks.forEach((changes, tick) => {
        if (round > 0 || tick > 0) played.step(1);
        for (const column of row.keys()) row[column] += changes[column];
        expectState(played.core.state(), row, `round ${round}, tick ${tick}`);
      });
      expect(played.core.roundEnded()).toBe(true);
    });
  };
  await withBattle(parseScene(sceneOf(bots, { inactivityTime })), play, { rounds, onPrint });

  // The game plays on after a round is decided, and Tanklab does not.
  const isInRound = (line) => {
    const [, round, time] = line.split(' ');
    return Number(time) < recording.rounds[round].length;
  };
  recording.printed.forEach((lines, bot) => {
    const recorded = lines.filter(isInRound);
    const own = printed[bot].split('\n').filter((line) => line.startsWith('@'));
    expect(own.map((line, at) => snappedTo(recorded[at], line))).toEqual(recorded);
  });
});
