// The editor's place in the page. The editor itself loads when it is first opened.
import { html, nothing } from 'lit/html.js';
import { lazyModule } from '../arena/lazy-module.ts';
import type { ScriptError } from '../engine/scripts.ts';
import type { Role } from '../scripting/script.ts';
import type { Uses } from '../state/reader-state.ts';
import type { CustomControl, SettingsState } from './field.ts';

const editor = lazyModule('The editor', () => import('./editor/pane.ts'));

export function codePanel(state: SettingsState): unknown {
  const { editing, selected } = state.view;
  if (!editing || state.battle.recorded) return nothing;
  if (state.doc.scene.bots[selected]?.[editing].type !== 'script') return nothing;
  return editor(state)?.pane(state, editing) ?? nothing;
}

export const sourceControl: CustomControl = ({ state, name, bots: [bot = 0] = [] }, label) =>
  html`<span class="label">${label}</span>
    <button class="solid" @click=${() => state.view.openCode(bot, name.split('.')[0] as Role)}>Edit the code</button>`;

export function showFault({ view }: Uses<'view'>, { place: { bot, role } }: ScriptError): unknown {
  if (view.selected === bot && view.editing === role) return nothing;
  return html`<button class="quiet" @click=${() => view.openCode(bot, role)}>Show the code</button>`;
}
