import type { Player } from '../engine/player.ts';
import { ignoreAbort, runInSlices } from '../engine/slices.ts';
import type { Watch, WatchedGame } from '../recorded/tank-royale/watch.ts';
import type { RecordedView } from '../recorded/view.ts';
import { editScene } from '../scene/edit.ts';
import type { Gun } from '../scene/gun.ts';
import { withPageWording } from '../scene/page-wording.ts';
import type { Path } from '../scene/parse.ts';
import { isSame } from '../scene/recording.ts';
import type { Scene } from '../scene/schema.ts';
import type { Notices } from './notices.ts';
import type { Signal } from './signal.ts';
import type { ViewChange, ViewState } from './view-state.ts';

/** Drawing after every slice would take longer than the work. In milliseconds. */
const drawInterval = 200;

/** These show a bot's steering, which a record does not hold. */
const hidden = [
  'compass',
  'safe',
  'destinations',
  'headings',
  'probes',
  'turning',
  'braking',
  'prediction',
  // These come back with their tab.
  'density',
  'ghosts',
  'danger',
  'dodges',
];

/** The parts of a reader's state that it uses. */
export interface ViewerNeeds {
  battle: { recorded: RecordedViewer | undefined };
  player: Player;
  view: ViewState;
  shot: { forget(): void };
  notices: Notices;
  changes: Signal;
}

/** A server's games, of which one is on show. */
export interface LiveGames {
  readonly watch: Watch;
  /** Absent until a game has begun. */
  readonly game: WatchedGame | undefined;
  /** Whether the newest tick of the newest game is on show, or very nearly. */
  readonly following: boolean;
  show(game: WatchedGame): void;
  /** Goes to the newest tick, and plays on from there. */
  follow(): void;
  close(): void;
}

/** A recorded battle on show. The reader's own waits, and comes back when this is closed. */
export class RecordedViewer {
  view: RecordedView;
  name: string;
  /** Present if the battle comes from a server. */
  readonly live: LiveGames | undefined;
  /** Which the profile counts. Left out, real shots if there are enough of them. */
  waves: Gun['waves'] | undefined;
  readonly #state: ViewerNeeds;
  readonly #before: { selected: number; playing: boolean; view: ViewChange };
  #chosen = -1;
  #working: AbortController | undefined;

  constructor(state: ViewerNeeds, recorded: RecordedView, name: string, live?: LiveGames) {
    const { battle, player, view, shot, notices } = state;
    battle.recorded?.close();
    const { selected, overlays, inspector } = view;
    this.#state = state;
    this.view = recorded;
    this.name = name;
    this.live = live;
    this.#before = { selected, playing: player.playing, view: { overlays, inspector } };
    const kept = [...overlays].filter((overlay) => !hidden.includes(overlay));
    player.showRecorded(recorded);
    battle.recorded = this;
    view.select(0);
    view.update({
      settingsOpen: true,
      overlays: new Set([...kept, 'trails', 'waves', 'aim', 'wall-hits']),
      inspector: '',
    });
    notices.dismiss();
    shot.forget();
  }

  /** Whether the gun on trial has been through the whole battle. */
  get ready(): boolean {
    return !this.view.busy;
  }

  get scene(): Scene {
    return this.view.scene;
  }

  /** Shows another battle, and in it the bot of the same name. */
  replace(recorded: RecordedView, name: string): void {
    const { player, view, shot, changes } = this.#state;
    const chosen = this.scene.bots[view.selected]?.name;
    this.#release();
    this.view = recorded;
    this.name = name;
    player.showRecorded(recorded);
    view.select(
      Math.max(
        0,
        this.scene.bots.findIndex((bot) => bot.name === chosen),
      ),
    );
    shot.forget();
    changes.send();
  }

  /** Changes the gun on trial, which is no part of the reader's document. */
  set(paths: readonly Path[], value: unknown): void {
    const { notices, changes } = this.#state;
    const change = (scene: Scene, path: Path): Scene =>
      withPageWording(scene, (it) => editScene(it, path, value));
    const scene = notices.attempt(() => paths.reduce(change, this.scene));
    if (!scene) return;
    const changed = scene.bots.find(({ gun }) => !isSame(gun, this.view.gun));
    if (changed) this.view.gun = changed.gun;
    notices.dismiss();
    changes.send();
  }

  /** Keeps the trials in step with the chosen bot, and at work. */
  update(): void {
    const { selected } = this.#state.view;
    if (this.#chosen !== selected) this.view.choose(selected);
    this.#chosen = selected;
    if (this.view.busy && !this.#working) this.#work().catch(ignoreAbort);
  }

  close(): void {
    const { battle, player, view, shot } = this.#state;
    this.live?.close();
    battle.recorded = undefined;
    player.showRecorded(undefined);
    this.#release();
    view.select(this.#before.selected);
    view.update(this.#before.view);
    shot.forget();
    player.playing = this.#before.playing;
  }

  #release(): void {
    this.#working?.abort();
    this.#working = undefined;
    this.#chosen = -1;
    this.view.dispose();
  }

  async #work(): Promise<void> {
    const { changes } = this.#state;
    let drawn = performance.now();
    const onPause = (): void => {
      if (performance.now() - drawn < drawInterval) return;
      drawn = performance.now();
      changes.send();
    };
    this.#working = new AbortController();
    const { signal } = this.#working;
    await runInSlices(this.view.work(), { signal, onPause });
    signal.throwIfAborted();
    this.#working = undefined;
    changes.send();
  }
}
