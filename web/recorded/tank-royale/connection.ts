// A connection to a Tank Royale server, as an observer or as a bot.
import * as z from 'zod/mini';
import { version } from '../../../package.json';
import { known, MessageError, object, parseMessage, type Typed, text } from './messages.ts';
import { blockedByBrowser, howToAllow, networkPermission } from './network-permission.ts';

export const usualServer = 'ws://localhost:7654';

/** The game keeps its protocol within a major version. */
const knownMajorVersion = 1;
/** In milliseconds. */
const greetingTimeout = 8000;
/** A bot is not told that it was let in, only thrown out if it was not. In milliseconds. */
const refusalTimeout = 1000;
const policyViolation = 1008;

const greetings = {
  ServerHandshake: object({
    sessionId: text,
    version: text,
    behaviorVersion: z.nullish(z.number()),
    gameSetup: z.optional(z.unknown()),
  }),
};
export type Greeting = z.output<typeof greetings.ServerHandshake>;
export type Send = (message: object) => void;

export interface Address {
  url: string;
  secret?: string | undefined;
}

export interface Client {
  role: 'Observer' | 'Bot';
  /** Added to the handshake. */
  identity?: object;
  /** Called before any message, once the server has taken the secret. */
  admitted(greeting: Greeting): void;
  /** Whatever it throws ends the connection. */
  receive(message: Typed, line: string, send: Send): void | Promise<void>;
}

/**
 * Takes an address as people type it, such as "localhost:7654" or just a port.
 * @throws an error for the user
 */
export function serverUrl(typed: string): string {
  const address = typed.trim().replace(/^\d+$/, 'localhost:$&');
  const full = /^\w+:\/\//.test(address) ? address.replace(/^http/i, 'ws') : `ws://${address}`;
  try {
    const { protocol, username, password, hash, href } = new URL(full);
    // Chromium would take a space for part of a host's name.
    const plain = !username && !password && !hash && !/\s/.test(full);
    if (plain && /^wss?:$/.test(protocol)) return href.replace(/\/$/, '');
  } catch {
    // The message below says more.
  }
  throw new Error(`That is not a server’s address. It looks like ${usualServer}.`);
}

function readGreeting(line: string, url: string): Greeting {
  let greeting: Greeting | undefined;
  try {
    greeting = known(greetings, parseMessage(line));
  } catch {
    // The message below says more.
  }
  if (!greeting)
    throw new Error(`What answers at ${url} is not a Tank Royale server. Check the port.`);
  if (Number.parseInt(greeting.version, 10) > knownMajorVersion) {
    throw new Error(
      `The server is Tank Royale ${greeting.version.slice(0, 20)}, whose protocol is newer than this Tanklab knows. Update Tanklab, or use a ${knownMajorVersion}.x server.`,
    );
  }
  return greeting;
}

function wrongSecret({ secret }: Address, { role }: Client): string {
  const kind = role === 'Bot' ? 'bot' : 'controller';
  const refusal = secret ? 'The server refused the secret' : 'The server needs a secret';
  return `${refusal}. Give its ${kind} secret, which is in the game’s Server Options, or in the server’s --${kind}-secrets.`;
}

/** A page is not told why a connection failed, so the permission is the only clue. */
function unanswered(url: string, permission: PermissionState): string {
  if (permission === 'denied') return blockedByBrowser(url);
  const noServer = `No Tank Royale server answered at ${url}. Start one with the game’s Server > Start Local Server, and check the address.`;
  return permission === 'prompt' ? `${noServer} ${howToAllow}` : noServer;
}

const dropped = (url: string): string =>
  `The connection to ${url} was lost. Check that the server still runs, and connect again.`;

const malformed = ({ message }: MessageError): string =>
  `The server sent a malformed message: ${message} Restart the server and connect again, or update Tanklab if the game is newer.`;

function open(Socket: typeof WebSocket, url: string): WebSocket {
  try {
    return new Socket(url);
  } catch (cause) {
    throw new Error(
      `The browser does not let this page connect to ${url}. Use wss://, or open Tanklab on this machine with tanklab serve.`,
      { cause },
    );
  }
}

/**
 * Stays connected until the signal is aborted. Messages are handed on one at a time, in order.
 * @throws an error for the user, which says what to do
 */
export async function connect(
  Socket: typeof WebSocket,
  address: Address,
  client: Client,
  signal: AbortSignal,
): Promise<void> {
  const { url, secret } = address;
  const socket = open(Socket, url);
  const ending = new AbortController();
  const send: Send = (message) => socket.send(JSON.stringify(message));
  let stage: 'ungreeted' | 'greeted' | 'admitted' | 'ended' = 'ungreeted';
  let greeting: Greeting;
  let timer = setTimeout(() => inTurn(giveUp), greetingTimeout);
  let queue = Promise.resolve();

  function end(failure?: unknown): void {
    stage = 'ended';
    clearTimeout(timer);
    socket.close();
    ending.abort(failure ?? null);
  }

  function inTurn(step: () => void | Promise<void>): void {
    queue = queue.then(() => (stage === 'ended' ? undefined : step())).catch(end);
  }

  function awaitGreeting(): void {
    clearTimeout(timer);
    if (stage === 'ungreeted') timer = setTimeout(() => inTurn(giveUp), greetingTimeout);
  }

  /** Unless the browser may still be asking its user, who can take any time to answer. */
  async function giveUp(): Promise<void> {
    const permission = await networkPermission(url);
    if (permission === 'prompt' && socket.readyState === socket.CONNECTING) awaitGreeting();
    else throw new Error(unanswered(url, permission));
  }

  function admit(): void {
    if (stage !== 'greeted') return;
    stage = 'admitted';
    client.admitted(greeting);
  }

  function receive(line: string): void | Promise<void> {
    if (stage !== 'ungreeted') {
      admit();
      return client.receive(parseMessage(line), line, send);
    }
    greeting = readGreeting(line, url);
    stage = 'greeted';
    clearTimeout(timer);
    timer = setTimeout(() => inTurn(admit), refusalTimeout);
    const type = `${client.role}Handshake`;
    const { sessionId } = greeting;
    send({
      name: 'Tanklab',
      version,
      ...client.identity,
      type,
      sessionId,
      secret: secret || undefined,
    });
  }

  async function closed(code: number): Promise<never> {
    if (stage === 'ungreeted') throw new Error(unanswered(url, await networkPermission(url)));
    throw new Error(code === policyViolation ? wrongSecret(address, client) : dropped(url));
  }

  socket.addEventListener('open', awaitGreeting);
  socket.addEventListener('message', ({ data }) => inTurn(() => receive(String(data))));
  socket.addEventListener('close', ({ code }) => inTurn(() => closed(code)));
  // A close follows. In Node, an error with no listener would end the process.
  socket.addEventListener('error', () => {});
  signal.addEventListener('abort', () => end());
  await new Promise((resolve) => ending.signal.addEventListener('abort', resolve));
  const failure: unknown = ending.signal.reason;
  if (failure instanceof MessageError) throw new Error(malformed(failure), { cause: failure });
  if (failure) throw failure;
}
