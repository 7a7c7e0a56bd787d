import { afterEach, expect, test, vi } from 'vitest';
import { Watch } from '../../../web/recorded/tank-royale/watch.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** Watches through a socket that reaches nothing, and does only what the test tells it to. */
function watching(state, url = 'ws://localhost:7654') {
  const permission = { state };
  const query = vi.fn(async () => permission);
  vi.stubGlobal('navigator', { permissions: { query } });
  vi.useFakeTimers();
  const socket = Object.assign(new EventTarget(), {
    CONNECTING: 0,
    readyState: 0,
    close() {},
    send() {},
  });
  const emit = (type, more = {}) => socket.dispatchEvent(Object.assign(new Event(type), more));
  const watch = new Watch({ url }, () => {});
  const ended = watch.connect(new Proxy(Object, { construct: () => socket }));
  return { watch, ended, permission, query, socket, emit };
}

test.each([
  ['ws://localhost:7654', 'loopback-network'],
  ['ws://[::1]:7654', 'loopback-network'],
  ['ws://classroom.invalid:7654', 'local-network'],
])('a blocked connection to %s names the permission', async (url, name) => {
  const { watch, ended, query, emit } = watching('denied', url);
  emit('close');
  await ended;
  expect(query).toHaveBeenCalledWith({ name });
  expect(watch.failure).toMatch(/Local Network Access permission is blocked.*connect again/);
});

test('it waits for as long as the browser asks, and then connects', async () => {
  const { watch, permission, socket, emit } = watching('prompt');
  await vi.advanceTimersByTimeAsync(63_000);
  expect(watch.status).toBe('connecting');
  [permission.state, socket.readyState] = ['granted', 1];
  emit('open');
  await vi.advanceTimersByTimeAsync(2000);
  emit('message', { data: '{"type":"ServerHandshake","sessionId":"one","version":"1.1.0"}' });
  await vi.advanceTimersByTimeAsync(2000);
  expect(watch.status).toBe('connected');
});

test('with the permission given, a silent server is given up', async () => {
  const { watch } = watching('granted');
  await vi.advanceTimersByTimeAsync(9000);
  expect(watch.failure).toMatch(/^No Tank Royale server answered.*check the address\.$/);
});

test('a question that was closed without an answer is mentioned', async () => {
  const { watch, ended, emit } = watching('prompt');
  emit('close');
  await ended;
  expect(watch.failure).toMatch(/No Tank Royale server.*Local Network Access, choose Allow/);
});
