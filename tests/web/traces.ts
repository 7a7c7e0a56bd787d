import { json } from 'node:stream/consumers';
import { traceOfScene, traceOfScript } from '../../web/engine/trace.ts';

export const recordTrace = (scene, mostTicks) => json(traceOfScene(scene, mostTicks));
export const replayTrace = (script, mostTicks) => json(traceOfScript(script, mostTicks));

/** The first place where a trace departs from a recording: by 1e-6 in a number, or at all otherwise. */
export function firstDifference(recorded, ours, path = '') {
  if (typeof recorded === 'number' && typeof ours === 'number') {
    const gap = Math.abs(recorded - ours);
    const apart = /heading$/i.test(path) ? Math.min(gap, Math.abs(360 - gap)) : gap;
    if (apart <= 1e-6) return undefined;
  } else if (recorded instanceof Object && ours instanceof Object) {
    if (recorded.length !== ours.length)
      return `${path} holds ${ours.length}, not ${recorded.length}`;
    for (const key of Object.keys(recorded)) {
      const difference = firstDifference(recorded[key], ours[key], `${path}.${key}`);
      if (difference) return difference;
    }
    return undefined;
  }
  return recorded === ours ? undefined : `${path} is ${ours}, not ${recorded}`;
}

export const resultsOf = ({ ticks, roundEnded, scores }) => ({ ticks, roundEnded, scores });
