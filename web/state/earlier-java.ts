// The earlier code of a document's robots. It is outside Undo, so that no step back can lose it.
import { type Signal, signal } from '@preact/signals-core';
import type { Origin } from './origin.ts';
import type { KeptVersion } from './scene-library.ts';

export type CodeThatRan = Omit<KeptVersion, 'number'>;

/** Both have the newest first. */
interface EarlierCode {
  /** My scenes stores these with the document. */
  kept: Signal<KeptVersion[]>;
  /** These last as long as the page. */
  ran: Signal<CodeThatRan[]>;
}

const known = new WeakMap<Origin, EarlierCode>();

export function earlierCodeOf(origin: Origin): EarlierCode {
  const code = known.get(origin) ?? { kept: signal([]), ran: signal([]) };
  known.set(origin, code);
  return code;
}

/** For a robot that moves on to a new document. */
export function withEarlierCodeOf(before: Origin, next: Origin): Origin {
  const { kept, ran } = earlierCodeOf(before);
  known.set(next, { kept: signal(kept.value), ran: signal(ran.value) });
  return next;
}
