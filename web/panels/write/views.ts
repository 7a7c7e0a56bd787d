// The tabs under the code.
import { keyed } from 'lit/directives/keyed.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { Kind } from '../../diagnosis/faults.ts';
import type { OrderKind } from '../../robots/debug/moment.ts';
import type { ReaderState } from '../../state/reader-state.ts';
import { stepThroughTabs } from '../../ui/widgets.ts';
import { debugView } from '../debugger/debug-view.ts';
import { showCause } from '../debugger/jumps.ts';
import { diagnosisView } from '../diagnosis/slot.ts';
import { versionsView } from '../versions/slot.ts';
import { errorList, printedLines, runStatus } from './console.ts';
import type { RobotEditor } from './robot-editor.ts';

interface View {
  /** `view.update({ underCode: name })` opens it. */
  name: string;
  label: string;
  /** Left out of a figure on another page. */
  needsPlayground?: boolean;
  /** It is asked only while its tab is open, and is shown in a box that scrolls. */
  content(state: ReaderState, editor: RobotEditor): unknown;
}

/** The orders that lie behind each kind of finding, the likeliest first. */
const causes: Readonly<Record<Kind, readonly OrderKind[]>> = {
  walls: ['move'],
  aim: ['gun', 'fire'],
  radar: ['radar', 'gun', 'turn'],
  movement: ['move', 'turn'],
  energy: ['fire'],
};

const diagnosis: View['content'] = (state, editor) =>
  diagnosisView(state, editor.bot, (tick, kind) => showCause(state, editor, tick, causes[kind]));

const consoleView: View = { name: 'console', label: 'Console', content: printedLines };

const views: readonly View[] = [
  // In the order of the tabs.
  consoleView,
  { name: 'debug', label: 'Debugger', content: debugView },
  { name: 'diagnosis', label: 'Diagnosis', content: diagnosis },
  { name: 'versions', label: 'Compare', content: versionsView, needsPlayground: true },
];

export function viewsUnderCode(state: ReaderState, editor: RobotEditor): TemplateResult {
  const shown = views.filter((it) => !(it.needsPlayground && state.view.embedded));
  const open = shown.find(({ name }) => name === state.view.underCode) ?? consoleView;
  const tab = (it: View): TemplateResult =>
    html`<button role="tab" id="view-${it.name}" aria-selected=${it === open} tabindex=${it === open ? 0 : -1}
      @click=${() => state.view.update({ underCode: it.name })}>${it.label}</button>`;
  const errors = errorList(state, editor);
  const content = open.content(state, editor);
  const body =
    open === consoleView
      ? (errors ?? content)
      : html`${errors}${keyed(open, html`<div class="view-content" role="group" aria-label=${open.label} tabindex="0">${content}</div>`)}`;
  return html`<div class="console-title">
      <div class="view-tabs" role="tablist" @keydown=${stepThroughTabs}>${shown.map(tab)}</div>
      ${runStatus(state, editor)}
    </div>
    <div class="under-code ${open === consoleView ? '' : 'tall'}" role="tabpanel" aria-labelledby="view-${open.name}">${body}</div>`;
}
