// The real Tank Royale: its server on loopback, its booter, and a controller that starts games.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import WebSocket from 'ws';

const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'tanklab');

/**
 * Holds robocode-tankroyale-server.jar and robocode-tankroyale-booter.jar, the game's Java sample
 * bots in bots/ with their API in bots/lib/, and the Python API in python/. The other languages'
 * APIs are as among their samples: in typescript/node_modules/ and in csharp/lib/.
 */
export const royaleHome = process.env.TANKLAB_TANK_ROYALE ?? join(cache, 'tank-royale');
export const sampleBot = (name) => join(royaleHome, 'bots', name);
const jar = (name) => join(royaleHome, `robocode-tankroyale-${name}.jar`);

export const hasTankRoyale =
  [jar('server'), jar('booter'), sampleBot('Walls')].every((path) => existsSync(path)) &&
  spawnSync('javac', ['-version']).status === 0;
if (!hasTankRoyale) {
  console.warn(
    `Skipping what plays in Tank Royale: it needs a JDK, and the game in ${royaleHome}.`,
  );
}

const modest = ['-Xmx256m', '-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

async function end(child: ChildProcess, ask = () => child.kill()) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  ask();
  await once(child, 'exit');
}

/** Given a port, the server would listen on every address, so it is handed a loopback socket. */
export async function startServer(...options: string[]) {
  const socket = createServer().listen(0, '127.0.0.1');
  await once(socket, 'listening');
  const url = `ws://127.0.0.1:${socket.address().port}`;
  const args = [...modest, '-jar', jar('server'), '--port', 'inherit', '--tps', '-1', ...options];
  const server = spawn('java', args, { stdio: [socket._handle.fd, 'ignore', 'inherit'] });
  socket.close();
  return { url, stop: () => end(server) };
}

/** Has the game's own booter start the bots in these folders. */
export function bootBots(url: string, folders: string[]) {
  const args = [...modest, `-Dserver.url=${url}`, '-jar', jar('booter'), 'boot', ...folders];
  const env = { ...process.env, PYTHONPATH: join(royaleHome, 'python') };
  const booter = spawn('java', args, { env, stdio: ['pipe', 'ignore', 'inherit'] });
  return { stop: () => end(booter, () => booter.stdin.end('quit\n')) };
}

/** A second a turn, so that a busy machine skips none. The game's own default is 30,000. */
const usualSetup = {
  gameType: 'custom',
  arenaWidth: 800,
  arenaHeight: 600,
  minNumberOfParticipants: 2,
  numberOfRounds: 1,
  gunCoolingRate: 0.1,
  maxInactivityTurns: 450,
  turnTimeout: 1_000_000,
  readyTimeout: 60_000_000,
  defaultTurnsPerSecond: -1,
  isArenaWidthLocked: false,
  isArenaHeightLocked: false,
  isMinNumberOfParticipantsLocked: false,
  isMaxNumberOfParticipantsLocked: false,
  isNumberOfRoundsLocked: false,
  isGunCoolingRateLocked: false,
  isMaxInactivityTurnsLocked: false,
  isTurnTimeoutLocked: false,
  isReadyTimeoutLocked: false,
};

/**
 * Waits for so many bots, and plays one game between them. `onMessage(message, send)` gets all
 * that a controller is told. It resolves to the message that ended the game.
 */
export async function playGame(url: string, { bots = 2, setup = {}, secret, onMessage } = {}) {
  const socket = new WebSocket(url);
  const send = (message) => socket.send(JSON.stringify(message));
  let started = false;
  try {
    for await (const [text] of on(socket, 'message', { close: ['close'] })) {
      const message = JSON.parse(text);
      onMessage?.(message, send);
      if (message.type === 'ServerHandshake') {
        const { sessionId } = message;
        send({ type: 'ControllerHandshake', sessionId, name: 'Tests', version: '1', secret });
      } else if (message.type === 'BotListUpdate' && message.bots.length >= bots && !started) {
        started = true;
        const botAddresses = message.bots.map(({ host, port }) => ({ host, port }));
        send({ type: 'StartGame', gameSetup: { ...usualSetup, ...setup }, botAddresses });
      } else if (['GameEndedEventForObserver', 'GameAbortedEvent'].includes(message.type)) {
        return message;
      }
    }
    throw new Error('The server closed the connection.');
  } finally {
    socket.close();
  }
}
