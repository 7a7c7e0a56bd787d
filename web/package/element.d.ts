// `tanklab/element`. All that is declared here is kept working in every later release.
import type { State, Summary } from '../engine/state.js';
import type { Scene, SceneInput } from '../scene/schema.js';

/** A live figure. Its attributes and events are described in the manual's page on embedding. */
export interface TankLab extends HTMLElement {
  /** A copy, with every setting resolved. Setting it starts the battle again. */
  get scene(): Scene;
  set scene(value: SceneInput);
  /** Undefined until the figure is ready; likewise `summary`. */
  readonly state: State | undefined;
  readonly summary: Summary | undefined;
  readonly playing: boolean;
  /** Asking for it loads the figure, even if that is far from the viewport. */
  readonly ready: Promise<void>;
  play(): void;
  pause(): void;
  /** Pauses, and plays that many ticks. */
  step(ticks?: number): Promise<void>;
  /** Pauses, and goes to that tick. */
  seek(tick: number): Promise<void>;
  /** Starts the battle again, with that scene if one is given. Restore still brings back the author's. */
  restart(scene?: SceneInput): Promise<void>;
  /** Its fixed words, each with what the page has in its place. */
  listWords(): Promise<Record<string, string>>;
}

declare global {
  interface HTMLElementTagNameMap {
    'tank-lab': TankLab;
  }
}
