// The debugger's ways through time: to the line behind a wall hit, and to the ticks on which a line ran.
import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit/html.js';
import { ChevronLeft, ChevronRight } from 'lucide';
import { distinctEvents } from '../../arena/distinct-events.ts';
import type { BattleView } from '../../engine/battle-view.ts';
import type { OrderKind } from '../../robots/debug/moment.ts';
import { perReader } from '../../state/per-reader.ts';
import { type DebuggerState, debuggerOf } from '../../state/robot-debugger.ts';
import { iconButton } from '../../ui/widgets.ts';
import type { RobotEditor } from '../write/robot-editor.ts';
import { goToLine, shownLines } from './code-lines.ts';
import { cursorLine } from './marks.ts';

/** What became of the last jump. It is told for as long as the reader stays on that tick and line. */
const outcomeOf = perReader(() => signal<{ text: string; tick: number; line: number }>());

function tell(state: DebuggerState, editor: RobotEditor, text: string): void {
  const tick = state.player.session?.tick ?? 0;
  outcomeOf(state).value = { text, tick, line: cursorLine(editor) };
}

export function jumpOutcome(state: DebuggerState, editor: RobotEditor): string {
  const { text = '', tick, line } = outcomeOf(state).value ?? {};
  return tick === state.player.session?.tick && line === cursorLine(editor) ? text : '';
}

/** Goes to that tick, and to the line whose order of one of those kinds led to it. */
export async function showCause(
  state: DebuggerState,
  editor: RobotEditor,
  tick: number,
  kinds: readonly OrderKind[] = ['move'],
): Promise<void> {
  const order = await debuggerOf(state).goToCause(tick, kinds);
  goToLine(editor, order?.calls[0]);
}

/** The first tick of each time that it ran into a wall. */
function crashes(session: BattleView, bot: number, from: number, to: number): number[] {
  const own = session.events(from, to).filter((it) => it.kind === 'wall' && it.bot === bot);
  return distinctEvents(own).map(({ tick }) => tick);
}

/** For a click on the timeline's marks: its own wall hit within so many ticks of the present one. */
export function showWallHitNear(state: DebuggerState, editor: RobotEditor, reach: number): void {
  const { session } = state.player;
  if (!session) return;
  const { tick, earliest, latest } = session;
  const hits = session
    .events(Math.max(0, Math.floor(tick - reach)), Math.ceil(tick + reach))
    .filter(({ kind, bot }) => kind === 'wall' && bot === editor.bot);
  const [nearest] = hits.sort((a, b) => Math.abs(a.tick - tick) - Math.abs(b.tick - tick));
  if (!nearest) return;
  // A robot that scrapes along a wall hits it on every tick, and the first hit is the mistake.
  const first = crashes(session, editor.bot, earliest, Math.min(latest, nearest.tick)).at(-1);
  void showCause(state, editor, first ?? nearest.tick);
}

function toWallHit(state: DebuggerState, editor: RobotEditor, direction: -1 | 1): void {
  const { session } = state.player;
  if (!session) return;
  const all = crashes(session, editor.bot, session.earliest, session.latest);
  const beyond = all.filter((tick) => (tick - session.tick) * direction > 0);
  const tick = beyond.at(direction > 0 ? 0 : -1);
  if (tick !== undefined) return void showCause(state, editor, tick);
  state.player.playing = false;
  tell(
    state,
    editor,
    direction > 0 ? 'No later wall hit has been played.' : 'It hit no wall before this tick.',
  );
}

/** The number in `Symbols` of the line that the cursor is on. */
function lineAtCursor(state: DebuggerState, editor: RobotEditor): number | undefined {
  const lines = debuggerOf(state).built.value?.symbols.lines;
  const line = cursorLine(editor);
  return lines && [...shownLines(editor, lines)].find(([, number]) => number === line)?.[0];
}

async function toRun(state: DebuggerState, editor: RobotEditor, direction: -1 | 1): Promise<void> {
  const number = lineAtCursor(state, editor);
  if (number === undefined) return;
  const line = `Line ${cursorLine(editor)}`;
  state.player.playing = false;
  tell(state, editor, 'Searching…');
  const found = await debuggerOf(state).goToRun(number, direction);
  const when = direction > 0 ? 'on any later tick that has been played' : 'before this tick';
  tell(state, editor, found === false ? `${line} did not run ${when}.` : '');
}

function stepper(
  label: unknown,
  what: string,
  go: (direction: -1 | 1) => void,
  disabled = false,
): TemplateResult {
  const button = (word: string, direction: -1 | 1): TemplateResult =>
    iconButton({
      label: `${word} ${what}`,
      icon: direction > 0 ? ChevronRight : ChevronLeft,
      disabled,
      run: () => go(direction),
    });
  return html`<div class="jump">${button('Previous', -1)}<span>${label}</span>${button('Next', 1)}</div>`;
}

export function jumps(state: DebuggerState, editor: RobotEditor): TemplateResult {
  const line = cursorLine(editor);
  const isBuilt = debuggerOf(state).built.value !== undefined;
  const canRun = lineAtCursor(state, editor) !== undefined;
  return html`${stepper('Wall hit', 'wall hit', (it) => toWallHit(state, editor, it))}${
    editor.source &&
    stepper(
      isBuilt && !canRun ? 'Click a line that runs' : `When line ${line} ran`,
      `tick on which line ${line} ran`,
      (it) => void toRun(state, editor, it),
      !canRun,
    )
  }`;
}
