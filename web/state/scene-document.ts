import { batch, computed, type Signal, signal } from '@preact/signals-core';
import type { Player } from '../engine/player.ts';
import { useSignalsFor } from '../engine/signals.ts';
import { withAnnotations } from '../scene/annotations.ts';
import { editScene, valueAt } from '../scene/edit.ts';
import { withPageWording } from '../scene/page-wording.ts';
import { type Path, parseScene } from '../scene/parse.ts';
import {
  canChangeLive,
  isSame,
  type ManualControl,
  type Playthrough,
  placedBots,
  playthroughOf,
  sceneAt,
} from '../scene/playthrough.ts';
import type { Scene } from '../scene/schema.ts';
import { type Draft, isCode, isRobot, textOf, typedValue, withoutDraft } from './drafts.ts';
import type { Notices } from './notices.ts';
import type { OpenBattle } from './open-battle.ts';
import type { Origin } from './origin.ts';
import { type Direction, type Gesture, UndoHistory } from './undo-history.ts';
import type { ViewState } from './view-state.ts';

interface Contents {
  origin: Origin;
  scene: Scene;
  drafts: readonly Draft[];
}

/** What Undo or Redo goes to. */
interface Step {
  contents: Contents;
  playthrough: Playthrough & { latest: number };
  /** Whether the change did more to the battle than give it new settings from then on. */
  altersBattle: boolean;
  /** The bot that the reader was studying. */
  studied: number;
}

interface Collaborators {
  player: Player;
  notices: Notices;
  view: ViewState;
  /** Whether the reader has only stepped back to look at a neighbour's moment. */
  isVisiting(): boolean;
  /** Another document has taken the place of `before`. */
  onOpen(origin: Origin, before: Origin): void;
}

function contentsOf(origin: Origin): Contents {
  return { origin, scene: sceneAt(origin.playthrough), drafts: origin.drafts ?? [] };
}

/** Names and the game's way of writing angles can be read anew on any tick. */
function onlyRelabels(from: Scene, to: Scene): boolean {
  const bots = to.bots.map((bot, index) => ({ ...bot, name: from.bots[index]?.name }));
  return isSame(editScene({ ...to, bots } as Scene, ['rules'], from.rules), from);
}

/** The battle is never told of such a change, so the annotations in its own scenes may be stale. */
const onlyAnnotates = (from: Scene, to: Scene): boolean =>
  isSame(withAnnotations(from), withAnnotations(to));

/**
 * What the reader has made, and the one way to change it or its battle. Moving through time never
 * changes it, and every change is one step of Undo.
 */
export class SceneDocument implements OpenBattle {
  readonly can = { edit: true, showDecisions: true, showScoreByCategory: true };
  readonly description = 'Your scene';
  /** Where the battle begins again, and whether every edit begins it again. */
  restart = { tick: 0, onEdit: false };
  readonly #history = new UndoHistory<Step>();
  readonly #with: Collaborators;
  readonly #contents: Signal<Contents>;
  readonly #renamed = signal<{ origin: Origin; title: string }>();
  readonly #modified = computed(() => !isSame(this.scene, sceneAt(this.origin.playthrough)));

  constructor(origin: Origin, collaborators: Collaborators) {
    this.#contents = signal(contentsOf(origin));
    this.#with = collaborators;
    useSignalsFor(this, 'restart');
  }

  get scene(): Scene {
    return this.#contents.value.scene;
  }

  /** The battle so far, as it is handed to others: with the newest annotations throughout. */
  get playthrough(): Playthrough {
    const { playthrough } = this.#with.player;
    const annotated = (scene: Scene): Scene => withAnnotations(scene, this.scene.annotations);
    const inputs = playthrough.inputs.map((it) =>
      'scene' in it ? { ...it, scene: annotated(it.scene) } : it,
    );
    return { ...playthrough, scene: annotated(playthrough.scene), inputs };
  }

  get origin(): Origin {
    return this.#contents.value.origin;
  }

  get title(): string {
    const renamed = this.#renamed.value;
    return renamed?.origin === this.origin ? renamed.title : this.origin.title;
  }

  /** It is no edit, and no step of Undo. */
  rename(title: string): void {
    if (title !== this.title) this.#renamed.value = { origin: this.origin, title };
  }

  get drafts(): readonly Draft[] {
    return this.#contents.value.drafts;
  }

  /** Whether the scene is no longer as it was opened. */
  get modified(): boolean {
    return this.#modified.value;
  }

  canGo(direction: Direction): boolean {
    return this.#history.can(direction) || (direction === 'undo' && this.drafts.some(isRobot));
  }

  /** Opens another document, as the reader does: Undo brings this one back. */
  open(origin: Origin): Promise<void> {
    this.#history.push(this.#step(true));
    this.#history.forget('redo');
    return this.#replace(contentsOf(origin), origin.playthrough);
  }

  /** Opens another document, as a page's author does: there is no going back. */
  load(origin: Origin): Promise<void> {
    this.#history.forget('undo');
    this.#history.forget('redo');
    return this.#replace(contentsOf(origin), origin.playthrough);
  }

  /** Goes back to the scene as it was opened. */
  revert(): Promise<void> {
    const { origin } = this;
    const tick = Math.max(origin.playthrough.tick, this.restart.tick);
    this.#history.push(this.#step(true));
    this.#history.forget('redo');
    return this.#replace(contentsOf(origin), { ...origin.playthrough, tick });
  }

  /** Starts the battle again. The scene stays as it is, and so does what Redo would bring. */
  reset(): Promise<void> {
    const { inputs, latest } = this.#with.player.playthrough;
    if (inputs.length > 0 || latest > this.restart.tick) this.#history.push(this.#step(true));
    return this.replay();
  }

  /** Starts the battle again with that scene. It counts as an edit, which `revert` takes back. */
  restartWith(scene: Scene): Promise<void> {
    this.#history.push(this.#step(true));
    this.#history.forget('redo');
    return this.#take({ ...this.#contents.value, scene }, () => this.replay());
  }

  /** Starts the battle again without the reader's asking, as a looping figure does. */
  replay(): Promise<void> {
    return this.#with.player.open(playthroughOf(this.scene, this.restart.tick));
  }

  steer(bot: number, control: ManualControl, gesture: Gesture): void {
    if (this.#with.player.rewound) this.#history.endGesture();
    this.#history.push(this.#step(true), gesture);
    this.#with.player.steer(bot, control);
  }

  /**
   * The scene that each move of a gesture starts from. So whatever one move squeezes or drops
   * comes back when the gesture turns round.
   */
  sceneBefore(gesture: Gesture | undefined): Scene {
    return this.#history.startOf(gesture)?.contents.scene ?? this.scene;
  }

  hold(): void {
    this.#history.hold();
  }

  /** A slider that is let go where it was pressed leaves no step of Undo, and the battle as it was. */
  release(): void {
    const step = this.#history.release(({ contents }) => isSame(contents.scene, this.scene));
    if (step?.altersBattle) void this.#replace(step.contents, step.playthrough);
  }

  edit(scene: Scene, gesture?: Gesture): void {
    const parsed = this.#with.notices.attempt(() => withPageWording(scene, parseScene));
    if (parsed) this.#commit(parsed, gesture);
  }

  /** Changes one setting, in one place or in several. */
  set(paths: readonly Path[], value: unknown, gesture?: Gesture): void {
    const change = (scene: Scene, path: Path): Scene =>
      withPageWording(scene, (it) => editScene(it, path, value));
    const from = this.sceneBefore(gesture);
    const scene = this.#with.notices.attempt(() => paths.reduce(change, from));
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
    const unchanged = text === textOf(valueAt(this.scene, paths[0] ?? []));
    this.#setDrafts(unchanged ? others : [...others, { paths, text }]);
  }

  /** Has the scene take what was typed, as it does when the focus leaves a box. */
  applyDrafts(wanted: (draft: Draft) => boolean = () => true): void {
    for (const draft of this.drafts.filter(wanted))
      this.set(draft.paths, typedValue(draft, this.scene));
  }

  go(direction: Direction): Promise<void> {
    // Java is taken only when it is run, so what has been typed since is the latest step.
    if (direction === 'undo') this.applyDrafts(isRobot);
    const step = this.#history.go(direction, ({ altersBattle }) => this.#step(altersBattle));
    if (!step) return Promise.resolve();
    const { view } = this.#with;
    const studied = this.#studiedAfter(step);
    return batch(() => {
      const arriving = this.#goTo(step);
      view.select(studied);
      return arriving;
    });
  }

  /** The reader stays with their bot, whose number changes if another comes or goes. */
  #studiedAfter({ contents: { origin, scene }, studied }: Step): number {
    const { selected } = this.#with.view;
    if (origin !== this.origin) return studied;
    if (scene.bots.length === this.scene.bots.length) return selected;
    const found = scene.bots.findIndex(({ name }) => name === this.scene.bots[selected]?.name);
    return found < 0 ? studied : found;
  }

  #goTo({ contents, playthrough, altersBattle }: Step): Promise<void> {
    const { tick, latest } = this.#with.player.playthrough;
    if (altersBattle) return this.#replace(contents, playthrough);
    if (onlyAnnotates(this.scene, contents.scene))
      return this.#take(contents, async () => undefined);
    if (latest === playthrough.latest) return this.#replace(contents, { ...playthrough, tick });
    // The battle has played on since, and keeps what it has learned.
    this.#take(contents, () => this.#with.player.editAtEnd(contents.scene));
    return Promise.resolve();
  }

  #commit(scene: Scene, gesture: Gesture | undefined): void {
    const { player } = this.#with;
    const before = this.scene;
    if (isSame(scene, before)) return;
    if (onlyAnnotates(before, scene)) {
      this.#history.push(this.#step(false), gesture);
      this.#history.forget('redo');
      this.#take({ ...this.#contents.value, scene }, () => undefined);
      return;
    }
    const restarts = this.restart.onEdit || !canChangeLive(before, scene);
    const places = !restarts && placedBots(before, scene).length > 0;
    const harmless =
      !restarts && !places && (this.#with.isVisiting() || onlyRelabels(before, scene));
    const cuts = player.rewound && !harmless;
    if (cuts && !restarts) this.#history.endGesture();
    this.#history.push(this.#step(restarts || places || cuts), gesture);
    this.#history.forget('redo');
    this.#take({ ...this.#contents.value, scene }, () => {
      if (restarts) void this.replay();
      else if (harmless) player.editAtEnd(scene);
      else player.edit(scene);
    });
  }

  #step(altersBattle: boolean): Step {
    const { player, view } = this.#with;
    return {
      contents: this.#contents.value,
      playthrough: player.playthrough,
      altersBattle,
      studied: view.selected,
    };
  }

  #replace(contents: Contents, playthrough: Playthrough): Promise<void> {
    return this.#take(contents, () => this.#with.player.open(playthrough));
  }

  /** Nobody hears of a change until the battle has followed it. */
  #take<Result>(contents: Contents, follow: () => Result): Result {
    const { origin } = this;
    return batch(() => {
      this.#contents.value = contents;
      const result = follow();
      this.#with.notices.dismiss();
      if (contents.origin !== origin) this.#with.onOpen(contents.origin, origin);
      return result;
    });
  }

  #setDrafts(drafts: readonly Draft[]): void {
    if (drafts !== this.drafts) this.#contents.value = { ...this.#contents.value, drafts };
  }
}
