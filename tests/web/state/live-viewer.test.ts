import { describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { loadCore } from '../../../web/engine/core.ts';
import { readGameFile } from '../../../web/recorded/read-file.ts';
import { serverUrl } from '../../../web/recorded/tank-royale/connection.ts';
import { presetGunSchema } from '../../../web/scene/gun.ts';
import { LiveViewer } from '../../../web/state/live-viewer.ts';
import { mockServer } from '../recorded/mock-server.ts';
import { study } from '../recorded/study.ts';
import { packedReplay, replayLines } from '../replays.ts';
import { reader } from './reader.ts';

const game = replayLines('aborted');
const eventually = (read) => expect.poll(read, { interval: 10 });

async function watching({ url }, secret?) {
  const state = await reader();
  const gun = presetGunSchema.parse({ type: 'head-on' });
  const live = new LiveViewer(state, await loadCore(), { url, secret }, gun);
  onTestFinished(() => state.battle.open.close?.() ?? live.close());
  const ended = live.watch.connect(WebSocket);
  return { state, live, ended, view: () => state.battle.open.trial };
}

test.each(['aborted', 'melee'])(
  '%s, watched as it grows, ends as its replay does',
  async (name) => {
    const server = await mockServer();
    const { state, live, view } = await watching(server);
    const { send } = await server.client();
    const lines = replayLines(name);
    for (const [part, size] of [0, 1, 2].map((it) => [it, Math.ceil(lines.length / 3)])) {
      const before = view()?.latest ?? 0;
      send(...lines.slice(part * size, (part + 1) * size));
      await eventually(() => view()?.latest).toBeGreaterThan(before + size / 2);
      state.battle.open.tryGun(true);
    }
    await eventually(() => !view().growing && !view().busy).toBe(true);

    const whole = await study(packedReplay(name));
    const figuresOf = (it) => ({
      events: it.events(0, it.end),
      totals: it.battle.bots.map((_, bot) => it.totalsOf(bot)),
      verdict: it.aiming.verdict,
      profiles: it.dodging.profiles,
    });
    whole.choose(0, view().aiming.pairing.enemy);
    Array.from(whole.work());
    expect(figuresOf(view())).toEqual(figuresOf(whole));
    expect(await readGameFile(await live.game.replay())).toEqual(whole.battle);
  },
);

test('a reader who has rewound stays there, through the next game too, until going live', async () => {
  const server = await mockServer();
  const { state, live, view } = await watching(server);
  const { send } = await server.client();
  send(...game.slice(0, 80));
  await eventually(() => live.following && view().latest > 70).toBe(true);
  await state.player.seek(20);
  send(...game.slice(80), ...game.slice(0, 50));
  await eventually(() => live.watch.games.at(1)?.battle.ticks > 40 && !view().growing).toBe(true);
  expect([live.game.number, view().tick]).toEqual([1, 20]);
  live.follow();
  expect([live.game.number, view().tick, state.player.playing]).toEqual([2, view().latest, true]);
});

test('one who comes late takes the arena from the greeting, and so does the saved replay', async () => {
  const { gameSetup } = JSON.parse(game[0]);
  const server = await mockServer({ greeting: { gameSetup } });
  const { live, view } = await watching(server);
  (await server.client()).send(...game.slice(30, 60));
  await eventually(() => view()?.battle.ticks).toBe(30);
  const saved = await readGameFile(await live.game.replay());
  expect([view().scene.arena, saved.arena]).toEqual(Array(2).fill({ width: 500, height: 400 }));
});

test('a game that began between the greeting and the handshake is passed over', async () => {
  const server = await mockServer();
  const { live, view } = await watching(server);
  (await server.client()).send(...game.slice(-20), ...game.slice(0, 11));
  await eventually(() => view()?.battle.ticks).toBe(10);
  expect([live.watch.failure, live.watch.games.length]).toEqual([undefined, 1]);
});

test('bots that had died before one came appear with the next round', async () => {
  const [start, ...round] = replayLines('melee').slice(0, -1);
  const server = await mockServer({ greeting: { gameSetup: JSON.parse(start).gameSetup } });
  const { state, view } = await watching(server);
  const { send } = await server.client();
  send(...round.slice(-30));
  await eventually(() => view()?.latest).toBeGreaterThan(20);
  expect(state.battle.scene.bots.length).toBeLessThan(5);
  send(...round.slice(0, 30).map((line) => line.replace('"roundNumber":1', '"roundNumber":2')));
  await eventually(() => view().latest).toBeGreaterThan(50);
  const living = (tick) => {
    view().seek(tick);
    return state.battle.frame.bots.filter(({ alive }) => alive).length;
  };
  expect([living(10) < 5, living(50), state.battle.scene.bots.length]).toEqual([true, 5, 5]);
});

test('the secret goes to the server, and not into the replay', async () => {
  const server = await mockServer({ secret: 'hush' });
  const { live, view } = await watching(server, 'hush');
  (await server.client()).send(...game.slice(0, 20));
  await eventually(() => view()?.latest).toBeGreaterThan(10);
  expect(server.handshakes).toMatchObject([
    { type: 'ObserverHandshake', sessionId: 'one', name: 'Tanklab', secret: 'hush' },
  ]);
  const unpacked = (await live.game.replay()).stream().pipeThrough(new DecompressionStream('gzip'));
  expect(await new Response(unpacked).text()).toBe(`${game.slice(0, 20).join('\n')}\n`);
});

describe('a failure says what to do', () => {
  test('with no server', async () => {
    const server = await mockServer();
    await server.stop();
    const { live, ended } = await watching(server);
    await ended;
    expect(live.watch.failure).toMatch(/^No Tank Royale server answered at ws:.*Start one/);
  });

  test.each([
    [{ secret: 'hush' }, undefined, /needs a secret\. Give its controller secret/],
    [{ secret: 'hush' }, 'wrong', /refused the secret\. Give its controller secret/],
    [{ greeting: { version: '2.0.0' } }, undefined, /Tank Royale 2\.0\.0, .* Update Tanklab/],
    [{ greeting: 'Hello' }, undefined, /is not a Tank Royale server\. Check the port/],
  ])('with %j, and the secret %s', async (options, secret, message) => {
    const { state, live, ended } = await watching(await mockServer(options), secret);
    await ended;
    expect(live.watch.failure).toMatch(message);
    expect(state.battle.open).toBe(state.doc);
  });

  test.each([
    [({ drop }) => drop(), /connection to .* was lost\. Check that the server still runs/],
    [({ send }) => send('{"type":'), /malformed message: it is not valid JSON\. Restart/],
    [({ send }) => send(game[60].replace(/"x":[^,]+/, '"x":null')), /botStates\[0\]\.x must be/],
  ])('in a game, which is kept: case %#', async (fail, message) => {
    const server = await mockServer();
    const { live, ended, view } = await watching(server);
    const client = await server.client();
    client.send(...game.slice(0, 60));
    fail(client);
    await ended;
    expect(live.watch.failure).toMatch(message);
    await eventually(() => view()?.growing).toBe(false);
    expect(view().end).toBe(view().battle.ticks - 1);
    expect(view().end).toBeGreaterThan(55);

    void live.watch.connect(WebSocket);
    (await server.client()).send(...game.slice(0, 20));
    await eventually(() => live.watch.games.length).toBe(2);
    expect(live.watch.failure).toBeUndefined();
  });
});

test.each([
  ['7654', 'ws://localhost:7654'],
  [' localhost:80/ ', 'ws://localhost'],
  ['HTTP://127.0.0.1:7654', 'ws://127.0.0.1:7654'],
  ['wss://example.com/game', 'wss://example.com/game'],
])('the address %j is read as %s', (typed, url) => {
  expect(serverUrl(typed)).toBe(url);
});

test.each(['', 'two words', 'ftp://localhost', 'ws://me:hush@localhost'])(
  '%j is no address',
  (typed) => {
    expect(() => serverUrl(typed)).toThrow('It looks like ws://localhost:7654');
  },
);
