// The left-hand panel: which tournament, how it is played, and who is in it.
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import {
  Check,
  ChevronDown,
  FolderOpen,
  LoaderCircle,
  Plus,
  Trash2,
  TriangleAlert,
  X,
} from 'lucide';
import { limits } from '../../scene/limits.ts';
import type { Entry } from '../../tournaments/entry.ts';
import { reasonInFull } from '../../tournaments/report.ts';
import { formats, tournamentLimits, usualSeeds } from '../../tournaments/settings.ts';
import { fileButton } from '../../ui/taking-files.ts';
import { icon, iconButton, inputOf, menu, menuItem, segmented } from '../../ui/widgets.ts';
import { loadPicker } from '../bot-picker/slot.ts';
import { row } from '../experiments/inputs.ts';
import type { TournamentPage } from './tournament-page.ts';

function titleRow(page: TournamentPage): TemplateResult {
  const act = (action: () => unknown) => () => void page.attempt(action);
  const others = page.storage
    .besides(page.id)
    .map(({ id, title }) => ({ label: title, icon: FolderOpen, run: () => void page.open(id) }));
  const own = [
    { label: 'New tournament', icon: Plus, run: act(() => page.begin()) },
    { label: 'Delete this one', icon: Trash2, run: () => void page.delete() },
  ];
  const isKept = others.length < page.storage.listings.length;
  const items = [...(isKept ? own : []), ...others].map(menuItem);
  const retitle = (event: Event) => page.attempt(() => page.retitle(inputOf(event).value));
  return html`<div class="title-row">
    <input type="text" aria-label="Title" placeholder="New tournament" maxlength=${limits.titleLength}
      .value=${page.title} @change=${retitle} />
    ${items.length > 0 ? menu('My tournaments', icon(ChevronDown), items) : nothing}
  </div>`;
}

/** A whole number from 1 up. One that is refused stays in the box, with the browser's reason. */
export function countBox(
  value: number,
  most: number,
  set: (value: number) => void,
): TemplateResult {
  const changed = (event: Event): void => {
    if (inputOf(event).reportValidity()) set(inputOf(event).valueAsNumber);
  };
  return html`<input type="number" required min="1" max=${most} .value=${String(value)} @change=${changed} />`;
}

function settingsView(page: TournamentPage): TemplateResult {
  const { format, rounds, seeds } = page.tournament.settings;
  const set: TournamentPage['set'] = (changes) => void page.attempt(() => page.set(changes));
  return html`<div class="rules">
    ${segmented('Format', formats, format, (it) => it === format || set({ format: it, seeds: usualSeeds[it] }))}
    ${row(
      'Rounds in a battle',
      countBox(rounds, tournamentLimits.rounds, (it) => set({ rounds: it })),
    )}
    ${row(
      format === 'melee' ? 'Melees' : 'Battles for each pair',
      countBox(seeds, tournamentLimits.seeds, (it) => set({ seeds: it })),
    )}
  </div>`;
}

export function addButtons(page: TournamentPage): TemplateResult {
  const take = (items: (File | FileSystemEntry)[]): void => void page.takeFiles(items);
  const pick = ({ currentTarget }: Event): Promise<void> =>
    page.attempt(async () => {
      const { showBotPicker } = await loadPicker();
      showBotPicker({
        title: 'Add an entry',
        near: currentTarget as Element,
        choose(choices) {
          page.addBots(choices.flatMap(({ bots }) => bots));
          page.host.draw();
        },
      });
    });
  const look = page.tournament.entries.length > 0 ? 'outline' : 'solid';
  return html`<div class="adding">
    ${fileButton('Add files', take, { look })}${fileButton('A folder', take, { folder: true, look: 'outline' })}
    <button class="outline" @click=${pick}>Other bots</button>
  </div>`;
}

function entryRow(page: TournamentPage, entry: Entry): TemplateResult {
  const { name, path, excused } = entry;
  const { forfeits, players } = page.tournament.field;
  const forfeit = forfeits.get(entry);
  const isReady = players.some((it) => it === entry);
  const [shape, word] = forfeit
    ? [TriangleAlert, 'Forfeits']
    : isReady
      ? [Check, 'Ready']
      : [LoaderCircle, 'Compiling'];
  const rename = (event: Event): void => {
    const wanted = inputOf(event).value;
    // A name that is taken up gets a row of its own, and any other is not left in this one.
    inputOf(event).value = name;
    void page.attempt(() => page.rename(entry, wanted));
  };
  const remove = {
    label: `Remove ${name}`,
    icon: X,
    run: () => void page.attempt(() => page.remove(entry)),
  };
  const excuse = (event: Event) => page.attempt(() => page.excuse(entry, inputOf(event).checked));
  return html`<li class=${forfeit ? 'forfeits' : ''}>
    <input type="text" aria-label="Name" title=${path || nothing} maxlength=${limits.nameLength}
      spellcheck="false" .value=${name} @change=${rename} />
    <span class="state">${icon(shape)}${word}</span>${iconButton(remove)}
    ${forfeit ? html`<p class="aside">${reasonInFull(forfeit, name)}</p>` : nothing}
    ${
      forfeit?.excusable || excused
        ? html`<label class="aside"><input type="checkbox" .checked=${live(!!excused)} @change=${excuse} />
            Let it play in spite of errors</label>`
        : nothing
    }
  </li>`;
}

export function entriesView(page: TournamentPage): TemplateResult {
  const { entries } = page.tournament;
  const rows = repeat(
    entries,
    ({ name }) => name,
    (entry) => entryRow(page, entry),
  );
  const list = html`<div class="heading"><h2>Entries <span class="aside">${entries.length}</span></h2></div>
    ${addButtons(page)}<ul class="entries">${rows}</ul>`;
  return html`<section class="set-up" aria-label="Set-up">
    ${titleRow(page)}${settingsView(page)}${entries.length > 0 ? list : nothing}
  </section>`;
}
