import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Play, X } from 'lucide';
import { ScriptError } from '../../engine/scripts.ts';
import type { Bot } from '../../scene/schema.ts';
import { type Example, examples } from '../../scripting/examples.ts';
import { type Role, roles } from '../../scripting/script.ts';
import type { Uses } from '../../state/reader-state.ts';
import { count, wordFor } from '../../text/numbers.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import { icon, iconButton, inputOf, segmented } from '../../ui/widgets.ts';
import { botDot } from '../bot-dot.ts';
import { Editor } from './editor.ts';
import css from './pane.css?inline';

const styles = lazyStyles(css);

type PaneState = Uses<'doc' | 'player' | 'view'>;

interface Slot {
  editor: Editor;
  /** For a `ref`, which is called again unless it is given the same function. */
  mount(place: Element | undefined): void;
}

const slots = new WeakMap<PaneState['doc'], Map<string, Slot>>();

function slotFor(state: PaneState, role: Role): Slot {
  const known = slots.get(state.doc) ?? new Map<string, Slot>();
  const key = `${state.view.editedBot} ${role}`;
  const found = known.get(key);
  if (found) return found;
  const editor = new Editor(state, state.view.editedBot, role);
  const attach = (place: Element): void => {
    const root = place.getRootNode();
    if (!(root instanceof ShadowRoot)) return;
    place.append(editor.view.dom);
    editor.view.setRoot(root);
    editor.view.requestMeasure();
    place.parentElement?.scrollIntoView({ block: 'nearest' });
  };
  const slot: Slot = { editor, mount: (place) => place && queueMicrotask(() => attach(place)) };
  slots.set(state.doc, known.set(key, slot));
  return slot;
}

function examplePicker(editor: Editor, role: Role): TemplateResult {
  const offered: Example[] = Object.values(examples).filter((it) => it.role === role);
  const choose = (event: Event): void => {
    const example = offered[Number(inputOf(event).value)];
    inputOf(event).value = '';
    if (example) editor.load(example);
  };
  return html`<select aria-label="Examples" @change=${choose}>
    <option value="" selected disabled>Start from an example…</option>
    ${offered.map(({ title }, index) => html`<option value=${index}>${title}</option>`)}
  </select>`;
}

function statusText(
  { player: { session, playing }, view: { editedBot } }: PaneState,
  editor: Editor,
  role: Role,
): string {
  const error = session?.fault;
  if (error instanceof ScriptError && error.place.bot === editedBot && error.place.role === role) {
    const { line, message } = error.fault;
    return `${line === undefined ? 'Stopped' : `Line ${line}`}: ${message}`;
  }
  if (editor.edited) return 'Edited. Ctrl+Enter runs it. Escape leaves the editor.';
  if (session?.pending) return 'Bringing the scripts up to this tick…';
  return `${playing ? 'Running' : 'Paused'} at tick ${count(session?.tick ?? 0)}.`;
}

/** An example may switch these off, and a script then meets the walls alone. */
function unprotected({ walls }: Bot, role: Role): unknown {
  const off = [walls.smoothing === 'none' && 'smoothing', !walls.guard && 'guard'].filter(Boolean);
  if (role !== 'movement' || off.length === 0) return nothing;
  return html`<p>The bot’s own ${off.join(' and ')} ${wordFor(off.length, 'is', 'are')} off, under Walls.</p>`;
}

export function pane(state: PaneState, role: Role): TemplateResult {
  const { doc, player } = state;
  const { editedBot } = state.view;
  const bot = doc.scene.bots[editedBot];
  const { editor, mount } = slotFor(state, role);
  editor.follow();
  const both = roles.every((it) => bot?.[it].type === 'script');
  const labels = { movement: 'Movement', gun: 'Gun' };
  const notes = player.session?.notes?.find((it) => it.bot === editedBot && it.role === role);
  const close = (): void => state.view.update({ editing: undefined });
  return html`<section class="code" aria-label="Code" ${styles}>
    <div class="bar">
      <span class="who">${botDot(editedBot)}<span>${bot?.name}’s ${both ? 'scripts' : role}</span></span>
      ${both ? segmented('Script', labels, role, (editing) => state.view.update({ editing })) : nothing}
      ${iconButton({ label: 'Close the editor', icon: X, run: close })}
    </div>
    <div class="bar">
      ${keyed(role, examplePicker(editor, role))}
      <button class="solid" title="Ctrl+Enter" @click=${() => editor.run()}>${icon(Play)}Run</button>
    </div>
    ${keyed(editor, html`<div class="text" ${ref(mount)}></div>`)}
    <div class="console" role="group" aria-label="Console" tabindex="0">
      <p class=${player.session?.fault ? 'stopped' : ''}>${statusText(state, editor, role)}</p>
      ${bot ? unprotected(bot, role) : nothing}
      ${notes?.log.map((line) => html`<samp>${line}</samp>`)}
    </div>
  </section>`;
}
