import { html } from 'lit/html.js';
import type { Uses } from '../../state/reader-state.ts';

/** An inspector explains the battle, and cannot change the document. */
export type InspectorState = Uses<'battle' | 'player' | 'view' | 'shot' | 'notices'>;

/** A tab of the right-hand panel. List it in `tabs.ts`. */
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

/** @param heights each view's height in pixels, which is kept for it while its code loads */
export function lazyViews<Name extends string>(
  heights: Readonly<Record<Name, number>>,
  draw: (name: Name, state: InspectorState) => unknown,
): Record<Name, (state: InspectorState) => unknown> {
  const view = (name: Name) => (state: InspectorState) =>
    html`<div class="shot-view ${name}-view" .style="min-height:${heights[name]}px">${draw(name, state)}</div>`;
  const names = Object.keys(heights) as Name[];
  return Object.fromEntries(names.map((name) => [name, view(name)])) as ReturnType<
    typeof lazyViews<Name>
  >;
}
