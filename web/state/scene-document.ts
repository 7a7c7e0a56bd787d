import type { Player } from '../engine/player.ts';
import { editScene, valueAt } from '../scene/edit.ts';
import { withPageWording } from '../scene/page-wording.ts';
import { type Path, parseScene } from '../scene/parse.ts';
import {
  canChangeLive,
  isSame,
  type ManualControl,
  placedBots,
  type Recording,
  recordingOf,
  sceneAt,
} from '../scene/recording.ts';
import type { Scene } from '../scene/schema.ts';
import { type Draft, isCode, typedValue, withoutDraft } from './drafts.ts';
import type { Notices } from './notices.ts';
import type { Origin } from './origin.ts';
import { Signal } from './signal.ts';
import { type Direction, type Gesture, UndoHistory } from './undo-history.ts';

interface Contents {
  origin: Origin;
  scene: Scene;
  drafts: readonly Draft[];
}

/** What Undo or Redo goes to. */
interface Step {
  contents: Contents;
  recording: Recording & { latest: number };
  /** Whether the change did more to the battle than give it new settings from then on. */
  altersBattle: boolean;
}

interface Collaborators {
  player: Player;
  notices: Notices;
  /** Whether the reader has only stepped back to look at a neighbour's moment. */
  isVisiting(): boolean;
}

function contentsOf(origin: Origin): Contents {
  return { origin, scene: sceneAt(origin.recording), drafts: origin.drafts ?? [] };
}

/** Names and the game's way of writing angles can be read anew on any tick. */
function onlyRelabels(from: Scene, to: Scene): boolean {
  const bots = to.bots.map((bot, index) => ({ ...bot, name: from.bots[index]?.name }));
  return isSame(editScene({ ...to, bots } as Scene, ['rules'], from.rules), from);
}

/**
 * What the reader has made, and the one way to change it or its battle. Moving through time never
 * changes it, and every change is one step of Undo.
 */
export class SceneDocument {
  /** Another document has been opened. */
  readonly opened = new Signal();
  /** The scene is another than it was. */
  readonly edited = new Signal();
  /** Anything in the document has changed, a draft included. */
  readonly changed = new Signal();
  /** Where the battle begins again, and whether every edit begins it again. */
  restart = { tick: 0, onEdit: false };
  readonly #history = new UndoHistory<Step>();
  readonly #player: Player;
  readonly #notices: Notices;
  readonly #isVisiting: () => boolean;
  #contents: Contents;

  constructor(origin: Origin, { player, notices, isVisiting }: Collaborators) {
    this.#contents = contentsOf(origin);
    this.#player = player;
    this.#notices = notices;
    this.#isVisiting = isVisiting;
  }

  get scene(): Scene {
    return this.#contents.scene;
  }

  get origin(): Origin {
    return this.#contents.origin;
  }

  get drafts(): readonly Draft[] {
    return this.#contents.drafts;
  }

  /** Whether the scene is no longer as it was opened. */
  get modified(): boolean {
    return !isSame(this.scene, sceneAt(this.origin.recording));
  }

  can(direction: Direction): boolean {
    return this.#history.can(direction);
  }

  /** Opens another document, as the reader does: Undo brings this one back. */
  open(origin: Origin): Promise<void> {
    this.#history.record(this.#step(true));
    this.#history.forget('redo');
    return this.#replace(contentsOf(origin), origin.recording);
  }

  /** Opens another document, as a page's author does: there is no going back. */
  load(origin: Origin): Promise<void> {
    this.#history.forget('undo');
    this.#history.forget('redo');
    return this.#replace(contentsOf(origin), origin.recording);
  }

  /** Goes back to the scene as it was opened. */
  revert(): Promise<void> {
    const { origin } = this;
    const tick = Math.max(origin.recording.tick, this.restart.tick);
    this.#history.record(this.#step(true));
    this.#history.forget('redo');
    return this.#replace(contentsOf(origin), { ...origin.recording, tick });
  }

  /** Starts the battle again. The scene stays as it is, and so does what Redo would bring. */
  reset(): Promise<void> {
    const { inputs, latest } = this.#player.recording;
    if (inputs.length > 0 || latest > this.restart.tick) this.#history.record(this.#step(true));
    return this.replay();
  }

  /** Starts the battle again without the reader's asking, as a looping figure does. */
  replay(): Promise<void> {
    return this.#player.open(recordingOf(this.scene, this.restart.tick));
  }

  steer(bot: number, control: ManualControl, gesture: Gesture): void {
    if (this.#player.rewound) this.#history.endGesture();
    this.#history.record(this.#step(true), gesture);
    this.#player.steer(bot, control);
  }

  edit(scene: Scene, gesture?: Gesture): void {
    const parsed = this.#notices.attempt(() => withPageWording(scene, parseScene));
    if (parsed) this.#commit(parsed, gesture);
  }

  /** Changes one setting, in one place or in several. */
  set(paths: readonly Path[], value: unknown, gesture?: Gesture): void {
    const change = (scene: Scene, path: Path): Scene =>
      withPageWording(scene, (it) => editScene(it, path, value));
    const scene = this.#notices.attempt(() => paths.reduce(change, this.scene));
    // A box goes back to its value when it is refused, but code is too dear to throw away.
    if (scene || !isCode({ paths })) this.#setDrafts(withoutDraft(this.drafts, paths));
    if (scene) this.#commit(scene, gesture);
  }

  /** The text that is being typed for that setting, if it is not yet the setting's value. */
  draftOf(paths: readonly Path[]): string | undefined {
    return this.drafts.find((draft) => isSame(draft.paths, paths))?.text;
  }

  type(paths: readonly Path[], text: string): void {
    const others = withoutDraft(this.drafts, paths);
    const unchanged = text === String(valueAt(this.scene, paths[0] ?? []));
    this.#setDrafts(unchanged ? others : [...others, { paths, text }]);
  }

  /** Has the scene take what was typed, as it does when the focus leaves a box. */
  applyDrafts(wanted: (draft: Draft) => boolean = () => true): void {
    for (const draft of this.drafts.filter(wanted))
      this.set(draft.paths, typedValue(draft, this.scene));
  }

  go(direction: Direction): Promise<void> {
    const step = this.#history.go(direction, ({ altersBattle }) => this.#step(altersBattle));
    if (!step) return Promise.resolve();
    const { contents, recording, altersBattle } = step;
    const { tick, latest } = this.#player.recording;
    if (altersBattle) return this.#replace(contents, recording);
    if (latest === recording.latest) return this.#replace(contents, { ...recording, tick });
    // The battle has played on since, and keeps what it has learned.
    this.#take(contents, () => this.#player.editAtEnd(contents.scene));
    return Promise.resolve();
  }

  #commit(scene: Scene, gesture: Gesture | undefined): void {
    const player = this.#player;
    const before = this.scene;
    if (isSame(scene, before)) return;
    const restarts = this.restart.onEdit || !canChangeLive(before, scene);
    const places = !restarts && placedBots(before, scene).length > 0;
    const harmless = !restarts && !places && (this.#isVisiting() || onlyRelabels(before, scene));
    const cuts = player.rewound && !harmless;
    if (cuts && !restarts) this.#history.endGesture();
    this.#history.record(this.#step(restarts || places || cuts), gesture);
    this.#history.forget('redo');
    this.#take({ ...this.#contents, scene }, () => {
      if (restarts) void this.replay();
      else if (harmless) player.editAtEnd(scene);
      else player.edit(scene);
    });
  }

  #step(altersBattle: boolean): Step {
    return { contents: this.#contents, recording: this.#player.recording, altersBattle };
  }

  #replace(contents: Contents, recording: Recording): Promise<void> {
    return this.#take(contents, () => this.#player.open(recording));
  }

  /** Nobody hears of a change until the battle has followed it. */
  #take<Result>(contents: Contents, follow: () => Result): Result {
    const before = this.#contents;
    this.#contents = contents;
    const result = follow();
    this.#notices.dismiss();
    if (contents.origin !== before.origin) this.opened.send();
    if (contents.scene !== before.scene) this.edited.send();
    this.changed.send();
    return result;
  }

  #setDrafts(drafts: readonly Draft[]): void {
    if (drafts === this.drafts) return;
    this.#contents = { ...this.#contents, drafts };
    this.changed.send();
  }
}
