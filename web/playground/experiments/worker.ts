import { loadCore } from '../../engine/core.ts';
import { type Job, play } from '../../experiments/worker.ts';

// A rejection would never reach the page. A reported error does.
loadCore().catch(reportError);
addEventListener('message', ({ data }: MessageEvent<Job>) => {
  play(data).then((reply) => postMessage(reply), reportError);
});
