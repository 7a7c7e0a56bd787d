import type { Desk } from '../arena/desk.ts';
import { withinArena } from '../arena/input/scene-edits.ts';
import { shooterOf } from '../arena/input/shot-picking.ts';
import type { Overlay } from '../arena/overlays/overlay.ts';
import type { View } from '../arena/render/viewpoint.ts';
import type { EventKind, Frame } from '../engine/frame.ts';
import { Player } from '../engine/player.ts';
import { editScene } from '../scene/edit.ts';
import { halfBot } from '../scene/limits.ts';
import type { Outlook } from '../scene/link.ts';
import { type Path, parseScene } from '../scene/parse.ts';
import { type Preset, presets, usualOverlays } from '../scene/presets.ts';
import { canChangeLive, isSame, type Recording } from '../scene/recording.ts';
import type { Scene } from '../scene/schema.ts';
import type { Role } from '../scripting/script.ts';
import type { Axis } from './axes.ts';
import { History } from './history.ts';
import type { Inspector } from './inspector.ts';

/** What undoing a change goes back to. */
interface Checkpoint {
  scene: Scene;
  preset: Preset | undefined;
  /** Kept if the change started the battle again, so that undoing it brings that battle back. */
  recording: Recording | undefined;
}

/** The choices that are the reader's own, and no part of the scene. */
export interface Viewing {
  view: View;
  overlays: ReadonlySet<string>;
  /** The name of the open inspector tab. */
  inspector: string;
  /** What the timeline's jumps stop at. */
  stops: readonly EventKind[] | undefined;
  /** Why the last thing that the reader tried was refused. */
  notice: Error | undefined;
  /** Whether the list of shortcuts is open. */
  shortcuts: boolean;
  /** Which of the chosen bot's scripts is open in the editor. */
  editing: Role | undefined;
  guest: boolean;
  probesShown: number;
  shot: Desk['shot'];
  /** The axes of the cloud of records, as far as they have been chosen. */
  axes: readonly Axis[];
}

/** A recorded battle that is on show in place of the reader's own. */
export interface Studying extends Pick<Overlay, 'draw'> {
  /** Takes the place of the tab that explains steering. */
  readonly inspector: Inspector;
  /** Whether the gun on trial has been through the whole battle. */
  readonly ready: boolean;
  /** Takes the place of the settings. */
  panel(): unknown;
  /** Called on every change, before anything is drawn. */
  update(): void;
  close(): void;
}

/** `change`: anything at all. `scene`: another scene was opened, or this one edited. */
type Signal = 'change' | 'scene' | 'refusal';

/** The overlays that come and go with each tab of the inspector. */
const tabOverlays: Readonly<Record<string, readonly string[]>> = {
  'why-heading': ['probes', 'headings'],
  'why-shot': ['density', 'ghosts'],
};

export const fresh = (scene: Scene): Recording => ({ scene, inputs: [], tick: 0 });

/** All that the arena and the panels show, and every way that they may change it. */
export class Lab implements Desk, Viewing {
  readonly player = new Player(() => this.#signal('change'));
  readonly history = new History<Checkpoint>();
  view: View = '3d';
  overlays: ReadonlySet<string> = new Set(usualOverlays);
  /** An author's choice of overlays outlasts a change of preset. */
  overlaysFixed = false;
  inspector = '';
  stops: readonly EventKind[] | undefined;
  notice: Error | undefined;
  shortcuts = false;
  editing: Role | undefined;
  guest = true;
  probesShown = Infinity;
  shot: Desk['shot'];
  axes: readonly Axis[] = [];
  /** Where a reset goes back to. */
  firstTick = 0;
  /** Whether an edit starts the battle again, so that all on show follows from the new scene. */
  reruns = false;
  /** The preset that the scene began as. */
  preset: Preset | undefined;
  study: Studying | undefined;
  readonly #listeners: [Signal, () => void][] = [];
  /** What to open when the core is loaded. */
  #waiting = fresh(parseScene(presets[0].scene));
  #started = false;
  #selected = 0;

  get scene(): Scene {
    return this.player.session?.scene ?? this.#waiting.scene;
  }

  /** Absent until the core has loaded. */
  get frame(): Frame | undefined {
    return this.player.session?.frame;
  }

  get recording(): Recording {
    return this.player.session?.recording ?? this.#waiting;
  }

  /** The bot whose settings and decisions are on show. */
  get selected(): number {
    return Math.min(this.#selected, this.scene.bots.length - 1);
  }

  get outlook(): Outlook {
    return { bot: this.selected, tab: this.inspector, overlays: [...this.overlays] };
  }

  set outlook({ bot, tab, overlays }: Outlook) {
    this.#selected = bot;
    this.show({ inspector: tab, overlays: new Set(overlays) });
  }

  on(signal: Signal, listener: () => void): void {
    this.#listeners.push([signal, listener]);
  }

  select(bot: number): void {
    this.#selected = bot;
    this.#signal('change');
  }

  /** Changes how things are shown. With nothing to change, it just has them drawn again. */
  show(viewing: Partial<Viewing> = {}): void {
    Object.assign(this, viewing);
    this.#signal('change');
  }

  /** Opens a tab of the inspector. */
  inspect(inspector: string): void {
    const tabbed = Object.values(tabOverlays).flat();
    const kept = [...this.overlays].filter((name) => !tabbed.includes(name));
    const overlays = new Set([...kept, ...(tabOverlays[inspector] ?? [])]);
    this.show({ inspector, overlays, shot: undefined });
  }

  pickShot(bot: number, fireTick: number): void {
    if (shooterOf(this) !== bot || this.inspector !== 'why-shot') this.#selected = bot;
    // A figure's overlays are its author's choice.
    if (!this.guest && this.inspector !== 'why-shot') this.inspect('why-shot');
    this.show({ inspector: 'why-shot', shot: { bot, fireTick } });
  }

  openCode(bot: number, editing: Role): void {
    this.#selected = bot;
    this.show({ editing, overlays: new Set([...this.overlays, 'drawings']) });
  }

  /** Tells the reader why something could not be done. */
  refuse(error: unknown): void {
    this.show({ notice: error instanceof Error ? error : new Error(String(error)) });
    this.#signal('refusal');
  }

  /** Loads the core, and opens the scene that was waiting for it. */
  async start(): Promise<void> {
    this.#started = true;
    // A scene that is loaded meanwhile calls this opening off.
    while (this.#started && !this.player.session) await this.player.open(this.#waiting);
  }

  /** Frees the battle. `start` brings it back. */
  stop(): void {
    this.study?.close();
    this.#waiting = this.recording;
    this.#started = false;
    this.player.dispose();
  }

  /** Replaces the battle, and cannot be undone. */
  async load(recording: Recording, preset?: Preset): Promise<void> {
    this.study?.close();
    this.#waiting = recording;
    if (preset && !this.overlaysFixed) this.overlays = new Set(preset.overlays);
    if (!preset && this.preset && !this.overlaysFixed) this.overlays = new Set(usualOverlays);
    if (preset || this.preset) this.inspector = this.overlays.has('density') ? 'why-shot' : '';
    this.preset = preset;
    this.shot = undefined;
    this.notice = undefined;
    if (!this.player.session) this.player.stopSeeking();
    const opening = this.player.session && this.player.open(recording);
    this.#signal('change');
    await opening;
    this.#signal('scene');
  }

  /** Replaces the battle, as the reader does. */
  open(recording: Recording, preset?: Preset): Promise<void> {
    this.study?.close();
    this.history.record(() => this.#checkpoint(true));
    this.#selected = 0;
    this.firstTick = 0;
    return this.load(recording, preset);
  }

  reset(): void {
    this.shot = undefined;
    if (this.player.session) void this.player.open({ ...fresh(this.scene), tick: this.firstTick });
  }

  edit(scene: Scene, gesture?: unknown): void {
    this.#attempt(() => parseScene(scene), gesture);
  }

  /** Changes one setting, in one place or in several. */
  set(paths: readonly Path[], value: unknown, gesture?: unknown): void {
    const change = (scene: Scene, path: Path): Scene =>
      editScene(path[0] === 'arena' ? fitted(scene, path, value) : scene, path, value);
    this.#attempt(() => paths.reduce(change, this.scene), gesture);
    const [, bot, role, key] = paths[0] ?? [];
    if (key === 'type' && value === 'script') this.openCode(Number(bot), role as Role);
  }

  /** Undoes or redoes. */
  travel(way: 'undo' | 'redo'): void {
    if (this.study) return;
    const target = this.history.go(way, ({ recording }) => this.#checkpoint(Boolean(recording)));
    if (target?.recording) void this.load(target.recording, target.preset);
    else if (target) this.#apply(target.scene);
  }

  #attempt(change: () => Scene, gesture: unknown): void {
    let scene: Scene;
    try {
      scene = change();
    } catch (error) {
      this.refuse(error);
      return;
    }
    if (isSame(scene, this.scene)) return;
    if (this.study) {
      // Only the gun on trial changes, and it is no part of the reader's work.
      this.notice = undefined;
      this.player.edit(scene);
      return;
    }
    this.history.record(() => this.#checkpoint(!canChangeLive(this.scene, scene)), gesture);
    this.#apply(scene);
  }

  #apply(scene: Scene): void {
    this.notice = undefined;
    if (this.player.session) {
      if (this.reruns) void this.player.open({ ...fresh(scene), tick: this.firstTick });
      else this.player.edit(scene);
      this.#signal('scene');
    } else {
      void this.load(fresh(scene), this.preset);
    }
  }

  #checkpoint(whole: boolean): Checkpoint {
    return {
      scene: this.scene,
      preset: this.preset,
      recording: whole ? this.recording : undefined,
    };
  }

  #signal(signal: Signal): void {
    this.study?.update();
    for (const [wanted, listener] of this.#listeners) if (wanted === signal) listener();
  }
}

/** Brings the bots' starts inside an arena that is about to shrink. */
function fitted(scene: Scene, [, side = '']: Path, size: unknown): Scene {
  const arena = { ...scene.arena, [side]: Number(size) || Infinity };
  const bots = scene.bots.map(({ start, ...bot }) =>
    start ? { ...bot, start: { ...start, ...withinArena(start, arena, halfBot) } } : bot,
  );
  return { ...scene, bots };
}
