// A chart that fits any width without being measured: marks are placed in percentages.
import { nice, ticks } from 'd3-array';
import { html, svg, type TemplateResult } from 'lit/html.js';

export interface Scale {
  /** From 0 to 100. */
  at(value: number): number;
  ticks: number[];
}

const tickCount = 5;

/** Takes in all the values, and ends on round numbers, within what is possible. */
export function scaleFor(
  values: readonly number[],
  [floor, ceiling]: readonly [number, number] = [-Infinity, Infinity],
): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const pad = least === most ? Math.abs(least) / 10 || 0.01 : 0;
  const round = nice(least - pad, most + pad, tickCount);
  const [low, high] = [Math.max(floor, round[0]), Math.min(ceiling, round[1])];
  return {
    at: (value) => (100 * (value - low)) / (high - low),
    ticks: ticks(low, high, tickCount),
  };
}

/** Across and up, each from 0 to 100. */
export type Spot = readonly [x: number, y: number];

const pair = ([x, y]: Spot): string => `${x.toFixed(2)} ${(100 - y).toFixed(2)}`;

/** One path for all, however many there are. A run of one spot is a dot. */
export function strokes(kind: string, runs: readonly (readonly Spot[])[]): TemplateResult {
  const path = runs.filter((run) => run.length > 0).map((run) => `M${run.map(pair).join('L')}h0`);
  return svg`<path class=${kind} d=${path.join('')} />`;
}

/** Arrow keys move among a group's buttons, so that the group is one stop for Tab. */
export function rove(event: KeyboardEvent, columns = 1): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const next = step && buttons[buttons.indexOf(event.target as HTMLButtonElement) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export interface Plot {
  xLabel: string;
  yLabel: string;
  x: Scale;
  y: Scale;
  yText(value: number): string;
  marks: unknown;
  /** Upright strips to click, each centred on `at`. Both numbers are percentages. */
  strips: { at: number; width: number; label: string; run(): void }[];
}

export function plot({ xLabel, yLabel, x, y, yText, marks, strips }: Plot): TemplateResult {
  const rules = y.ticks.map((tick): Spot[] => [
    [0, y.at(tick)],
    [100, y.at(tick)],
  ]);
  const buttons = strips.map(
    ({ at, width, label, run }, index) =>
      html`<button aria-label=${label} tabindex=${index === 0 ? 0 : -1} @click=${run}
        .style="left:${at - width / 2}%;width:${width}%"></button><span class="readout" aria-hidden="true">${label}</span>`,
  );
  return html`<figure class="plot">
    <figcaption>${yLabel}</figcaption>
    <div class="field">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        ${strokes('rule', rules)}${marks}
      </svg>
      <div aria-hidden="true">
        ${y.ticks.map((tick) => html`<span class="y" .style="bottom:${y.at(tick)}%">${yText(tick)}</span>`)}
        ${x.ticks.map((tick) => html`<span class="x" .style="left:${x.at(tick)}%">${tick}</span>`)}
      </div>
      <div role="toolbar" aria-label="Battles to watch" @keydown=${rove}>${buttons}</div>
    </div>
    <p class="x-label">${xLabel}</p>
  </figure>`;
}

/** So many places, evenly spread, with half a gap at each end. */
export function evenScale(first: number, last: number, places: number): Scale {
  const gap = 100 / places;
  const at = (value: number): number =>
    gap / 2 + ((100 - gap) * (value - first)) / (last - first || 1);
  return { at, ticks: ticks(first, last, Math.min(6, places - 1)) };
}
