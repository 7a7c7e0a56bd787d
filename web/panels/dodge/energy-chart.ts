import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { botColour } from '../../arena/palette.ts';
import { dodgeOf, dodgerOf, nextWave } from '../../state/explained-dodge.ts';
import { count } from '../../text/numbers.ts';
import { botDot } from '../bot-dot.ts';
import type { InspectorState } from '../inspector/inspector.ts';

/** In ticks. Over more, one shot's drop would be too small to see. */
const chartLength = 150;
const greatestPower = 3;
/** The least range of energy on show. */
const leastRange = 10;

/** A bot's energy beside its enemy's, with the power of each shot under them. */
export function energyChart(state: InspectorState): TemplateResult {
  const { session } = state.player;
  const { scene, frame } = state.battle;
  const { tick = 0, roundStart = 0 } = frame ?? {};
  const report = dodgeOf(state);
  const own = dodgerOf(state);
  const enemy = report?.enemy ?? scene.bots.findIndex((_, bot) => bot !== own);
  const bots = enemy < 0 ? [own] : [own, enemy];
  const from = Math.max(session?.earliest ?? 0, tick - chartLength, roundStart);
  const energies = bots.map((bot) => [...(session?.energies(bot, from, tick) ?? [100])]);
  const low = Math.max(0, Math.floor(Math.min(...energies.flat())));
  const high = Math.max(low + leastRange, Math.ceil(Math.max(...energies.flat())));
  const x = (at: number): number => at - tick + chartLength;
  // The enemy's marks are dashed, so that they need no colour to be told apart.
  const line = (index: number, d: string): unknown =>
    svg`<path class=${index > 0 ? 'enemy' : ''} d=${d} .style="stroke:${botColour(bots[index] ?? 0)}" />`;
  const levels = energies.map((values, index) =>
    line(
      index,
      values
        .map(
          (energy, at) =>
            `${at > 0 ? `H${x(from + at)}V` : `M${x(from)} `}${(high - energy).toFixed(2)}`,
        )
        .join(''),
    ),
  );
  const shots = session?.events(from, tick).filter(({ kind }) => kind === 'shot') ?? [];
  const shotsOf = (bot: number): typeof shots => shots.filter((shot) => shot.bot === bot);
  const powers = bots.map((bot, index) =>
    line(
      index,
      shotsOf(bot)
        .map((shot) => `M${x(shot.tick)} ${greatestPower}v${-shot.amount}`)
        .join(''),
    ),
  );
  const wave = report && nextWave(report);
  // In a melee, the surfer does not know the tick of a drop.
  const drop =
    wave && !wave.foreseen && !report.melee ? energies[1]?.[wave.fireTick + 1 - from] : undefined;
  const ring =
    wave && drop !== undefined
      ? `M${x(wave.fireTick + 1)} ${high - drop - wave.power / 2}v0.001`
      : '';
  const keys = bots.map((bot, index) => {
    const power = shotsOf(bot).at(-1)?.amount;
    return html`<li>${botDot(bot)}<span>${scene.bots[bot]?.name}</span>
      <b>${count(energies[index]?.at(-1) ?? 0)}</b>${power ? `fires ${power.toFixed(1)}` : nothing}</li>`;
  });
  return html`<figure class="energy-chart">
    <figcaption>Energy <span>${ring ? 'Ringed: the next wave’s drop' : `Last ${chartLength} ticks`}</span></figcaption>
    <div class="axis" aria-hidden="true"><span>${high}</span><span>${low}</span></div>
    <svg class="levels" viewBox="0 0 ${chartLength} ${high - low}" preserveAspectRatio="none" aria-hidden="true">
      <path class="grid" d="M0 0H${chartLength}M0 ${high - low}H${chartLength}" />
      <path class="drop" d=${ring} /><path class="drop inside" d=${ring} />${levels}
    </svg>
    <div class="axis side" aria-hidden="true"><span>Power</span></div>
    <svg class="powers" viewBox="0 0 ${chartLength} ${greatestPower}" preserveAspectRatio="none" aria-hidden="true">
      <path class="grid" d="M0 ${greatestPower}H${chartLength}" />${powers}
    </svg>
    <ul class="key">${keys}</ul>
  </figure>`;
}
