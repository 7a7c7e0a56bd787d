// Runs a figure against a challenge, through the element's public interface alone.

import type { State, Summary } from '../../web/engine/state.ts';
import type { TankLab } from '../../web/package/element.js';
import type { Scene } from '../../web/scene/schema.ts';
import { plural } from '../../web/text/numbers.ts';
import type { Attempt, Challenge } from './challenges.ts';

export type Figure = Pick<
  TankLab,
  | 'scene'
  | 'state'
  | 'summary'
  | 'playing'
  | 'ready'
  | 'play'
  | 'seek'
  | 'restart'
  | 'addEventListener'
>;

export interface Standing {
  phase: 'waiting' | 'running' | 'won' | 'lost';
  report: string;
}

export class Referee {
  readonly #challenge: Challenge;
  readonly #figure: Figure;
  readonly #show: (standing: Standing) => void;
  #original: Scene | undefined;
  /** Whether the battle on show began as the challenge does, and has not been edited or judged. */
  #valid = true;
  /** While the referee is at work, the figure's events are of its own making. */
  #busy = false;

  constructor(challenge: Challenge, figure: Figure, show: (standing: Standing) => void) {
    this.#challenge = challenge;
    this.#figure = figure;
    this.#show = show;
    figure.addEventListener('ready', () => {
      this.#original ??= figure.scene;
    });
    figure.addEventListener('scenechange', () => this.#edited());
    figure.addEventListener('tick', () => this.#played());
  }

  start(): Promise<void> {
    return this.#alone(async () => {
      await this.#restart();
      this.#valid = true;
      this.#figure.play();
      this.#showProgress();
    });
  }

  #edited(): void {
    if (this.#busy || !this.#original) return;
    this.#valid = false;
    this.#show({ phase: 'waiting', report: this.#challenge.goal });
  }

  /** However it was set going, a run is judged. */
  #played(): void {
    const { summary, playing } = this.#figure;
    if (this.#busy || !summary) return;
    if (!this.#valid) {
      if (playing) void this.start();
    } else if (summary.ticks < this.#challenge.ticks) this.#showProgress();
    else void this.#alone(() => this.#judge());
  }

  #showProgress(): void {
    const { ticks, score } = this.#challenge;
    const summary = this.#figure.summary as Summary;
    const left = ticks - summary.ticks;
    this.#show({ phase: 'running', report: `${plural(left, 'tick')} to go. ${score(summary)}` });
  }

  /** The challenge's own scene, with only those of the reader's changes that it allows. */
  async #restart(): Promise<void> {
    const figure = this.#figure;
    await figure.ready;
    this.#original ??= figure.scene;
    const scene = structuredClone(this.#original);
    this.#challenge.allow?.(scene, figure.scene);
    await figure.restart(scene);
  }

  async #judge(): Promise<void> {
    const { ticks, allow, score, shortfall } = this.#challenge;
    this.#valid = false;
    // A frame may play past the end, and the verdict must not depend on that.
    await this.#figure.seek(ticks);
    const seen = this.#figure.summary as Summary;
    // Settings alone decide such a run, so it must come out the same with no hand on it.
    if (allow) await this.#restart();
    const attempt = await this.#replay();
    const meddled = allow
      ? attempt.summary.hash !== seen.hash
      : seen.bots.slice(1).some(({ meanSpeed }) => meanSpeed > 0);
    const whose = allow ? 'A tank' : 'The enemy';
    const why = meddled ? `${whose} was moved by hand, which does not count.` : shortfall(attempt);
    const report = meddled ? `${why}` : `${score(seen)} ${why ?? ''}`.trim();
    this.#show({ phase: why ? 'lost' : 'won', report });
  }

  async #replay(): Promise<Attempt> {
    const states: State[] = [];
    const { ticks, sampled = [] } = this.#challenge;
    for (const tick of sampled) {
      await this.#figure.seek(tick);
      states.push(this.#figure.state as State);
    }
    await this.#figure.seek(ticks);
    return { scene: this.#figure.scene, summary: this.#figure.summary as Summary, states };
  }

  async #alone(work: () => Promise<void>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await work();
    } finally {
      this.#busy = false;
    }
  }
}
