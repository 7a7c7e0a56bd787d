import type { RecordedView } from '../recorded/view.ts';
import type { Path } from '../scene/parse.ts';
import type { Scene } from '../scene/schema.ts';
import type { Gesture } from './undo-history.ts';

export interface Abilities {
  /** It is the reader's document, which can be dragged, steered, undone, saved and shared. */
  edit: boolean;
  /** Tanklab plays its bots, and so can tell what each one knew and weighed. */
  showDecisions: boolean;
  showScoreByCategory: boolean;
}

/** What is open: the reader's scene, a recorded battle or a watched game. Ask it what it can do. */
export interface OpenBattle {
  readonly can: Readonly<Abilities>;
  /** Such as "A watched game". */
  readonly description: string;
  /** What the controls show, and `set` changes. */
  readonly scene: Scene;
  /** Present if a gun can be put on trial, to aim the studied bot's shots again. */
  readonly trial?: RecordedView;

  /** Changes one setting, in one place or in several. */
  set(paths: readonly Path[], value: unknown, gesture?: Gesture): void;
  /** A slider has been pressed. All that it sets until `release` is one gesture. */
  hold?(): void;
  release?(): void;
  /** Keeps the text that is being typed for a setting. */
  type?(paths: readonly Path[], text: string): void;
  draftOf?(paths: readonly Path[]): string | undefined;
  /** Goes back to the start. */
  reset(): Promise<void>;
  /** Brings back the reader's scene, if this was opened over it. */
  close?(): void;
}
