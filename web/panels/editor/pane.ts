import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Play, X } from 'lucide';
import { ScriptError } from '../../engine/scripts.ts';
import { languageOf } from '../../files/language.ts';
import { runsListing } from '../../scene/listing.ts';
import type { Bot } from '../../scene/schema.ts';
import { type Example, examples } from '../../scripting/examples.ts';
import { type Role, roles } from '../../scripting/script.ts';
import { isScriptListing } from '../../state/open-listing.ts';
import type { Uses } from '../../state/reader-state.ts';
import { count, wordFor } from '../../text/numbers.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import { icon, iconButton, inputOf, segmented } from '../../ui/widgets.ts';
import { botDot } from '../bot-dot.ts';
import { Editor } from './editor.ts';
import { listingBar, listingOffer } from './listing-bar.ts';
import css from './pane.css?inline';

const styles = lazyStyles(css);

type PaneState = Uses<'doc' | 'player' | 'view' | 'notices'>;

const editors = new WeakMap<PaneState['doc'], Map<string, Editor>>();

function editorFor(state: PaneState, role: Role): Editor {
  const known = editors.get(state.doc) ?? new Map<string, Editor>();
  const key = `${state.view.editedBot} ${role}`;
  const editor = known.get(key) ?? new Editor(state, state.view.editedBot, role);
  editors.set(state.doc, known.set(key, editor));
  return editor;
}

function robotOffer({ notices }: PaneState, editor: Editor): unknown {
  if (editor.holdsStrayListing) return listingOffer;
  if (languageOf(editor.text) !== 'Java') return nothing;
  return html`<div class="bar offer">
    <p>This looks like Java, and scripts are JavaScript or TypeScript.</p>
    <button class="solid" @click=${() => editor.runAsRobot().catch(notices.refuse)}>Run it as a robot</button>
  </div>`;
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
  const editor = editorFor(state, role);
  editor.follow();
  const both = roles.every((it) => bot?.[it].type === 'script');
  const labels = { movement: 'Movement', gun: 'Gun' };
  const notes = player.session?.notes?.find((it) => it.bot === editedBot && it.role === role);
  const isListing = role === 'movement' && runsListing(bot) && isScriptListing(editor.text);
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
    ${keyed(editor, html`<div class="text" ${ref(editor.code.mount)}></div>`)}
    ${robotOffer(state, editor)}
    ${isListing ? listingBar(state, editedBot, editor.text, (text) => editor.run(text)) : nothing}
    <div class="console" role="group" aria-label="Console" tabindex="0">
      <p class=${player.session?.fault ? 'stopped' : ''}>${statusText(state, editor, role)}</p>
      ${bot && !isListing ? unprotected(bot, role) : nothing}
      ${notes?.log.map((line) => html`<samp>${line}</samp>`)}
    </div>
  </section>`;
}
