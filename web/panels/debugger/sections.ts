// What the debugger says of one tick.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { ActiveOrder, Call, Delivery, Moment, Values } from '../../robots/debug/moment.ts';
import type { RobotFault } from '../../robots/instance.ts';
import { count } from '../../text/numbers.ts';
import type { RobotEditor } from '../write/robot-editor.ts';
import { goToLine, inEditor } from './code-lines.ts';
import { valueTree } from './value-tree.ts';
import { amountInWords, orderIntoWall, orderNames } from './words.ts';

export const section = (title: string, content: unknown): TemplateResult =>
  html`<section><h2>${title}</h2>${content}</section>`;

const nothingTo = (text: string): TemplateResult => html`<p class="aside">${text}</p>`;

/** The file is named unless it is the one on show. */
function link(editor: RobotEditor, call: Pick<Call, 'file' | 'line'>, withCode = false): unknown {
  const shown = inEditor(editor, call);
  const name = call.file.slice(call.file.lastIndexOf('/') + 1);
  if (!shown) return call.line > 0 ? `${name}, line ${call.line}` : name;
  const label = `${shown.path === editor.path ? '' : `${name}, `}line ${shown.line}`;
  return html`<button class="place" @click=${() => goToLine(editor, call)}>${label}</button>${
    withCode ? html` <code>${shown.text}</code>` : nothing
  }`;
}

function callers(editor: RobotEditor, [, ...calls]: readonly Call[]): unknown {
  return calls.map(
    (call, index) => html`${index > 0 ? ', ' : 'called from '}${link(editor, call)}`,
  );
}

function orderRow(editor: RobotEditor, order: ActiveOrder, now: number): TemplateResult {
  const { kind, calls, tick, replaced } = order;
  const remarks = [
    ...(tick < now ? [`since tick ${count(tick)}`] : []),
    ...(replaced ? [html`overrides ${link(editor, replaced)}`] : []),
    ...(calls.length > 1 ? [callers(editor, calls)] : []),
  ];
  return html`<li>
    <p class="what"><b>${orderNames[kind]}</b> ${amountInWords(order)} · ${calls[0] && link(editor, calls[0], true)}</p>
    ${remarks.length > 0 ? html`<p class="aside">${remarks.map((it, index) => html`${index > 0 ? ' · ' : ''}${it}`)}</p>` : nothing}
  </li>`;
}

function waitingRow(editor: RobotEditor, { waitsIn }: Moment): TemplateResult {
  const [call] = waitsIn;
  if (!call) return html`<li>${nothingTo('It waits in none of your lines: run() has ended.')}</li>`;
  return html`<li>
    <p class="what"><b>Waits</b> in ${link(editor, call, true)}</p>
    ${waitsIn.length > 1 ? html`<p class="aside">${callers(editor, waitsIn)}</p>` : nothing}
  </li>`;
}

export function orders(editor: RobotEditor, moment: Moment): TemplateResult {
  if (!moment.hadTurn) return section('Orders', nothingTo('It is out of this round.'));
  const rows = moment.orders.map((it) => orderRow(editor, it, moment.tick));
  return section('Orders', html`<ul class="facts">${rows}${waitingRow(editor, moment)}</ul>`);
}

const deliveries: Readonly<Record<Delivery, string>> = {
  handled: '',
  waiting: 'It has not reached its handler on this tick.',
  late: 'It came on an earlier tick, and had to wait for its handler.',
};

export function events(editor: RobotEditor, moment: Moment, values: Values): TemplateResult {
  const [intoWall] = orderIntoWall(moment, values)?.calls ?? [];
  const rows = values.events.map(
    ([name, delivery, parts]) => html`<li>
      <p class="what"><b>${name}</b>${
        name === 'HitWallEvent' && delivery !== 'late' && intoWall
          ? html` · ordered by ${link(editor, intoWall)}`
          : nothing
      }</p>
      <p class="aside">${parts.map(([part, text]) => `${part}\u00a0${text}`).join(', ')}</p>
      ${deliveries[delivery] && nothingTo(deliveries[delivery])}
    </li>`,
  );
  const list = html`<ul class="facts">${rows}</ul>`;
  return section('Events', rows.length > 0 ? list : nothingTo('None on this tick.'));
}

export function fields(
  editor: RobotEditor,
  values: Values,
  before: Values | undefined,
): TemplateResult {
  const own = ({ fields, statics }: Values) => [...fields, ...statics];
  const others = ({ otherClasses }: Values) => otherClasses;
  const none = html`<p class="aside">Variables of your class show here. Try <code>int shots;</code> above <code>run()</code>.</p>`;
  return html`${section(
    'Fields',
    own(values).length > 0 ? valueTree(editor, own(values), 'fields', before && own(before)) : none,
  )}${
    others(values).length > 0
      ? section(
          'Static fields of other classes',
          valueTree(editor, others(values), 'statics', before && others(before)),
        )
      : nothing
  }`;
}

function paintFaultRow(
  editor: RobotEditor,
  { message, file, line = 0, stopped }: RobotFault,
): unknown {
  const text = stopped
    ? 'onPaint took too long or too much memory, and is not called again.'
    : message;
  return html`<p>${file && link(editor, { file, line })} ${text}</p>`;
}

/** Only when there is something to say. */
export function paintNotes(editor: RobotEditor, moment: Moment): unknown {
  const { paintFault, paintConsole, paintChangesOrders, painting } = moment;
  const notes = [
    paintFault && paintFaultRow(editor, paintFault),
    paintConsole && html`<samp>${paintConsole}</samp>`,
    painting?.cut && nothingTo('It paints too much on this tick. The rest is left out.'),
    paintChangesOrders &&
      nothingTo(
        'Painting changes what this robot orders. The battle goes on as with Paint off, so the picture may not match it.',
      ),
  ].filter(Boolean);
  return notes.length > 0 ? section('Paint', notes) : nothing;
}
