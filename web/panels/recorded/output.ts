// The studied bot's console and debug properties, at the tick on show.
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { CircleAlert } from 'lucide';
import {
  type BotOutput,
  linesBy,
  type PrintedLine,
  propertiesAt,
} from '../../recorded/bot-output.ts';
import type { RecordedView } from '../../recorded/view.ts';
import type { Uses } from '../../state/reader-state.ts';
import { count } from '../../text/numbers.ts';
import { consoleBox, showingEnd } from '../../ui/console-box.ts';
import { icon } from '../../ui/widgets.ts';

const mostLines = 200;
const mostProperties = 100;

const note = (text: string): TemplateResult => html`<p>${text}</p>`;

const part = (title: string, content: unknown): TemplateResult =>
  html`<div class="heading"><h2>${title}</h2></div><div class="bot-output">${content}</div>`;

function lineRow({ tick, text, isError }: PrintedLine): TemplateResult {
  const mark = html`<span class="error" role="img" aria-label="Error">${icon(CircleAlert)}</span>`;
  return html`<div class="line"><span class="tick" title="Tick ${count(tick)}">${tick}</span>${
    isError ? mark : nothing
  }<samp translate="no">${text}</samp></div>`;
}

function printed(output: BotOutput, tick: number): unknown {
  const { lines, room } = output;
  const end = linesBy(output, tick);
  const { cutAt = Infinity } = room.lines;
  const rows = (): unknown => [
    end === 0 ? note(`It first prints on tick ${count(lines[0]?.tick ?? 0)}.`) : nothing,
    end > mostLines ? note('Rewind to see earlier lines.') : nothing,
    lines.slice(Math.max(0, end - mostLines), end).map(lineRow),
    tick >= cutAt ? note(`It prints too much to keep from tick ${count(cutAt)} on.`) : nothing,
  ];
  const content = guard([end, tick >= cutAt], () => showingEnd(rows()));
  return keyed(output, consoleBox('Console', content));
}

function properties(output: BotOutput, tick: number): unknown {
  const { cutAt = Infinity } = output.room.properties;
  if (tick >= cutAt) return note(`It sets too many to keep from tick ${count(cutAt)} on.`);
  const all = propertiesAt(output, tick);
  if (all.length === 0) return note('It has none on this tick.');
  const rows = all
    .slice(0, mostProperties)
    .map(
      ({ key, value, since }) =>
        html`<div title="Since tick ${count(since)}"><dt>${key}</dt><dd>${value}</dd></div>`,
    );
  const more = all.length - rows.length;
  return html`<dl translate="no">${rows}</dl>${more > 0 ? note(`And ${count(more)} more.`) : nothing}`;
}

function whySilent({ battle, growing }: RecordedView): string {
  if (growing) return 'It has printed nothing yet.';
  // Robocode itself prints a heading for each round, in every robot's console.
  return battle.source === 'record' && battle.outputs.length === 0
    ? 'This record holds no console or debug properties. Robocode leaves them out when it records automatically, so use Battle > Save Record.'
    : 'It printed nothing.';
}

export function botOutput(state: Uses<'player' | 'view'>, view: RecordedView): unknown {
  const { source, outputs } = view.battle;
  if (source === 'log') return nothing;
  const output = outputs[state.view.selected];
  const tick = state.player.session?.tick ?? 0;
  // The properties come last, since their number changes as the battle plays.
  return html`${part('Console', output?.lines.length ? printed(output, tick) : note(whySilent(view)))}
    ${output?.properties.size ? part('Debug properties', properties(output, tick)) : nothing}`;
}
