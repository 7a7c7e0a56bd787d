// Stand-ins for worker threads, in this thread.
import { Pool } from '../../../web/experiments/pool.ts';
import { play } from '../../../web/experiments/worker.ts';

/** `answer` may be async. A worker whose answer throws fails for good. */
export function poolOf(size, answer = play) {
  let started = 0;
  const spawn = ({ reply, failure }) => {
    const worker = started++;
    const postMessage = (job) =>
      Promise.resolve()
        .then(() => answer(job, worker))
        .then(reply, (error) => failure(error.message));
    return { postMessage, terminate() {} };
  };
  return new Pool(spawn, size);
}

export const duel = (own = {}) => ({
  version: 1,
  mode: 'battle',
  bots: [
    { movement: { type: 'orbit' }, gun: { type: 'clustering' }, ...own },
    { movement: { type: 'circle' }, gun: { type: 'head-on' } },
  ],
});
