import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { signed } from '../../arena/guess-factor-scale.ts';
import type { ShotReport, Vote } from '../../engine/shot-report.ts';
import type { Shot } from '../../state/shot-progress.ts';
import { whenRecorded } from '../../state/when-recorded.ts';
import { count, plural } from '../../text/numbers.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { percent } from './sentence.ts';

/** The GuessFactors at the chart's edges. A bot's body reaches a little beyond ±1. */
const edge = 1.15;
/** The height of the heaviest vote, where the curve's peak has 1. */
const tallestVote = 0.55;

const onChart = (guessFactor: number): number => Math.max(-edge, Math.min(edge, guessFactor));
const left = (guessFactor: number): string => `left:${50 + (50 * onChart(guessFactor)) / edge}%`;

function searchNote({ method, fallback, examined, records }: ShotReport): string {
  const share = `${count(examined)} of ${plural(records, 'record')}`;
  if (method === 'clustering') return `Looked at ${share}`;
  if (method === 'guess-factor' && !fallback) return `${share} in this segment`;
  return fallback
    ? `The fallback aims, with ${plural(records, 'record')}`
    : 'This gun weighs no records';
}

function drawing(
  { report, outcome }: Shot,
  pointed: Vote | undefined,
  heightOf: (vote: Vote) => number,
): unknown {
  const samples = report.density.filter(({ guessFactor }) => Math.abs(guessFactor) <= edge);
  const curve = samples
    .map(({ guessFactor, height }) => `${guessFactor.toFixed(3)} ${-height.toFixed(3)}`)
    .join('L');
  const [first, last] = [samples[0], samples.at(-1)];
  const stem = (vote: Vote): string =>
    `M${onChart(vote.guessFactor).toFixed(3)} 0V${-heightOf(vote).toFixed(3)}`;
  const head = (vote: Vote): string =>
    `M${onChart(vote.guessFactor).toFixed(3)} ${-heightOf(vote).toFixed(3)}v0.001`;
  const band = (low: number, high: number): string => `M${onChart(low)} 0V-1H${onChart(high)}V0Z`;
  return svg`
    ${outcome && svg`<path class="span" d=${band(outcome.low, outcome.high)} />`}
    ${first && last && svg`<path class="area" d="M${first.guessFactor} 0L${curve}L${last.guessFactor} 0Z" /><path class="curve" d="M${curve}" />`}
    <path class="votes" d=${report.votes.map(stem).join('')} />
    <path class="heads" d=${report.votes.map(head).join('')} />
    <path class="aim" d="M${onChart(report.guessFactor)} 0V-1.06" />
    ${outcome && svg`<path class="truth" d="M${onChart(outcome.guessFactor)} 0V-1" />`}
    ${pointed && svg`<path class="pointed-span" d=${band(pointed.low, pointed.high)} /><path class="pointed" d=${stem(pointed)} /><path class="pointed heads" d=${head(pointed)} />`}`;
}

/** The density over GuessFactor, with each vote, the aim, and where the enemy really was. */
export function densityChart(state: InspectorState): TemplateResult {
  const chosen = state.shot;
  const { current: shot, pointedVote } = chosen;
  const votes = shot?.report.votes ?? [];
  const heaviest = Math.max(...votes.map(({ weight }) => weight));
  const heightOf = ({ weight }: Vote): number => 0.04 + (tallestVote * weight) / heaviest;
  const voteAt = (event: MouseEvent): Vote | undefined => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const across = (vote: Vote): number =>
      Math.abs(box.left + (box.width * (1 + onChart(vote.guessFactor) / edge)) / 2 - event.clientX);
    const gap = (vote: Vote): number =>
      Math.hypot(4 * across(vote), box.bottom - box.height * heightOf(vote) - event.clientY);
    return chosen.nearestVote((vote) => (across(vote) < 10 ? gap(vote) : Infinity), Infinity);
  };
  const visit = (event: MouseEvent): void => {
    const vote = voteAt(event);
    if (vote) void chosen.visit(vote);
  };
  const aim = shot ? `Aim ${signed(shot.report.guessFactor)}` : '';
  const enemy = state.battle.scene.bots[shot?.report.target ?? -1]?.name;
  const reading = pointedVote
    ? `${whenRecorded(pointedVote)}: ${signed(pointedVote.guessFactor)}, ${percent(pointedVote.weight)} of the vote`
    : shot && searchNote(shot.report);
  return html`<figure class="density">
    <figcaption>Density <span>${reading}</span></figcaption>
    <div class="flags">
      ${shot ? html`<span .style=${left(Math.max(-0.8, Math.min(0.8, shot.report.guessFactor)))}>${aim}</span>` : nothing}
    </div>
    <svg viewBox="${-edge} -1.06 ${2 * edge} 1.06" preserveAspectRatio="none" role="img"
      aria-label="Density over GuessFactor. ${aim}" class=${pointedVote ? 'pointing' : ''}
      @pointermove=${(event: PointerEvent) => chosen.point(voteAt(event))}
      @pointerleave=${() => chosen.point(undefined)} @click=${visit}>
      <linearGradient id="factors" gradientUnits="userSpaceOnUse" x1="-1" x2="1">
        <stop class="back" /><stop class="middle" offset="0.5" /><stop class="onward" offset="1" />
      </linearGradient>
      <path class="grid" d="M-1 0V-1M0 0V-1M1 0V-1" />
      ${shot && drawing(shot, pointedVote, heightOf)}
    </svg>
    <i class="ramp"></i>
    <div class="flags ticks">
      <span .style=${left(-1)}>−1</span><span .style=${left(0)}>0</span><span .style=${left(1)}>+1</span>
    </div>
    <div class="ends">
      <span>Reverses</span>
      ${shot?.outcome ? html`<span class="truth">${enemy} was at ${signed(shot.outcome.guessFactor)}</span>` : html`<span>GuessFactor</span>`}
      <span>Runs on</span>
    </div>
  </figure>`;
}
