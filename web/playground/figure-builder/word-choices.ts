// A box for each of the figure's fixed words. What is typed is kept for the author's next figure.
import { signal } from '@preact/signals-core';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, type TemplateResult } from 'lit/html.js';
import { listWords } from '../../element/word-list.ts';
import { parseWords } from '../../text/words.ts';
import { copyButton } from '../../ui/copy-button.ts';
import { inputOf } from '../../ui/widgets.ts';
import { browserStore } from '../storage.ts';
import { fallback, wordsBlock } from './code.ts';
import { type Editing, group } from './fields.ts';
import type { Figure } from './figure.ts';
import type { Preview } from './preview.ts';

/** It ends in the version of what it holds. */
const storageKey = 'tanklab.figure-words.1';

export function storedWords(): Figure['words'] {
  try {
    return Object.fromEntries(parseWords(browserStore.get(storageKey) ?? '{}'));
  } catch {
    return {};
  }
}

export class WordChoices {
  readonly #preview: Preview;
  /** It only grows, so that no box goes away while it is typed in. */
  readonly #listed = signal<readonly string[]>([]);

  constructor(preview: Preview) {
    this.#preview = preview;
  }

  /** Adds the words that have come to be on show. */
  readonly #gather = (): void => {
    const found = Object.keys(listWords(this.#preview.inside));
    const all = new Set([...this.#listed.value, ...found, fallback]);
    if (all.size > this.#listed.value.length) this.#listed.value = [...all];
  };

  template({ figure: { words }, change }: Editing): TemplateResult {
    const listed = [...new Set([...this.#listed.value, ...Object.keys(words)])];
    const keep = (kept: Figure['words']): void => {
      browserStore.set(storageKey, JSON.stringify(kept));
      change({ words: kept });
    };
    const box = (word: string): TemplateResult => {
      const type = (event: Event): void => {
        const { [word]: _, ...others } = words;
        const { value } = inputOf(event);
        keep(value.trim() ? { ...words, [word]: value } : others);
      };
      return html`<label class="stacked"><span>${word}</span>
        <input type="text" .value=${live(words[word] ?? '')} @input=${type} />
      </label>`;
    };
    const whole = (): string =>
      wordsBlock(Object.fromEntries(listed.map((word) => [word, words[word] ?? word])));
    const body = html`<p>Type your own words for any of these, for example in your language. They apply to every figure on your page. {1} stands for a number or a name.</p>
      <div class="actions">${copyButton('Copy the whole list', whole, 'quiet')}</div>
      ${repeat(listed, (word) => word, box)}`;
    const { length } = Object.keys(words);
    return html`<div @pointerenter=${this.#gather} @focusin=${this.#gather} @click=${this.#gather}>
      ${group('Words', length > 0 ? `${length} replaced` : 'English', body)}
    </div>`;
  }
}
