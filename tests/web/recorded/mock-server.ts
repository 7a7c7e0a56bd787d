// Greets as a Tank Royale server does, on loopback, and then says only what a test tells it to.
import { on, once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';

const asText = (message) => (typeof message === 'string' ? message : JSON.stringify(message));

/** `greeting` is added to the handshake, or replaces it if it is text. */
export async function mockServer({ secret = undefined, greeting = {} } = {}) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const admitted = on(server, 'admitted');
  const handshakes = [];
  const usual = { type: 'ServerHandshake', sessionId: 'one', version: '1.1.0', behaviorVersion: 1 };

  server.on('connection', async (socket) => {
    const messages = on(socket, 'message');
    const next = async () => JSON.parse((await messages.next()).value[0]);
    const send = (...lines) => {
      for (const line of lines) socket.send(asText(line));
    };
    send(typeof greeting === 'string' ? greeting : { ...usual, ...greeting });
    const handshake = await next();
    handshakes.push(handshake);
    if (secret && handshake.secret !== secret) return socket.close(1008, 'Invalid secret');
    if (handshake.type === 'ObserverHandshake') send({ type: 'BotListUpdate', bots: [] });
    server.emit('admitted', { send, next, drop: () => socket.close(1001) });
  });

  function stop() {
    for (const socket of server.clients) socket.terminate();
    return new Promise((resolve) => server.close(resolve));
  }
  onTestFinished(stop);
  return {
    url: `ws://127.0.0.1:${server.address().port}`,
    handshakes,
    /** The next one that is let in. */
    client: async () => (await admitted.next()).value[0],
    stop,
  };
}
