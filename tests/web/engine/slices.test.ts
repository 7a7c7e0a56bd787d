import { expect, test } from 'vitest';
import { ignoreAbort, runInSlices } from '../../../web/engine/slices.ts';

function* countTo(last, log) {
  try {
    for (let number = 1; number <= last; number++) {
      log.push(number);
      yield;
    }
    return 'done';
  } finally {
    log.push('closed');
  }
}

test('work that fits in a slice is done before the call returns', async () => {
  const log = [];
  const running = runInSlices(countTo(2, log), { milliseconds: Infinity });
  expect(log).toEqual([1, 2, 'closed']);
  expect(await running).toBe('done');
});

test('timers run between slices', async () => {
  const log = [];
  setTimeout(() => log.push('timer'));
  await runInSlices(countTo(2, log), { milliseconds: 0, onPause: () => log.push('pause') });
  expect(log).toEqual([1, 'pause', 'timer', 2, 'pause', 'closed']);
});

test('work waits for a promise that it yields', async () => {
  let loaded = false;
  function* work() {
    yield new Promise((resume) => setTimeout(resume)).then(() => {
      loaded = true;
    });
    return loaded;
  }
  expect(await runInSlices(work(), { milliseconds: Infinity })).toBe(true);
});

test('aborted work takes no further step, and cleans up', async () => {
  const log = [];
  const control = new AbortController();
  const running = runInSlices(countTo(5, log), { milliseconds: 0, signal: control.signal });
  control.abort();
  await expect(running).rejects.toBe(control.signal.reason);
  expect(log).toEqual([1, 'closed']);
  expect(await running.catch(ignoreAbort)).toBeUndefined();
  expect(() => ignoreAbort(new Error('broken'))).toThrow('broken');
});
