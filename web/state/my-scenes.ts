import { signal } from '@preact/signals-core';
import { onChange } from '../engine/signals.ts';
import { parseScene } from '../scene/parse.ts';
import { isSame, playthroughOf } from '../scene/playthrough.ts';
import { presets } from '../scene/presets.ts';
import type { Scene } from '../scene/schema.ts';
import type { Role } from '../scripting/script.ts';
import { isCode } from './drafts.ts';
import { earlierCodeOf } from './earlier-java.ts';
import { type Origin, presetOrigin, presetScene, stemOf } from './origin.ts';
import type { Uses } from './reader-state.ts';
import {
  type Entry,
  type NewEntry,
  type SceneLibrary,
  type TextStore,
  workIn,
} from './scene-library.ts';

/** In the tab's own storage: the entry that it last had open, and any preset opened since. */
const tabKeys = { entry: 'tanklab.open.entry', preset: 'tanklab.open.preset' };

/** The entry that a document is saved to. */
interface Binding {
  id: string;
  /** What the entry held when this document last read or wrote it. */
  stored: string;
  /** What the document held then. It may be spelled otherwise, since opening fills in defaults. */
  own: string;
  /** Its title, if it was made only because the document had been edited. */
  automatic?: string | undefined;
}

/** Saves the document as the reader goes, to an entry of its own, and opens other entries. */
export class MyScenes {
  /** How often the document has been saved. */
  readonly saves = signal(0);
  /** How often its entry had been changed elsewhere, so that it went to a new one. */
  readonly forks = signal(0);
  /** How often it has come back to how it was opened, so that its entry was taken away. */
  readonly discards = signal(0);
  readonly library: SceneLibrary;
  readonly #state: Uses<'doc' | 'view' | 'notices'>;
  readonly #tab: TextStore;
  readonly #bindings = new WeakMap<Origin, Binding>();
  /** For a stored copy of a preset, the preset's own scene. Back at that, it needs no entry. */
  readonly #unedited = new WeakMap<Origin, Scene>();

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
      () => [doc.origin, doc.scene, doc.drafts, earlierCodeOf(doc.origin).kept.value],
      () => this.#follow(),
    );
    if (entry) this.#open(entry, (origin) => doc.load(origin));
    if (preset) void doc[entry ? 'open' : 'load'](presetOrigin(preset, doc.scene.rules));
  }

  /** Opens it from its start, even if it is open already, as a file that has been chosen. */
  openAfresh(entry: Entry): void {
    this.#open(entry, (origin) => this.#state.doc.open(origin));
  }

  open(id: string): void {
    const entry = this.library.get(id);
    const isOpen = entry && this.#bindings.get(this.#state.doc.origin)?.stored === workIn(entry);
    if (!entry || (isOpen && this.current?.id === id)) return;
    this.#open(entry, (origin) => this.#state.doc.open(origin));
  }

  rename(entry: Entry, title: string): void {
    this.library.put({ ...entry, title });
    this.#markOpen();
  }

  /** Saves the document now, even if it has not been edited. */
  save({ automatic = false } = {}): void {
    const { doc, view } = this.#state;
    const { origin, scene } = doc;
    const drafts = doc.drafts.map(({ paths, text }) => ({
      paths: paths.map((it) => [...it]),
      text,
    }));
    const { versions } = this.#work;
    const work = { scene, drafts, versions, bot: view.selected, preset: origin.preset?.name };
    const { current } = this;
    const binding = this.#bindings.get(origin);
    const forks = current && workIn(current) !== binding?.stored;
    const entry: NewEntry = { title: origin.title, ...current, ...work };
    const { id, title } =
      current && !forks ? this.library.save({ ...entry, id: current.id }) : this.library.add(entry);
    const next: Binding = { id, stored: workIn(work), own: workIn(work) };
    next.automatic = automatic && !binding ? title : binding?.automatic;
    this.#bindings.set(origin, next);
    this.#markOpen();
    if (this.library.isStored(id)) this.saves.value++;
    if (forks) this.forks.value++;
  }

  get #work(): Parameters<typeof workIn>[0] & Pick<Entry, 'versions'> {
    const { scene, drafts, origin } = this.#state.doc;
    const kept = earlierCodeOf(origin).kept.value;
    return { scene, drafts, versions: kept.length > 0 ? kept : undefined };
  }

  #follow(): void {
    const { doc } = this.#state;
    const binding = this.#bindings.get(doc.origin);
    const unedited = this.#unedited.get(doc.origin);
    const modified = unedited ? !isSame(doc.scene, unedited) : doc.modified;
    const edited = modified || doc.drafts.length > 0 || this.#work.versions !== undefined;
    if (binding && !edited && this.#isMereCopy(binding)) this.#discard(binding);
    else if (binding ? binding.own !== workIn(this.#work) : edited) this.save({ automatic: true });
    this.#markOpen();
  }

  /** Whether nobody has named its entry, or changed it in another tab. */
  #isMereCopy({ automatic, stored }: Binding): boolean {
    const { current } = this;
    return current !== undefined && current.title === automatic && workIn(current) === stored;
  }

  #discard({ id }: Binding): void {
    this.library.remove(id);
    this.#bindings.delete(this.#state.doc.origin);
    this.discards.value++;
  }

  #markOpen(): void {
    const { doc } = this.#state;
    const { origin } = doc;
    const binding = this.#bindings.get(origin);
    doc.rename(this.current?.title ?? origin.title);
    if (binding) this.#tab.set(tabKeys.entry, binding.id);
    this.#tab.set(tabKeys.preset, (!binding && origin.preset?.name) || '');
  }

  #open(entry: Entry, show: (origin: Origin) => Promise<void>): void {
    const { doc, view, notices } = this.#state;
    const { id, title, drafts, bot, versions = [] } = entry;
    try {
      const scene = parseScene(entry.scene);
      const preset = presets.find(({ name }) => name === entry.preset);
      const origin = { playthrough: playthroughOf(scene), title, preset, bot, drafts };
      const binding: Binding = {
        id,
        stored: workIn(entry),
        own: workIn({ scene, drafts, versions }),
      };
      earlierCodeOf(origin).kept.value = versions;
      const unedited = preset?.title === stemOf(title) ? presetScene(preset) : undefined;
      if (unedited && !isSame(scene, unedited)) {
        this.#unedited.set(origin, unedited);
        binding.automatic = title;
      }
      this.#bindings.set(origin, binding);
      void show(origin);
    } catch (error) {
      notices.refuse(`“${title}” could not be opened. ${(error as Error).message}`);
      return;
    }
    // A box that was left by closing the page counts as left. Half-written code waits to be run.
    doc.applyDrafts((draft) => !isCode(draft));
    const [, coder, role] = doc.drafts[0]?.paths[0] ?? [];
    if (role === 'robot') view.select(Number(coder));
    else if (role) view.openCode(Number(coder), role as Role);
  }
}
