// The editor's place in the page. The editor itself loads when it is first opened.

import { html, nothing } from 'lit/html.js';
import type { ProgramError } from '../../engine/programs.ts';
import { asPlayed } from '../../scene/as-played.ts';
import { labelOf } from '../../scene/bot-settings.ts';
import { slidersOf } from '../../scene/sliders.ts';
import type { Role } from '../../scripting/script.ts';
import type { Uses } from '../../state/reader-state.ts';
import { lazyModule } from '../../ui/lazy-module.ts';
import { botGroups, type CustomControl, fieldOf, type SettingsState } from '../settings/field.ts';
import { innerNumberControl } from '../settings/number-control.ts';

const editor = lazyModule(() => import('./pane.ts'));

export function codePanel(state: SettingsState): unknown {
  const { editing, editedBot } = state.view;
  if (!editing || !state.battle.can.edit) return nothing;
  if (asPlayed(state.doc.scene).bots[editedBot]?.[editing].type !== 'script') return nothing;
  return editor(state)?.pane(state, editing) ?? nothing;
}

/** The way to the editor, and the sliders that the code declares. */
export const sourceControl: CustomControl = ({ state, name, bots, value, effective }) => {
  const role = name.split('.')[0] as Role;
  const bot = state.doc.scene.bots[bots?.[0] ?? 0];
  const sliders = slidersOf(effective ? String(value) : '').map((slider) => {
    const dotted = `${role}.sliders.${slider.name}`;
    const setting = { ...slider.setting, ...(bot && { label: labelOf(dotted, bot) }) };
    return innerNumberControl(fieldOf(state, dotted, setting, bots), setting);
  });
  return html`<span class="label">${botGroups[role].label} code</span>
    <button class="solid" @click=${() => state.view.openCode(bots?.[0] ?? 0, role)}>Edit the code</button>
    ${sliders}`;
};

export function showFault(
  { view }: Uses<'view'>,
  { place: { bot, role } }: Pick<ProgramError, 'place'>,
): unknown {
  const scriptIsOpen =
    view.editedBot === bot && view.editing === role && view.writing === undefined;
  if (role === 'robot' ? view.writing === bot : scriptIsOpen) return nothing;
  const show = (): void => (role === 'robot' ? view.openRobot(bot) : view.openCode(bot, role));
  return html`<button class="quiet" @click=${show}>Show the code</button>`;
}
