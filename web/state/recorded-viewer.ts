import type { RecordedView } from '../recorded/view.ts';
import { editScene } from '../scene/edit.ts';
import type { Gun } from '../scene/gun.ts';
import { withPageWording } from '../scene/page-wording.ts';
import type { Path } from '../scene/parse.ts';
import type { Scene } from '../scene/schema.ts';
import type { Uses } from './reader-state.ts';
import type { ViewChange } from './view-state.ts';

/** How long a trial may run before the page gets a turn. In milliseconds. */
const workSlice = 12;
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
];

type Needs = Uses<'battle' | 'player' | 'view' | 'shot' | 'notices' | 'changes'>;

/** A recorded battle on show. The reader's own waits, and comes back when this is closed. */
export class RecordedViewer {
  readonly view: RecordedView;
  readonly name: string;
  /** Which the profile counts. Left out, real shots if there are enough of them. */
  waves: Gun['waves'] | undefined;
  readonly #state: Needs;
  readonly #before: { selected: number; playing: boolean; view: ViewChange };
  #chosen = -1;
  #drawn = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(state: Needs, recorded: RecordedView, name: string) {
    const { battle, player, view, shot, notices } = state;
    battle.recorded?.close();
    const { selected, overlays, inspector } = view;
    this.#state = state;
    this.view = recorded;
    this.name = name;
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

  /** Changes the gun on trial, which is no part of the reader's document. */
  set(paths: readonly Path[], value: unknown): void {
    const { notices, changes } = this.#state;
    const change = (scene: Scene, path: Path): Scene =>
      withPageWording(scene, (it) => editScene(it, path, value));
    const scene = notices.attempt(() => paths.reduce(change, this.scene));
    if (!scene) return;
    this.view.edit(scene);
    notices.dismiss();
    changes.send();
  }

  /** Keeps the trials in step with the chosen bot, and at work. */
  update(): void {
    const { selected } = this.#state.view;
    if (this.#chosen !== selected) this.view.choose(selected);
    this.#chosen = selected;
    if (this.view.busy) this.#timer ??= setTimeout(() => this.#work());
  }

  close(): void {
    const { battle, player, view, shot } = this.#state;
    clearTimeout(this.#timer);
    battle.recorded = undefined;
    player.showRecorded(undefined);
    this.view.dispose();
    view.select(this.#before.selected);
    view.update(this.#before.view);
    shot.forget();
    player.playing = this.#before.playing;
  }

  #work(): void {
    this.view.work(workSlice);
    this.#timer = undefined;
    if (this.view.busy && performance.now() - this.#drawn < drawInterval) {
      this.update();
    } else {
      this.#drawn = performance.now();
      this.#state.changes.send();
    }
  }
}
