import { batch, computed, signal } from '@preact/signals-core';
import type { ShownExample } from '../engine/diagnosis.ts';
import type { EventKind } from '../engine/frame.ts';
import { useSignalsFor } from '../engine/signals.ts';
import type { LinkedView } from '../scene/link.ts';
import { type Preset, usualOverlays } from '../scene/presets.ts';
import type { Role } from '../scripting/script.ts';
import type { Axis } from './cloud-axes.ts';

/** As written in the `view` attribute. */
export const cameras = ['3d', 'top', 'follow'] as const;
export type Camera = (typeof cameras)[number];

/** The overlays that come and go with each tab of the inspector. */
const tabOverlays: Readonly<Record<string, readonly string[]>> = {
  'why-heading': ['probes', 'headings'],
  'why-shot': ['density', 'ghosts'],
  'why-dodge': ['danger', 'dodges'],
};

type Fields = {
  [Key in keyof ViewState as ViewState[Key] extends (...args: never[]) => unknown
    ? never
    : Key]: ViewState[Key];
};
export type ViewChange = Partial<Omit<Fields, 'selected' | 'editedBot' | 'driven' | 'linkedView'>>;

/** How the reader is looking at the battle. None of it is part of the scene. Each field is a signal. */
export class ViewState {
  readonly camera: Camera = '3d';
  readonly overlays: ReadonlySet<string> = new Set(usualOverlays);
  /** An author's choice of overlays outlasts a change of preset. */
  readonly overlaysFixed: boolean = false;
  /** The name of the open inspector tab. */
  readonly inspector: string = '';
  /** Whether each of the workbench's two panels is unfolded. */
  readonly settingsOpen: boolean = true;
  readonly inspectorOpen: boolean = true;
  /** Whether the score by category is unfolded under the totals. */
  readonly scoreOpen: boolean = false;
  readonly fullScreen: boolean = false;
  /** What the timeline's jumps stop at. */
  readonly stops: readonly EventKind[] | undefined = undefined;
  /** Whether the list of shortcuts is open. */
  readonly shortcuts: boolean = false;
  /** Which of `editedBot`'s scripts is open in the editor. */
  readonly editing: Role | undefined = undefined;
  /** The bot whose Java is open, in place of the workbench's panels. */
  readonly writing: number | undefined = undefined;
  /** The name of the open tab under that Java. */
  readonly underCode: string = 'console';
  /** On someone else's page, where the wheel, swipes and arrow keys are not ours. */
  readonly embedded: boolean = true;
  /** How far through the chosen bot's smoothing loop to draw. */
  readonly probesShown: number = Infinity;
  /** The axes of the cloud of records, as far as they have been chosen. */
  readonly axes: readonly Axis[] = [];
  /** Whether the cloud shows just the space round the neighbours. */
  readonly cloudZoomed: boolean = false;
  /** The slider that is being dragged. It keeps its end, so that it can be dragged back there. */
  readonly heldSlider: { id: string; max: number } | undefined = undefined;
  /** The case of a finding that the arena marks. */
  readonly example: ShownExample | undefined = undefined;
  readonly #botCount: () => number;
  readonly #chosen = signal(0);
  readonly #selected = computed(() => Math.min(this.#chosen.value, this.#botCount() - 1));
  readonly #edited = signal<number>();
  #driven = 0;

  constructor(botCount: () => number) {
    this.#botCount = botCount;
    useSignalsFor(this);
  }

  /** The studied bot, whose settings and decisions are on show. Only the reader's choice changes it. */
  get selected(): number {
    return this.#selected.value;
  }

  /** Whose code the editor shows: the studied bot's, unless another's has been opened since. */
  get editedBot(): number {
    return Math.min(this.#edited.value ?? this.selected, this.#botCount() - 1);
  }

  /** The bot that the keys drive: the last that the reader chose or took hold of. */
  get driven(): number {
    return Math.min(this.#driven, this.#botCount() - 1);
  }

  /** What a link carries of it. */
  get linkedView(): LinkedView {
    const { selected, inspector, overlays, camera } = this;
    return { bot: selected, tab: inspector, overlays: [...overlays], view: camera };
  }

  update(change: ViewChange): void {
    batch(() => Object.assign(this, change));
  }

  /** The reader has chosen to study this bot. */
  select(bot: number): void {
    this.grab(bot);
    batch(() => {
      this.#chosen.value = bot;
      this.#edited.value = undefined;
    });
  }

  /** The reader has taken hold of this bot, to move it. The studied bot stays as it is. */
  grab(bot: number): void {
    this.#driven = bot;
  }

  toggleOverlay(name: string): void {
    const overlays = new Set(this.overlays);
    if (!overlays.delete(name)) overlays.add(name);
    this.update({ overlays });
  }

  /** Switches those overlays on, unless an author has chosen which to show. */
  reveal(names: readonly string[]): void {
    if (this.overlaysFixed || names.every((name) => this.overlays.has(name))) return;
    this.update({ overlays: new Set([...this.overlays, ...names]) });
  }

  openTab(inspector: string): void {
    const tabbed = Object.values(tabOverlays).flat();
    const kept = [...this.overlays].filter((name) => !tabbed.includes(name));
    const overlays = new Set([...kept, ...(tabOverlays[inspector] ?? [])]);
    this.update({ inspector, overlays, inspectorOpen: true, example: undefined });
  }

  openCode(bot: number, editing: Role): void {
    this.#edited.value = bot;
    this.update({ editing, writing: undefined, overlays: new Set([...this.overlays, 'drawings']) });
  }

  openRobot(bot: number): void {
    batch(() => {
      this.select(bot);
      this.update({ writing: bot });
    });
  }

  /** Shows what that preset is about, or with none, the usual things. */
  applyPreset(preset: Preset | undefined): void {
    const overlays = this.overlaysFixed
      ? this.overlays
      : new Set(preset?.overlays ?? usualOverlays);
    const inspector = overlays.has('density')
      ? 'why-shot'
      : overlays.has('danger')
        ? 'why-dodge'
        : '';
    this.update({ overlays, inspector, inspectorOpen: this.inspectorOpen || inspector !== '' });
  }

  /** Looks as the sender of a link did. */
  applyLink({ bot, tab, overlays, view }: LinkedView): void {
    const camera = cameras.find((name) => name === view) ?? this.camera;
    this.select(bot);
    this.update({ inspector: tab, overlays: new Set(overlays), camera });
  }
}
