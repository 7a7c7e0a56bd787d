import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commandPath, failureOf, scratchFile } from '../command.ts';
import { mockServer } from '../recorded/mock-server.ts';
import { linesForBot } from '../replays.ts';
import { bootBots, hasTankRoyale, playGame, sampleBot, startServer } from '../tank-royale.ts';

const fighter = { name: 'Teal', movement: { type: 'orbit' }, gun: { type: 'clustering' } };
const scripted = (source) => ({ movement: { type: 'script', source } });
const sceneOf = (...bots) => scratchFile('scene.json', { version: 1, bots });

function join(scene, { url }, ...options) {
  const child = spawn(process.execPath, [commandPath, 'join', scene, '--server', url, ...options]);
  onTestFinished(() => void child.kill());
  let said = '';
  child.stderr.on('data', (text) => {
    said += text;
  });
  const ended = once(child, 'close').then(([status]) => ({ status, said }));
  return { child, ended, says: () => expect.poll(() => said) };
}

/** Plays the server's side of a recorded game, and gives each tick with the bot's answer. */
async function playTo({ send, next }, lines = linesForBot()) {
  const turns = [];
  for (const line of lines) {
    send(line);
    const message = JSON.parse(line);
    if (message.type === 'GameStartedEventForBot')
      expect(await next()).toEqual({ type: 'BotReady' });
    if (message.botState?.energy >= 0) turns.push({ ...message, intent: await next() });
  }
  return turns;
}

test('it answers every turn, fires, stays for the next game, and stops when told to', async () => {
  const server = await mockServer({ secret: 'hush' });
  const { child, ended, says } = join(
    sceneOf({}, fighter),
    server,
    '--bot',
    '1',
    '--secret',
    'hush',
  );
  const client = await server.client();
  expect(server.handshakes).toMatchObject([
    { type: 'BotHandshake', name: 'Teal', authors: ['Tanklab'] },
  ]);
  for (const game of [1, 2]) {
    const intents = (await playTo(client)).map(({ intent }) => intent);
    expect(intents.every(({ type }) => type === 'BotIntent')).toBe(true);
    expect(intents.some(({ firepower }) => firepower > 0)).toBe(true);
    expect(intents.some(({ targetSpeed }) => Math.abs(targetSpeed) === 8)).toBe(true);
    await says().toMatch(new RegExp(`Game ${game} ended: rank \\d, score \\d+`));
  }
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ status: 0, said: expect.not.stringContaining('hush') });
});

test('a script sees the real game, and its fault ends the command', async () => {
  const server = await mockServer();
  const source = 'function tick(bot) { if (bot.arena.width === 500) throw new Error(bot.x); }';
  const { ended } = join(sceneOf(scripted(source)), server);
  const lines = linesForBot().slice(0, 5);
  (await server.client()).send(...lines);
  const { x } = lines.map((line) => JSON.parse(line)).find((it) => it.botState).botState;
  expect(await ended).toEqual({
    status: 1,
    said: expect.stringMatching(new RegExp(`error: .*movement script stopped at line 1.*${x}`)),
  });
});

test.each([
  [{ secret: 'hush' }, undefined, /^error: The server needs a secret\. Give its bot secret.*\n$/],
  [{ greeting: { version: '2.1.0' } }, undefined, /^error: .*Tank Royale 2\.1\.0.*Update Tanklab/],
  [{}, ({ drop }) => drop(), /error: The connection to .* was lost/],
  [{}, ({ send }) => send({ type: 'GameStartedEventForBot' }), /error: .*malformed.*myId/],
])('failure %# says what to do', async (options, fail, message) => {
  const server = await mockServer(options);
  const { ended } = join(sceneOf(fighter), server);
  if (fail) fail(await server.client());
  expect(await ended).toEqual({ status: 1, said: expect.stringMatching(message) });
});

test('with no server, or no such bot, it says so', async () => {
  const { url, stop } = await mockServer();
  await stop();
  expect(failureOf('join', sceneOf(fighter), '--server', url)).toContain('No Tank Royale server');
  expect(failureOf('join', sceneOf(fighter), '--server', url, '--bot', '1')).toContain('0 to 0');
});

describe.runIf(hasTankRoyale)('in the real game', () => {
  test('it beats Walls, and hits no wall', async () => {
    const server = await startServer();
    onTestFinished(server.stop);
    onTestFinished(bootBots(server.url, [sampleBot('Walls')]).stop);
    const gun = { type: 'clustering', preset: 'tuned' };
    const { says } = join(sceneOf({ ...fighter, movement: { type: 'random' }, gun }), server);
    const wallHits = [];
    const { results } = await playGame(server.url, {
      setup: { numberOfRounds: 3 },
      onMessage: ({ events = [] }) =>
        wallHits.push(...events.filter(({ type }) => type === 'BotHitWallEvent')),
    });
    const ours = results.find(({ name }) => name === 'Teal');
    expect(ours.rank).toBe(1);
    expect(wallHits.filter(({ victimId }) => victimId === ours.id)).toEqual([]);
    await says().toContain(`Game 1 ended: rank 1, score ${ours.totalScore}. Turns skipped: 0.`);
  });
});
