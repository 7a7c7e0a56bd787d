// The debugger's tab in "Write a bot".
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { type Moment, type Values, valuesOf } from '../../robots/debug/moment.ts';
import { type DebuggerState, debuggerOf } from '../../state/robot-debugger.ts';
import { isDebugging } from '../../state/written-robot.ts';
import { count } from '../../text/numbers.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import { inputOf } from '../../ui/widgets.ts';
import type { RobotEditor } from '../write/robot-editor.ts';
import css from './debug-view.css?inline';
import { jumpOutcome, jumps } from './jumps.ts';
import { markLines } from './marks.ts';
import { events, fields, orders, paintNotes, section } from './sections.ts';
import { valueTree } from './value-tree.ts';
import { orderIntoWall } from './words.ts';

const styles = lazyStyles(css);

/** Call it whichever tab is open: a robot that paints needs the debugger too, and marks must go. */
export function followDebugger(state: DebuggerState, editor: RobotEditor): void {
  const { present, built } = debuggerOf(state);
  const lines = built.value?.symbols.lines;
  const moment = isDebugging(state) ? present : undefined;
  const intoWall = moment && orderIntoWall(moment, valuesOf(moment));
  markLines(editor, moment && lines && { moment, lines, intoWall });
}

function status(state: DebuggerState, editor: RobotEditor): string {
  const { session, playing } = state.player;
  const { failure, built, present } = debuggerOf(state);
  if (failure.value) return `The debugger cannot show this battle. ${failure.value}`;
  if (session?.fault) return 'The debugger waits until the battle can go on.';
  if (!session || !built.value) return 'Getting the debugger ready…';
  if (playing) return present ? '' : 'Catching up with the battle…';
  if (!present) return `Going to tick ${count(session.tick)}…`;
  const isCompared = session.branch && session.tick >= session.branch.tick;
  return (
    jumpOutcome(state, editor) ||
    (isCompared ? 'The dashed line is the path before your change.' : '')
  );
}

function paintSwitch(state: DebuggerState): unknown {
  const { built, showsPaint } = debuggerOf(state);
  const set = (event: Event): void => {
    showsPaint.value = inputOf(event).checked;
  };
  if (!built.value?.paints) return nothing;
  return html`<label title="Show what onPaint and getGraphics() draw">
    <input type="checkbox" .checked=${showsPaint.value} @change=${set} />Paint</label>`;
}

function sections(state: DebuggerState, editor: RobotEditor, moment: Moment): TemplateResult {
  const values = valuesOf(moment);
  // While it plays, nearly everything would flash.
  const earlier = state.player.playing ? undefined : debuggerOf(state).momentAt(moment.tick - 1);
  const before: Values | undefined = earlier && valuesOf(earlier);
  const properties = valueTree(editor, moment.properties, 'properties', earlier?.properties);
  return html`<div>${orders(editor, moment)}${values && events(editor, moment, values)}</div>
    <div>
      ${paintNotes(editor, moment)}
      ${moment.properties.length > 0 ? section('Debug properties', properties) : nothing}
      ${values ? fields(editor, values, before) : section('Fields', html`<p class="aside">They take too long to read.</p>`)}
    </div>`;
}

export function debugView(state: DebuggerState, editor: RobotEditor): TemplateResult {
  const { moment, present } = debuggerOf(state);
  const isStale = !present;
  return html`<div class="debugger" ${styles}>
    <div class="jumps">${jumps(state, editor)}${paintSwitch(state)}
      <p aria-live="polite">${status(state, editor)}</p></div>
    <div class="moment" aria-busy=${isStale} ?inert=${isStale}>${moment.value && sections(state, editor, moment.value)}</div>
  </div>`;
}
