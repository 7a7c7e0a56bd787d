// What the code panel's parts share: the reader's choices, and a few controls.
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Copy } from 'lucide';
import type { Note, SourceFile } from '../../export/files.ts';
import type { NavigatorForm } from '../../export/navigator.ts';
import type { RoyaleForm } from '../../export/tank-royale.ts';
import type { Uses } from '../../state/reader-state.ts';
import { icon, inputOf } from '../../ui/widgets.ts';
import { botDot } from '../bot-dot.ts';
import { listing } from './listing.ts';

export interface Choices {
  kind?: 'code' | 'robot';
  form?: NavigatorForm;
  /** Which whole bot. */
  target?: 'classic' | RoyaleForm;
  /** As typed, so it may be empty or wrong. */
  packageName?: string;
  author?: string;
  version?: string;
  /** A jar is being made. */
  packing?: boolean;
  /** How the last jar is getting on. Anything else that changes clears it. */
  jarNews?: { text: string; isProblem?: boolean } | undefined;
  /** The name of the whole bot's file that is on show. */
  fileName?: string;
  /** What the last press of Copy came to. Anything else that changes clears it. */
  copied?: string | undefined;
}

export interface CodeView {
  state: Uses<'doc' | 'view'>;
  host: HTMLElement;
  choices: Choices;
  choose(choices: Choices): void;
}

export function picker<Value extends string>(
  label: string,
  options: Readonly<Record<Value, string>>,
  chosen: Value,
  pick: (value: Value) => void,
): TemplateResult {
  const items = (Object.keys(options) as Value[]).map(
    (it) => html`<option value=${it} .selected=${live(it === chosen)}>${options[it]}</option>`,
  );
  const change = (event: Event): void => pick(inputOf(event).value as Value);
  return html`<select aria-label=${label} @change=${change}>${items}</select>`;
}

function copyButton({ host, choices, choose }: CodeView, { text }: SourceFile): TemplateResult {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      choose({ copied: 'Copied' });
    } catch {
      getSelection()?.selectAllChildren(host.querySelector('pre') ?? host);
      choose({ copied: 'Press Ctrl+C' });
    }
  };
  return html`<button class="quiet copy" @click=${copy}>
    ${icon(Copy)}<span aria-live="polite">${choices.copied ?? 'Copy'}</span>
  </button>`;
}

/** A file under its heading, with a button that copies it. `key` changes when it is another file. */
export function fileView(
  view: CodeView,
  heading: unknown,
  file: SourceFile,
  key: string,
): TemplateResult {
  return html`<div class="take-home-bar">${heading}${copyButton(view, file)}</div>
    ${keyed(`${view.state.view.selected} ${key}`, listing(file))}`;
}

export function noteList(notes: readonly Note[]): unknown {
  if (notes.length === 0) return nothing;
  return html`<ul class="notes" aria-label="Settings that the code does not carry">
    ${notes.map(({ onPage }) => html`<li>${onPage}</li>`)}
  </ul>`;
}

export function owner({ doc, view: { selected } }: Uses<'doc' | 'view'>): TemplateResult {
  const name = doc.scene.bots[selected]?.name;
  return html`<span class="who">${botDot(selected)}<span>${name}</span></span>`;
}
