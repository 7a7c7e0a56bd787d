import { signal } from '@preact/signals-core';
import { onChange } from '../engine/signals.ts';
import { parseScene } from '../scene/parse.ts';
import { presets } from '../scene/presets.ts';
import { recordingOf } from '../scene/recording.ts';
import type { Role } from '../scripting/script.ts';
import { isCode } from './drafts.ts';
import { type Origin, presetOrigin } from './origin.ts';
import type { Uses } from './reader-state.ts';
import type { Entry, NewEntry, SceneLibrary, TextStore } from './scene-library.ts';

/** In the tab's own storage: the entry that it last had open, and any preset opened since. */
const tabKeys = { entry: 'tanklab.open.entry', preset: 'tanklab.open.preset' };

/** The entry that a document is saved to. */
interface Binding {
  id: string;
  /** What the entry held when this document last read or wrote it. */
  stored: string;
  /** What the document held then. It may be spelled otherwise, since opening fills in defaults. */
  own: string;
}

const workIn = ({ scene, drafts }: { scene: unknown; drafts: readonly unknown[] }): string =>
  JSON.stringify([scene, drafts]);

/** Saves the document as the reader goes, to an entry of its own, and opens other entries. */
export class MyScenes {
  /** How often the document has been saved. */
  readonly saves = signal(0);
  /** How often its entry had been changed elsewhere, so that it went to a new one. */
  readonly forks = signal(0);
  readonly library: SceneLibrary;
  readonly #state: Uses<'doc' | 'view' | 'notices'>;
  readonly #tab: TextStore;
  readonly #bindings = new WeakMap<Origin, Binding>();

  constructor(state: Uses<'doc' | 'view' | 'notices'>, library: SceneLibrary, tab: TextStore) {
    this.library = library;
    this.#state = state;
    this.#tab = tab;
  }

  /** The entry of the open document. There is none until it has been edited. */
  get current(): Entry | undefined {
    const binding = this.#bindings.get(this.#state.doc.origin);
    return binding && this.library.get(binding.id);
  }

  /** Opens what this tab last showed, or else the newest work, and saves from then on. */
  resume(): void {
    const { doc } = this.#state;
    const preset = presets.find(({ name }) => name === this.#tab.get(tabKeys.preset));
    this.library.migrate();
    const entry = this.library.get(this.#tab.get(tabKeys.entry) ?? '') ?? this.library.entries[0];
    onChange(
      () => [doc.origin, doc.scene, doc.drafts],
      () => this.#follow(),
    );
    if (entry) this.#open(entry, (origin) => doc.load(origin));
    if (preset) void doc[entry ? 'open' : 'load'](presetOrigin(preset, doc.scene.rules));
  }

  open(id: string): void {
    const entry = this.library.get(id);
    const isOpen = entry && this.#bindings.get(this.#state.doc.origin)?.stored === workIn(entry);
    if (!entry || (isOpen && this.current?.id === id)) return;
    this.#open(entry, (origin) => this.#state.doc.open(origin));
  }

  /** Saves the document now, even if it has not been edited. */
  save(): void {
    const { doc, view } = this.#state;
    const { origin, scene } = doc;
    const drafts = doc.drafts.map(({ paths, text }) => ({
      paths: paths.map((it) => [...it]),
      text,
    }));
    const work = { scene, drafts, bot: view.selected, preset: origin.preset?.name };
    const { current } = this;
    const forks = current && workIn(current) !== this.#bindings.get(origin)?.stored;
    const entry: NewEntry = { title: origin.title, ...current, ...work };
    const { id } =
      current && !forks ? this.library.save({ ...entry, id: current.id }) : this.library.add(entry);
    this.#bindings.set(origin, { id, stored: workIn(doc), own: workIn(doc) });
    this.#markOpen();
    if (this.library.isStored(id)) this.saves.value++;
    if (forks) this.forks.value++;
  }

  #follow(): void {
    const { doc } = this.#state;
    const binding = this.#bindings.get(doc.origin);
    const unsaved = binding ? binding.own !== workIn(doc) : doc.modified || doc.drafts.length > 0;
    if (unsaved) this.save();
    else this.#markOpen();
  }

  #markOpen(): void {
    const { origin } = this.#state.doc;
    const binding = this.#bindings.get(origin);
    if (binding) this.#tab.set(tabKeys.entry, binding.id);
    this.#tab.set(tabKeys.preset, (!binding && origin.preset?.name) || '');
  }

  #open(entry: Entry, show: (origin: Origin) => Promise<void>): void {
    const { doc, view, notices } = this.#state;
    const { id, title, drafts, bot } = entry;
    try {
      const scene = parseScene(entry.scene);
      const preset = presets.find(({ name }) => name === entry.preset);
      const origin = { recording: recordingOf(scene), title, preset, bot, drafts };
      this.#bindings.set(origin, { id, stored: workIn(entry), own: workIn({ scene, drafts }) });
      void show(origin);
    } catch (error) {
      notices.refuse(`“${title}” could not be opened. ${(error as Error).message}`);
      return;
    }
    // A box that was left by closing the page counts as left. Half-written code waits to be run.
    doc.applyDrafts((draft) => !isCode(draft));
    const [, coder, role] = doc.drafts[0]?.paths[0] ?? [];
    if (role) view.openCode(Number(coder), role as Role);
  }
}
