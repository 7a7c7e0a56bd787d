import { html, nothing, type TemplateResult } from 'lit/html.js';
import { botColour, isCrowded } from '../../arena/palette.ts';
import { hitRate, showRate } from '../../engine/measures.ts';
import { canFire } from '../../scene/schema.ts';
import type { Uses } from '../../state/reader-state.ts';
import { count, plural } from '../../text/numbers.ts';
import { botDot } from '../bot-dot.ts';
import { ranking } from './ranking.ts';

/** Each bot's totals since the battle began. */
export function stats({ battle: { scene, frame }, view }: Uses<'battle' | 'view'>): TemplateResult {
  const battle = scene.mode === 'battle';
  const armed = scene.bots.some(canFire);
  const melee = battle && scene.bots.length > 2;
  // A crowd's numbers and names need the room.
  const walls = !(battle && isCrowded(scene));
  const rows = ranking(scene, frame).map(({ bot: index, place }) => {
    const name = scene.bots[index]?.name;
    const bot = frame?.bots[index];
    const { hits = 0, shots = 0, wallHits = 0, meanSpeed = 0, score = 0 } = bot?.tally ?? {};
    const energy = Math.max(0, bot?.energy ?? 100);
    const bar = `--accent:${botColour(index)};--filled:${Math.min(1, energy / 100)}`;
    return html`<tr class="${bot?.alive === false ? 'out' : ''} ${melee && index === view.selected ? 'studied' : ''}">
      ${melee ? html`<td class="place">${score > 0 ? `${place}.` : ''}</td>` : nothing}
      <th scope="row" class="bot" title=${name}><span class="who">${botDot(index)}<span>${name}</span></span>
        ${battle ? html`<span class="energy" role="img" aria-label="Energy ${count(energy)}" .style=${bar}></span>` : nothing}
      </th>
      ${armed ? html`<td title="${hits} of ${plural(shots, 'shot')}">${showRate(hitRate({ hits, shots }))}</td>` : nothing}
      ${walls ? html`<td>${count(wallHits)}</td>` : nothing}
      <td>${battle ? count(score) : meanSpeed.toFixed(1)}</td>
    </tr>`;
  });
  return html`<table class="stats">
    <thead><tr>
      ${melee ? html`<th scope="col" class="place" aria-label="Place">#</th>` : nothing}
      <th scope="col" class="bot">Bot</th>
      ${armed ? html`<th scope="col">Hit rate</th>` : nothing}
      ${walls ? html`<th scope="col">Wall hits</th>` : nothing}
      <th scope="col">${battle ? 'Score' : 'Mean speed'}</th>
    </tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
