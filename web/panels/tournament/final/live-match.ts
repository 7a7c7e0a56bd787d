// One match of the final as it plays. It rests after each round, so that the class can see who won it.
import { effect, untracked } from '@preact/signals-core';
import type { BattleView } from '../../../engine/battle-view.ts';
import type { Player } from '../../../tournaments/entry.ts';
import type { Final } from '../../../tournaments/final.ts';
import { type Battle, sceneOf } from '../../../tournaments/schedule.ts';
import type { BattleOnShow, ShowBattle } from '../battle-on-show.ts';
import { colourOf } from './bracket-view.ts';
import { namePlates } from './name-plates.ts';

/** In milliseconds. */
const rest = 2200;
const boardInterval = 100;

interface Listener {
  showBattle: ShowBattle;
  changed(): void;
  /** By bot. */
  ended(scores: number[]): void;
}

export class LiveMatch {
  readonly title: string;
  readonly battle: Battle;
  readonly shown: BattleOnShow;
  paused = false;
  /** While it rests. Before the first round it is 0, with no winner. */
  resting: { round: number; winner?: Player | undefined } | undefined = { round: 0 };
  /** By bot, once it has ended. */
  scores: number[] | undefined;
  /** Why it cannot be played. */
  failure: string | undefined;
  readonly #listener: Listener;
  readonly #stopWatching: () => void;
  #roundsSeen = 0;
  #isSkipping = false;
  #lastBoard = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(title: string, battle: Battle, final: Final, listener: Listener) {
    this.title = title;
    this.battle = battle;
    this.#listener = listener;
    this.shown = listener.showBattle(sceneOf(battle), {
      controls: 'none',
      overlays: 'none',
      theme: 'dark',
    });
    const { element, arena, state } = this.shown;
    // Nobody may drag a finalist.
    element.inert = true;
    for (const [bot, player] of battle.players.entries()) {
      element.style.setProperty(`--tanklab-bot-${bot + 1}`, colourOf(final, player));
    }
    arena.tool.value = { template: namePlates, clickFloor() {} };
    this.#stopWatching = effect(() => {
      const { session } = state.player;
      // Not in the middle of the player's own change.
      if (session) queueMicrotask(() => untracked(() => this.#follow(session)));
    });
    element.addEventListener('ready', () => this.#restAfter({ round: 0 }), { once: true });
    element.addEventListener('error', () => {
      this.failure = state.player.session
        ? undefined
        : 'The arena could not be loaded. Reload the page.';
      listener.changed();
    });
  }

  set speed(speed: number) {
    this.shown.state.player.speed = speed;
  }

  togglePause(): void {
    this.paused = !this.paused;
    if (!this.resting) this.#play();
  }

  skip(): void {
    this.#isSkipping = true;
    this.paused = false;
    this.speed = Infinity;
    this.#play();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#stopWatching();
    this.scores ??= [];
  }

  #play(): void {
    clearTimeout(this.#timer);
    this.resting = undefined;
    if (this.scores) return;
    this.shown.element[this.paused ? 'pause' : 'play']();
    this.#listener.changed();
  }

  #restAfter(resting: NonNullable<LiveMatch['resting']>): void {
    if (this.#isSkipping || this.scores) return;
    this.resting = resting;
    this.#timer = setTimeout(() => this.#play(), rest);
    this.#listener.changed();
  }

  #follow(session: BattleView): void {
    if (this.scores) return;
    const { tick, end, fault, frame } = session;
    if (fault?.name === 'RobotError') this.failure = fault.message;
    else if (fault || tick === end) {
      // A script that stops cannot play on, and so loses.
      this.scores = frame.bots.map(({ tally }, bot) =>
        bot === fault?.place.bot ? -1 : tally.score,
      );
      this.shown.element.pause();
      this.#listener.ended(this.scores);
    } else if (frame.round > this.#roundsSeen && !this.#isSkipping) {
      // Several ticks may pass in one frame, so it goes back to the last of the round.
      this.#roundsSeen = frame.round;
      const ending = session.findEvent(-1, ['round']);
      void this.shown.state.player.seek(frame.roundStart - 1);
      this.#restAfter({ round: this.#roundsSeen, winner: this.battle.players[ending?.bot ?? -1] });
    } else if (performance.now() - this.#lastBoard < boardInterval) return;
    this.#lastBoard = performance.now();
    this.#listener.changed();
  }
}
