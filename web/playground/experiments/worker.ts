import { warmUp } from '../../experiments/worker.ts';
import { answer, type Request } from '../../tournaments/worker.ts';

// A rejection would never reach the page. A reported error does.
warmUp().catch(reportError);
addEventListener('message', ({ data }: MessageEvent<Request>) => {
  answer(data).then((reply) => postMessage(reply), reportError);
});
