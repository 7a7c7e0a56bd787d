// Names and values, which unfold.
import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit/html.js';
import type { Value } from '../../robots/debug/moment.ts';
import type { RobotEditor } from '../write/robot-editor.ts';
import { perEditor } from './per-editor.ts';

/** The paths of the unfolded values. They stay so from tick to tick, and from one Run to the next. */
const unfoldedIn = perEditor(() => signal<ReadonlySet<string>>(new Set()));

function toggle(editor: RobotEditor, path: string): void {
  const unfolded = unfoldedIn(editor);
  const paths = new Set(unfolded.value);
  if (!paths.delete(path)) paths.add(path);
  unfolded.value = paths;
}

/** The start of what is in it, so that a small array or object need not be unfolded. */
function preview(parts: readonly Value[]): string {
  const words = parts
    .slice(0, 6)
    .map(([name, text]) => (/^\[\d+\]$/.test(name) ? text : `${name} ${text}`));
  return words.join(', ');
}

function row(
  editor: RobotEditor,
  [name, text, parts = []]: Value,
  path: string,
  before: Value | undefined,
): TemplateResult {
  const isOpen = unfoldedIn(editor).value.has(path);
  const hasChanged =
    before && (before[1] !== text || (!isOpen && String(before[2] ?? []) !== String(parts)));
  const value = html`<span class="value-text">${text}${
    isOpen || parts.length === 0 ? '' : html` <span class="first-parts">${preview(parts)}</span>`
  }</span>`;
  const change = hasChanged
    ? html`<span class="changed" role="img" aria-label="changed on this tick"
        title=${before[1] === text ? 'Changed on this tick' : `It was ${before[1]}`}>●</span>`
    : '';
  const line = html`<span class="name">${name}</span>${change}${value}`;
  if (parts.length === 0) return html`<li><div class="row">${line}</div></li>`;
  return html`<li>
    <button class="row" aria-expanded=${isOpen} @click=${() => toggle(editor, path)}>${line}</button>
    ${isOpen ? valueTree(editor, parts, path, before?.[2]) : ''}
  </li>`;
}

/** @param before the same list a tick earlier, to point out what has changed */
export function valueTree(
  editor: RobotEditor,
  values: readonly Value[],
  path: string,
  before: readonly Value[] = [],
): TemplateResult {
  const earlier = ([name]: Value, index: number): Value | undefined =>
    before[index]?.[0] === name ? before[index] : before.find((it) => it[0] === name);
  return html`<ul class="values">${values.map((it, index) => row(editor, it, `${path}/${it[0]}`, earlier(it, index)))}</ul>`;
}
