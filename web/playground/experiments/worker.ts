import { type Job, play, warmUp } from '../../experiments/worker.ts';

// A rejection would never reach the page. A reported error does.
warmUp().catch(reportError);
addEventListener('message', ({ data }: MessageEvent<Job>) => {
  play(data).then((reply) => postMessage(reply), reportError);
});
