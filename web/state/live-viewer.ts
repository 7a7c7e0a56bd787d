import { signal } from '@preact/signals-core';
import type { Core } from '../engine/core.ts';
import type { Address } from '../recorded/tank-royale/connection.ts';
import { Watch, type WatchedGame } from '../recorded/tank-royale/watch.ts';
import { RecordedView } from '../recorded/view.ts';
import type { Gun } from '../scene/gun.ts';
import { type LiveGames, RecordedViewer, type ViewerNeeds } from './recorded-viewer.ts';

/** Messages are taken in this often, however fast they come. In milliseconds. */
const interval = 30;
/** Within so many ticks of the newest, the reader counts as watching live. */
const slack = 10;

/** Shows a server's games as they are played. */
export class LiveViewer implements LiveGames {
  readonly watch: Watch;
  /** How often the connection or its games have changed. */
  readonly updates = signal(0);
  readonly closed = signal(false);
  game: WatchedGame | undefined;
  readonly #state: ViewerNeeds;
  readonly #core: Core;
  readonly #gun: Gun;
  readonly #ownNames: readonly string[];
  #viewer: RecordedViewer | undefined;
  #newest: WatchedGame | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    state: ViewerNeeds,
    core: Core,
    address: Address,
    gun: Gun,
    ownNames: readonly string[] = [],
  ) {
    this.#state = state;
    this.#core = core;
    this.#gun = gun;
    this.#ownNames = ownNames;
    this.watch = new Watch(address, () => {
      if (!this.closed.value) this.#timer ??= setTimeout(() => this.#catchUp(), interval);
    });
  }

  get following(): boolean {
    const view = this.#viewer?.view;
    if (!view || this.game !== this.#newest) return false;
    const { playing, speed } = this.#state.player;
    const keepingUp = playing && speed >= 1 && view.latest - view.tick <= slack;
    return keepingUp || (!view.growing && view.tick === view.latest);
  }

  show(game: WatchedGame): void {
    const gun = this.#viewer?.view.gun ?? this.#gun;
    const view = new RecordedView(this.#core, game.battle, gun, game.growing);
    const name = `Game ${game.number}`;
    this.game = game;
    if (this.#viewer) this.#viewer.replace(view, name);
    else
      this.#viewer = new RecordedViewer(this.#state, view, name, {
        live: this,
        ownNames: this.#ownNames,
      });
  }

  follow(): void {
    const { player } = this.#state;
    if (this.#newest && this.game !== this.#newest) this.show(this.#newest);
    const view = this.#viewer?.view;
    view?.seek(view.latest);
    player.speed = Math.max(player.speed, 1);
    player.playing = view?.growing ?? false;
  }

  close(): void {
    this.closed.value = true;
    clearTimeout(this.#timer);
    this.watch.disconnect();
  }

  #catchUp(): void {
    this.#timer = undefined;
    const following = this.following || !this.#viewer;
    const view = this.#viewer?.view;
    view?.catchUp(this.game?.growing ?? false);
    this.#newest = this.watch.games.at(-1);
    // A reader who is studying a moment is not taken away from it.
    if (following && this.game !== this.#newest) this.follow();
    else if (following && view && view.latest - view.tick > slack) view.seek(view.latest - 1);
    this.#state.player.moved();
    this.#viewer?.keepWorking();
    this.updates.value++;
  }
}
