// What the recordings cannot show. One robot does it all, in one battle.
import { strToU8, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import type { Summary } from '../../../web/engine/state.ts';
import { compileJava } from '../../../web/robots/build.ts';
import { robotNames } from '../../../web/robots/instance.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const source = `package my;
import java.io.*;
public class Bot extends robocode.AdvancedRobot {
  static int objects;
  public Bot() {
    if (++objects == 3) getX(); // early
  }
  public void run() {
    try (InputStream in = new FileInputStream(getDataFile("notes"))) {
      out.println("read " + (char) in.read() + " of " + getDataDirectory().list().length);
      new robocode.RobocodeFileOutputStream("elsewhere");
    } catch (IOException | SecurityException e) {
      out.println(e.getMessage());
    }
    while (true) {
      try {
        execute();
      } catch (Throwable everything) {
      }
    }
  }
}`;

const faults = [];
let lines = [];
let summary: Summary;

beforeAll(async () => {
  const { classes } = await compileJava({ 'my/Bot.java': source });
  const data = { 'my/Bot.data/notes': strToU8('x'), 'my/Other.data/theirs': strToU8('y') };
  const jar = Buffer.from(zipSync({ ...classes, ...data })).toString('base64');
  const bots = [{ robot: { main: 'my.Bot', jar } }, { gun: { type: 'head-on' } }];
  summary = await runBattle(
    parseScene({ version: 1, mode: 'battle', bots }),
    { rounds: 4 },
    {
      onFault: (fault) => faults.push(fault),
      onPrint: (_, text) => {
        lines = [...lines, ...text.split('\n')];
      },
    },
  );
});

test('a robot finds its own data files from its jar, and can write nowhere else', () => {
  expect(lines.slice(0, 2)).toEqual([
    'read x of 1',
    'A robot may write only in its own data folder. Use getDataFile("elsewhere").',
  ]);
});

test('a robot that catches the end of its round still starts the next', () => {
  expect(lines.filter((line) => line.startsWith('read'))).toHaveLength(2);
});

test('a robot whose constructor fails is told where, and loses every round from then on', () => {
  const line = source.split('\n').findIndex((it) => it.endsWith('// early')) + 1;
  const message = expect.stringContaining('before your run() method');
  expect(faults).toMatchObject([{ file: expect.stringMatching(/Bot\.java$/), line, message }]);
  expect(summary.bots.map(({ wins }) => wins)).toEqual([0, 4]);
});

test('bots that share a name are numbered, as in the game', () => {
  const walls = { name: 'Mine', robot: { main: 'sample.Walls' } };
  expect(robotNames([walls, { name: 'Champion' }, walls])).toEqual([
    'sample.Walls (1)',
    'Champion',
    'sample.Walls (2)',
  ]);
});
