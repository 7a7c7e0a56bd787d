// The small charts that go with findings.
import { html, svg, type TemplateResult } from 'lit/html.js';
import { farRange, type Numbers, percent } from '../../diagnosis/faults.ts';
import type { BattleView } from '../../engine/battle-view.ts';
import type { Bindings } from '../../engine/core.ts';
import type { Diagnosis } from '../../engine/diagnosis.ts';
import { halfBot } from '../../scene/limits.ts';
import { count } from '../../text/numbers.ts';

export interface Charted {
  numbers: Numbers;
  diagnosis: Diagnosis;
  battle: BattleView;
  bot: number;
}

export type Chart = (charted: Charted) => TemplateResult;

/** The arena from above, with a mark for each case. */
export function arenaMap(caption: string, mark: 'cross' | 'ring'): Chart {
  return ({ numbers, battle }) => {
    const { width, height } = battle.scene.arena;
    const size = Math.max(width, height) / 45;
    const marks = numbers.examples.map(({ position: { x, y } }) =>
      mark === 'cross'
        ? svg`<path d="M${x - size} ${height - y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}" />`
        : svg`<circle cx=${x} cy=${height - y} r=${Math.max(size, halfBot)} />`,
    );
    return html`<figure class="map">
      <svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${caption}>
        <rect width=${width} height=${height} />${marks}
      </svg>
      <figcaption>${caption}.<br />North is up.</figcaption>
    </figure>`;
  };
}

/** @param amounts otherwise each bar is a share of the finding's total */
export function barChart(
  caption: string,
  labels: readonly string[],
  { amounts = false } = {},
): Chart {
  return ({ numbers: { bars, outOf } }) => {
    const whole = amounts ? Math.max(...bars) : outOf;
    const row = (label: string, at: number): TemplateResult => {
      const value = bars[at] ?? 0;
      return html`<div><dt>${label}</dt>
        <dd .style="--filled:${value / whole}">${amounts ? count(value) : percent(value, whole)}</dd></div>`;
    };
    return html`<figure class="bars"><figcaption>${caption}</figcaption><dl>${labels.map(row)}</dl></figure>`;
  };
}

function lineChart(
  caption: string,
  values: readonly number[],
  low: number,
  high: number,
): TemplateResult {
  const points = values.map((value, at) => `${at},${high - value}`).join(' ');
  const last = Math.max(values.length - 1, 1);
  return html`<figure class="chart">
    <figcaption>${caption}</figcaption>
    <div class="axis" aria-hidden="true"><span>${count(high)}</span><span>${count(low)}</span></div>
    <svg viewBox="0 0 ${last} ${high - low}" preserveAspectRatio="none" role="img" aria-label=${caption}>
      <path class="grid" d="M0 ${high}H${last}" /><polyline points=${points} />
    </svg>
  </figure>`;
}

export const speedChart: Chart = ({ numbers: { examples, size }, battle, bot }) => {
  const from = examples[0]?.tick ?? 0;
  const path = battle.path(bot, from, from + Math.round(8 * size));
  const speeds = [...path].filter((_, at) => at % 3 === 2);
  return lineChart(
    `Its speed over ${count(speeds.length)} ticks, from tick ${count(from)}`,
    speeds,
    -8,
    8,
  );
};

export const energyChart: Chart = ({ numbers: { examples }, battle, bot }) => {
  const tick = examples[0]?.tick ?? 0;
  const energies = [...battle.energies(bot, tick - 300, tick + 1)];
  // Only a new round gives back more than a hit does.
  const start = energies.findLastIndex((energy, at) => energy > (energies[at - 1] ?? 0) + 20);
  const shown = energies.slice(Math.max(start, 0));
  const caption = `Its energy in the ${count(shown.length - 1)} ticks up to tick ${count(tick + 1)}`;
  return lineChart(caption, shown, 0, Math.ceil(Math.max(...shown)));
};

function aimProfile(way: string, profile: Bindings.AimProfile): TemplateResult {
  const { aimed, went, nearShots, nearHits, farShots, farHits } = profile;
  const most = Math.max(...aimed, ...went, 1);
  const shotBars = [...aimed].map(
    (shots, bin) =>
      svg`<rect x=${bin + 0.1} y=${1 - shots / most} width="0.8" height=${shots / most} />`,
  );
  const steps = [...went].map((shots, bin) => `V${1 - shots / most}H${bin + 1}`).join('');
  const hits = (label: string, hit: number, shots: number): TemplateResult =>
    html`<div><dt>${label}</dt><dd>${count(hit)} of ${count(shots)}</dd></div>`;
  return html`<div>
    <b>${way}</b>
    <svg viewBox="0 0 ${aimed.length} 1" preserveAspectRatio="none" role="img"
      aria-label="Where it aimed and where the enemy went, when the enemy circled ${way.toLowerCase()}">
      <path class="grid" d="M0 1H${aimed.length}M${aimed.length / 2} 0V1" />${shotBars}<path d="M0 1${steps}V1" />
    </svg>
    <div class="ends" aria-hidden="true"><span>behind</span><span>ahead</span></div>
    <dl>${hits('Near hits', nearHits, nearShots)}${hits('Far hits', farHits, farShots)}</dl>
  </div>`;
}

/** By the enemy's way round the gun, and by range. */
export const aimChart: Chart = ({ diagnosis: { clockwise, counterclockwise } }) =>
  html`<figure class="aim">
    ${aimProfile('Clockwise', clockwise)}${aimProfile('Counter-clockwise', counterclockwise)}
    <figcaption>Bars: where it aimed. Line: where the enemy went. Far is beyond ${farRange} units.</figcaption>
  </figure>`;
