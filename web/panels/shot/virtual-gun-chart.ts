import { html, svg, type TemplateResult } from 'lit/html.js';
import { botColour } from '../../arena/palette.ts';
import { hitRate, showRate } from '../../engine/measures.ts';
import { recentHitRates, recentShots } from '../../engine/recent-hit-rate.ts';
import { type GunScore, readGun } from '../../engine/shot-report.ts';
import { aboutGun, type Gun, type VirtualGun, virtualGunSchema } from '../../scene/gun.ts';
import { isSame } from '../../scene/playthrough.ts';
import { count, plural, wordFor } from '../../text/numbers.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { usualVirtualGuns } from '../settings/gun-controls.ts';
import { percent } from './sentence.ts';

/** One for the real gun and for each that may be beside it, so that no line needs its colour. */
const dashes = [
  '',
  '6 3',
  '1.5 2.5',
  '7 2 1.5 2',
  '11 3',
  '3 2',
  '5 2 1.5 2 1.5 2',
  '1.5 6',
  '4 6',
];

/** A usual gun's name, or that of the nearest usual one with what differs from it. */
export function nameOf(gun: VirtualGun): string {
  const plain = virtualGunSchema.parse({ type: gun.type, preset: gun.preset });
  const [name = gun.type] = usualVirtualGuns.find(([, usual]) => isSame(usual, plain)) ?? [];
  const changes = Object.entries(gun)
    .filter(([key, value]) => !isSame(value, plain[key as keyof VirtualGun]))
    .map(([key, value]) => (typeof value === 'object' ? `own ${key}` : `${key} ${value}`));
  return [name, ...changes].join(', ');
}

/** Says which gun the bot's own is, since a virtual gun may be the one that fires. */
export const nameOfOwn = (gun: Gun | undefined): string =>
  `${(gun && aboutGun(gun.type)?.label) ?? 'Script'} (its own)`;

/** Each gun's recent hit rate, against the number of shots. */
export function virtualGunChart(state: InspectorState): TemplateResult {
  const { session } = state.player;
  const bot = state.shot.shooter;
  const names = [
    state.battle.open.trial ? 'This gun' : nameOfOwn(state.battle.scene.bots[bot]?.gun),
    ...(state.battle.scene.bots[bot]?.gun.virtualGuns.map(nameOf) ?? []),
  ];
  const scores = session ? readGun(session, session.tick, bot, (gun) => gun.scores()) : [];
  const shots = scores[0]?.shots ?? 0;
  const rateOf = (score: GunScore | undefined): string => showRate(score && hitRate(score));
  const curves = scores.map((score) => recentHitRates(score, shots));
  // The first few shots swing from 0 to 100%, and would flatten all that follows.
  const settled = curves.flat().filter(({ shot }) => shot > Math.min(10, shots / 5));
  const top = Math.ceil(5 * Math.min(1, Math.max(0.2, ...settled.map((it) => it.hitRate)))) / 5;
  const line = (index: number, d: string): unknown =>
    svg`<path d=${d} stroke-dasharray=${dashes[index] ?? ''}
      .style="stroke:${index === 0 ? 'var(--ink)' : botColour(index + 1)};stroke-width:${index === 0 ? 2.5 : 1.75}" />`;
  const lines = curves.map((curve, index) =>
    line(index, curve.map((it, at) => `${at ? 'L' : 'M'}${it.shot} ${top - it.hitRate}`).join('')),
  );
  const keys = names.map(
    (name, index) => html`<li>
      <svg viewBox="0 0 24 8" aria-hidden="true">${line(index, 'M0 4H24')}</svg>
      <span title=${name}>${name}</span><b>${rateOf(scores[index])}</b>
    </li>`,
  );
  const across = Math.max(10, shots);
  return html`<figure class="rivals">
    <figcaption>Hit rate <span>Lines: last ${plural(recentShots(shots), 'shot')}. Figures: the ${count(shots)} that ${wordFor(shots, 'has', 'have')} arrived.</span></figcaption>
    <div class="axis" aria-hidden="true"><span>${percent(top)}</span><span>${percent(top / 2)}</span><span>0</span></div>
    <svg class="plot" viewBox="0 0 ${across} ${top}" preserveAspectRatio="none" aria-hidden="true">
      <path class="grid" d="M0 0H${across}M0 ${top / 2}H${across}M0 ${top}H${across}" />${lines}
    </svg>
    <ul>${keys}</ul>
  </figure>`;
}
