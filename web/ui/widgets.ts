// Small pieces that any page might use.
import { guard } from 'lit/directives/guard.js';
import { html, type TemplateResult } from 'lit/html.js';
import { createElement, type IconNode } from 'lucide';

export function icon(shape: IconNode): unknown {
  return guard([shape], () => createElement(shape, { class: 'icon', 'aria-hidden': 'true' }));
}

export interface Action {
  label: string;
  icon: IconNode;
  run(): void;
  /** The shortcut, for the tooltip. */
  key?: string;
  disabled?: boolean;
  primary?: boolean;
}

/** It keeps the focus when it becomes disabled, as a step back does on reaching tick 0. */
export function iconButton(action: Action): TemplateResult {
  const { label, key, disabled = false, primary } = action;
  return html`<button class="tool ${primary ? 'primary' : ''}" aria-label=${label}
    title=${key ? `${label} (${key})` : label} aria-disabled=${disabled}
    @click=${() => disabled || action.run()}>${icon(action.icon)}</button>`;
}

/** A row of buttons, of which one is pressed. */
export function segmented<Value extends string>(
  label: string,
  options: Readonly<Record<Value, string>>,
  value: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const buttons = (Object.keys(options) as Value[]).map(
    (option) =>
      html`<button aria-pressed=${option === value} @click=${() => choose(option)}>${options[option]}</button>`,
  );
  return html`<div class="segmented" role="group" aria-label=${label}>${buttons}</div>`;
}

/** For the `keydown` of a row of tabs: an arrow opens the next one. */
export function stepThroughTabs(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const tabs = [...(event.currentTarget as Element).children] as HTMLElement[];
  const open = tabs.findIndex(({ ariaSelected }) => ariaSelected === 'true');
  const tab = tabs.at((open + step) % tabs.length);
  tab?.focus();
  tab?.click();
}

function closeMenu(event: Event): void {
  const details = event.currentTarget as HTMLDetailsElement;
  const left = event instanceof FocusEvent && !details.contains(event.relatedTarget as Node | null);
  const escaped = event instanceof KeyboardEvent && event.key === 'Escape';
  const chosen = event.type === 'click' && (event.target as Element).closest('button');
  if (escaped || chosen) details.querySelector('summary')?.focus();
  if (left || escaped || chosen) details.open = false;
}

/** A sheet that drops from a button, and closes on Escape, on a choice, or when the focus leaves. */
export function menu(label: string, face: unknown, items: unknown): TemplateResult {
  return html`<details class="menu" @focusout=${closeMenu} @keydown=${closeMenu} @click=${closeMenu}>
    <summary class="quiet" aria-label=${label} title=${label}>${face}</summary>
    <div class="sheet" tabindex="-1">${items}</div>
  </details>`;
}

export function menuItem({ label, icon: shape, run }: Action): TemplateResult {
  return html`<button @click=${run}>${icon(shape)}<span>${label}</span></button>`;
}

/** Names and values, in two columns. */
export function readings(rows: readonly (readonly [string, unknown])[]): TemplateResult {
  return html`<dl class="readings">
    ${rows.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}

export const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
