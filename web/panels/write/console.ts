// What the compiler says of the code, and what the robot prints.
import { guard } from 'lit/directives/guard.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { CircleAlert } from 'lucide';
import type { ConsoleLine, RobotOutput } from '../../engine/robot-output.ts';
import { classOf } from '../../state/robot-source.ts';
import { count, plural } from '../../text/numbers.ts';
import { consoleBox, showingEnd } from '../../ui/console-box.ts';
import { icon } from '../../ui/widgets.ts';
import type { RobotEditor, WritingState } from './robot-editor.ts';

const mostLines = 200;
const mostErrors = 20;

interface Fault {
  message: string;
  file?: string | undefined;
  line?: number | undefined;
}

/** It is plain text if the robot has no such file. */
function linkTo(editor: RobotEditor, label: string, file: string, line = 1): unknown {
  const path = editor.find(file);
  if (!path) return label;
  return html`<button class="place" @click=${() => editor.goTo(path, line)}>${label}</button>`;
}

function faultRow(editor: RobotEditor, { message, file, line }: Fault): TemplateResult {
  const link =
    file && linkTo(editor, `${classOf(file)}.java${line ? `, line ${line}` : ''}`, file, line);
  return html`<p class="fault">${icon(CircleAlert)}<span>${link} ${message}</span></p>`;
}

/** A line of a stack trace leads to its place in the code. */
function printedRow(editor: RobotEditor, text: string): TemplateResult {
  const [, call, file, line] = /^(\s+at \S+\()([^()]+\.java):(\d+)\)$/.exec(text) ?? [];
  if (!file) return html`<samp>${text}</samp>`;
  return html`<samp>${call}${linkTo(editor, `${file}:${line}`, file, Number(line))})</samp>`;
}

/** The errors in the code as it stands. */
function errorsIn({ player }: WritingState, editor: RobotEditor): readonly Fault[] {
  const refusal = player.session?.fault;
  const own = refusal && 'problems' in refusal && refusal.place.bot === editor.bot;
  const built = own && !editor.edited ? refusal.problems : [];
  const problems = built.length > 0 ? built : (editor.checker.result.value?.problems ?? []);
  return problems.filter(({ severity }) => severity === 'error');
}

function status(state: WritingState, editor: RobotEditor, errors: number): string {
  const { session, playing } = state.player;
  if (errors > 0) return `${plural(errors, 'error')} to fix`;
  if (editor.edited) return `${editor.checker.waits ? '' : 'Edited. '}Press Run, or Ctrl+Enter.`;
  if (session?.fault) return 'Stopped';
  if (!session || session.pending) return 'Getting ready…';
  return playing ? 'Running' : 'Paused';
}

function outputRows(editor: RobotEditor, output: RobotOutput | undefined): unknown {
  const row = ({ tick, text, fault }: ConsoleLine): TemplateResult =>
    html`<div class="line"><span class="tick" title="Tick ${count(tick)}">${tick}</span>${
      fault ? faultRow(editor, fault) : printedRow(editor, text)
    }</div>`;
  const { lines = [], dropped = false } = output ?? {};
  if (lines.length === 0) {
    return html`<p>What your robot prints shows here. Try <code>out.println("Hello");</code></p>`;
  }
  const cut = dropped || lines.length > mostLines;
  return html`${cut ? html`<p>Rewind to see earlier lines.</p>` : nothing}${lines.slice(-mostLines).map(row)}`;
}

export function runStatus(state: WritingState, editor: RobotEditor): TemplateResult {
  const { length } = errorsIn(state, editor);
  return html`<p role="status" class=${length > 0 ? 'stopped' : ''}>${status(state, editor, length)}</p>`;
}

/** Absent if the code has none. */
export function errorList(state: WritingState, editor: RobotEditor): TemplateResult | undefined {
  const listed = errorsIn(state, editor)
    .slice(0, mostErrors)
    .map((it) => faultRow(editor, it));
  return listed.length > 0
    ? html`<div class="errors">${consoleBox('Errors', listed)}</div>`
    : undefined;
}

export function printedLines({ player }: WritingState, editor: RobotEditor): TemplateResult {
  const output = player.session?.robotOutput?.(editor.bot);
  const printed = guard([editor, output, editor.source], () =>
    showingEnd(outputRows(editor, output)),
  );
  return consoleBox('Console', printed);
}

/** The console by itself, where there are no other views. */
export function robotConsole(state: WritingState, editor: RobotEditor): TemplateResult {
  return html`<div class="console-title"><h2>Console</h2>${runStatus(state, editor)}</div>
    ${errorList(state, editor) ?? printedLines(state, editor)}`;
}
