import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { botColour, isCrowded } from '../../arena/palette.ts';
import type { Points } from '../../engine/frame.ts';
import { scoreShare, showRate } from '../../engine/measures.ts';
import type { Uses } from '../../state/reader-state.ts';
import { count } from '../../text/numbers.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import { botDot } from '../bot-dot.ts';
import { ranking } from './ranking.ts';
import css from './score-views.css?inline';

export type ScoreState = Uses<'battle' | 'player' | 'view' | 'notices'>;

const styles = lazyStyles(css);

const categories: Readonly<Record<keyof Points, string>> = {
  survival: 'Survival',
  lastSurvivorBonus: 'Last one alive',
  bulletDamage: 'Bullet damage',
  bulletKillBonus: 'Bullet kills',
  ramDamage: 'Ram damage',
  ramKillBonus: 'Ram kills',
};

/** More bots than this do not fit side by side. */
const mostColumns = 4;

/** Each way to score, for each bot. Few bots have a column each, and many a row, the best first. */
export function scoreTable({ battle: { scene, frame } }: ScoreState): TemplateResult {
  const tallies = scene.bots.map((_, bot) => frame?.bots[bot]?.tally);
  const scores = tallies.map((tally) => ({ score: tally?.score ?? 0 }));
  const labels = [...Object.values(categories), 'Total', 'Share'];
  const cells = scores.map((own, bot) => [
    ...Object.keys(categories).map((key) =>
      count(tallies[bot]?.points?.[key as keyof Points] ?? 0),
    ),
    count(own.score),
    showRate(scoreShare(own, scores)),
  ]);
  const names = scene.bots.map(
    ({ name }, bot) =>
      html`<span class="who" title=${name}>${botDot(bot)}<span>${name}</span></span>`,
  );
  const row = (label: unknown, values: unknown[] = []): TemplateResult =>
    html`<tr><th scope="row">${label}</th>${values.map((value) => html`<td>${value}</td>`)}</tr>`;
  const inRows = scene.bots.length > mostColumns;
  const totalsFirst = (all: string[] = []): string[] => [...all.slice(-2), ...all.slice(0, -2)];
  const rows = inRows
    ? ranking(scene, frame).map(({ bot }) => row(names[bot], totalsFirst(cells[bot])))
    : labels.map((label, at) =>
        row(
          label,
          cells.map((own) => own[at]),
        ),
      );
  const totals = inRows ? [] : rows.splice(-2);
  const heads = ['Score', ...(inRows ? totalsFirst(labels) : names)];
  return html`<div class="score" role="group" aria-label="Score by category" tabindex="0" ${styles}>
    <table>
      <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
      <tfoot>${totals}</tfoot>
    </table>
  </div>`;
}

/** In ticks: the chart is never narrower than the first, and shows no more than the second. */
const [shortestSpan, longestSpan] = [300, 1500];

/** Each bot's energy through this round. */
export function energyChart({
  battle: { scene, frame },
  player,
  view,
}: ScoreState): TemplateResult {
  const { tick = 0, roundStart = 0 } = frame ?? {};
  const from = Math.max(roundStart, tick - longestSpan);
  const curves = scene.bots.map((_, bot) => [...(player.session?.energies(bot, from, tick) ?? [])]);
  const top = 50 * Math.ceil(Math.max(100, ...curves.map((curve) => Math.max(...curve))) / 50);
  const span = Math.max(shortestSpan, tick - from);
  // A crowd's lines cannot be followed, so only the studied bot's stands out.
  const isFaint = (bot: number): boolean => isCrowded(scene) && bot !== view.selected;
  const lines = curves.map((curve, bot) => {
    // Energy changes in steps, so only the ticks on which it did are needed.
    const steps = curve.map((energy, at) =>
      energy === curve[at - 1] ? '' : `H${at}V${top - energy}`,
    );
    const d = `M0 ${top - (curve[0] ?? 0)}${steps.join('')}H${curve.length}`;
    return svg`<path class=${isFaint(bot) ? 'faint' : ''} d=${d} .style="stroke:${botColour(bot)}" />`;
  });
  const keys = scene.bots.map(({ name, ghost }, bot) => {
    const energy = count(curves[bot]?.at(-1) ?? 0);
    return ghost || isFaint(bot)
      ? nothing
      : html`<li class="who">${botDot(bot)}<span>${name}</span><b>${energy}</b></li>`;
  });
  return html`<figure class="round-energy" ${styles}>
    <figcaption>Energy <span>Ticks ${count(from)} to ${count(from + span)}</span></figcaption>
    <div class="axis" aria-hidden="true"><span>${top}</span><span>${top / 2}</span><span>0</span></div>
    <svg viewBox="0 0 ${span} ${top}" preserveAspectRatio="none" aria-hidden="true">
      <path class="grid" d="M0 0H${span}M0 ${top / 2}H${span}M0 ${top}H${span}" />${lines}
    </svg>
    <ul>${keys}</ul>
  </figure>`;
}
