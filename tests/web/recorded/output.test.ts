import { expect, test } from 'vitest';
import {
  addPrinted,
  linesBy,
  propertiesAt,
  setProperty,
} from '../../../web/recorded/bot-output.ts';
import { RecentStrings } from '../../../web/recorded/classic/recent-strings.ts';
import { ownBotIn } from '../../../web/recorded/own-bot.ts';
import { readGameFile } from '../../../web/recorded/read-file.ts';
import { RecordedView } from '../../../web/recorded/view.ts';
import { presetGunSchema } from '../../../web/scene/gun.ts';
import { RecordedViewer } from '../../../web/state/recorded-viewer.ts';
import { arrayOf, instance, quietRecord } from '../java-writer.ts';
import { fileOf, pipeOf, zippedBinary } from '../records.ts';
import { replayLines } from '../replays.ts';
import { reader } from '../state/reader.ts';

const chatter = () => readGameFile(fileOf(zippedBinary('both/chatter')));
const pairsAt = (output, tick) => propertiesAt(output, tick).map(({ key, value }) => [key, value]);

test('a record gives what a robot printed, letter for letter, from the tick on which it did', async () => {
  const [, output] = (await chatter()).outputs;
  const texts = output.lines.map(({ text }) => text);
  expect(texts).toContain('Round 1 of 1');
  expect(texts).toContain('Café & crème <brûlée> "日本" 😀 \x1b[1m /> </turn> x=\'1\'');
  expect([linesBy(output, 0), linesBy(output, Infinity)]).toEqual([0, texts.length]);
  expect(pairsAt(output, 50)).toEqual([['môde', 'a & b <c>']]);
});

test('a property lasts until it changes, though a binary record writes each text only once', async () => {
  const set = {
    2: [['mode', 'hunt']],
    4: [
      ['mode', 'flee'],
      ['n', '1'],
      ['n', '2'],
    ],
    6: [['mode', 'hunt']],
    8: [
      ['mode', null],
      ['n', ''],
    ],
  };
  const property = ([key, value]) => instance('DebugProperty', { 'L key': key, 'L value': value });
  const change = (fields, robot, turn) => ({
    ...fields,
    'L debugProperties': arrayOf('DebugProperty', ((robot && set[turn]) || []).map(property)),
  });
  const { outputs } = await readGameFile(pipeOf(quietRecord(10, change)));
  expect(outputs[0]).toBeUndefined();
  expect([1, 3, 5, 7, 9].map((tick) => Object.fromEntries(pairsAt(outputs[1], tick)))).toEqual([
    {},
    { mode: 'hunt' },
    { mode: 'flee', n: '2' },
    { mode: 'hunt', n: '2' },
    {},
  ]);
});

test('a replay gives standard output and standard error, and passes over what is not text', async () => {
  const messages = replayLines('aborted').map((line) => JSON.parse(line));
  const ticks = messages.filter(({ type }) => type === 'TickEventForObserver');
  const first = (tick) => ticks[tick].botStates.find(({ id }) => id === 1);
  Object.assign(first(5), { stdOut: 'one\r\ntwo\n', stdErr: 'oops\n' });
  Object.assign(first(6), { stdOut: 7, stdErr: null });
  const { outputs } = await readGameFile(
    fileOf(messages.map((it) => JSON.stringify(it)).join('\n')),
  );
  expect(outputs[0].lines.filter(({ tick }) => tick >= 5)).toEqual([
    { tick: 5, text: 'one', isError: false },
    { tick: 5, text: 'two', isError: false },
    { tick: 5, text: 'oops', isError: true },
  ]);
});

test('a chatty bot stops being kept at its share, and takes nothing from another', () => {
  const battle = { ticks: 0, bots: Array(40), outputs: [] };
  // A share is 600,000, and a line costs its 976 characters and 24 more.
  while (++battle.ticks <= 1000) {
    addPrinted(battle, 0, 'x'.repeat(976));
    setProperty(battle, 0, 'key', `${battle.ticks}`.repeat(2000));
    addPrinted(battle, 1, 'quiet');
  }
  const [chatty, quiet] = battle.outputs;
  expect([chatty.lines.length, chatty.room.lines.cutAt, quiet.lines.length]).toEqual([
    600, 600, 1000,
  ]);
  expect(propertiesAt(chatty, 10)[0].value).toHaveLength(1001);
  expect(propertiesAt(chatty, 900)).toEqual([]);
});

test('a binary record’s strings are forgotten in time, unless they are used', () => {
  const strings = new RecentStrings();
  const long = 'x'.repeat(1000);
  strings.set(0, 'used');
  strings.set(1, 'unused');
  for (let handle = 2; handle < 10_000; handle++) {
    strings.set(handle, long);
    expect(strings.get(0)).toBe('used');
  }
  expect(strings.get(1)).toBeUndefined();
});

test.each([
  [['Crazy', 'Hobby*'], [], 1],
  [['Walls (1)', 'Walls (2)', 'Spin Bot', 'My First Bot 1.0'], [], undefined],
  [['Diamond 1.8', 'Pebble 1.0*'], [], 1],
  [['Other*', 'Diamond 1.8', 'Pebble 2.1 (1)'], ['mine.Pebble'], 2],
  [['Crazy', 'Tracker*'], [], 1],
  [['Walls', 'Pebble'], ['sample.Walls'], 1],
])('among %j, with %j written here, the reader’s own is %s', (names, written, own) => {
  expect(ownBotIn({ source: 'record', bots: names.map((name) => ({ name })) }, written)).toBe(own);
});

test('a record opens on the reader’s bot, and tries no gun until one is asked for', async () => {
  const state = await reader();
  const record = await RecordedView.create(
    await chatter(),
    presetGunSchema.parse({ type: 'linear' }),
  );
  const viewer = new RecordedViewer(state, record, 'chatter');
  expect([state.view.selected, record.aiming]).toEqual([1, undefined]);
  expect(record.dodgeAt(100, 1)).toBeDefined();

  state.view.openTab('why-shot');
  Array.from(record.work());
  expect(record.aiming.verdict.shots).toBeGreaterThan(0);

  viewer.tryGun(false);
  state.view.select(0);
  expect([record.aiming, state.view.inspector]).toEqual([undefined, '']);
  viewer.close();
});
