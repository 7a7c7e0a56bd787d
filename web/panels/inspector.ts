import type { Uses } from '../state/reader-state.ts';

/** An inspector explains the battle, and cannot change the document. */
export type InspectorState = Uses<'battle' | 'player' | 'view' | 'shot' | 'changes' | 'notices'>;

/** A tab of the right-hand panel. List it in `inspectors.ts`. */
export interface Inspector {
  /** In the `controls` attribute, this shows the sentence, and with `.details` the rest too. */
  name: string;
  label: string;
  /** Parts of its details, which a figure can show alone as `name.part`. */
  views?: Readonly<Record<string, (state: InspectorState) => unknown>>;
  /** The bot that it is about, if that may not be the chosen one. */
  subject?(state: InspectorState): number;
  /** One plain sentence about the chosen bot. Screen readers get it while paused. */
  sentence(state: InspectorState): unknown;
  /** The numbers and charts under it. */
  details(state: InspectorState): unknown;
}
