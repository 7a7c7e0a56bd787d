import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { showRate } from '../../engine/measures.ts';
import type { Entry } from '../../tournaments/entry.ts';
import type { Forfeit } from '../../tournaments/field.ts';
import { leftAlone, playedNobody, reasonInFull } from '../../tournaments/report.ts';
import { tournamentLimits } from '../../tournaments/settings.ts';
import type { Standing } from '../../tournaments/standings.ts';
import type { TournamentPage } from './tournament-page.ts';

function standingRow(row: Standing, index: number, scale: number): TemplateResult {
  const { player, share, low, high, won, battles, tooClose } = row;
  const isKnown = share !== undefined;
  const along = (value: number): string => `${100 * Math.min(1, value / scale)}%`;
  const bar = html`<span class="share" .style="--share:${along(share ?? 0)};--low:${along(low)};--high:${along(high)}"></span>`;
  const close = `Too close to tell from place ${index + 2}`;
  return html`<tr>
    <td class="place">${isKnown ? index + 1 : nothing}${tooClose ? html`<span class="too-close between" role="img" aria-label=${close} title=${close}>≈</span>` : nothing}</td>
    <th class="entry" scope="row" title=${player.path || nothing}>${player.name}</th>
    <td class="wide">${isKnown ? bar : nothing}</td>
    <td><b>${showRate(share)}</b></td>
    <td class="aside range">${isKnown ? `${showRate(low)} to ${showRate(high)}` : nothing}</td>
    <td class="aside">${isKnown ? `${won} of ${battles}` : nothing}</td>
  </tr>`;
}

const aloneRow = ({ name, path }: Entry): TemplateResult =>
  html`<tr><td class="place">1</td>
    <th class="entry" scope="row" colspan="5" title=${path || nothing}>${name} <span class="aside">${playedNobody}</span></th>
  </tr>`;

function forfeitRow(page: TournamentPage, [{ name }, forfeit]: [Entry, Forfeit]): TemplateResult {
  const { battle } = forfeit;
  const player = battle?.players.find((it) => it.name === name);
  const watched = battle && player && { battles: [battle], player };
  const watch = html`<button class="link" @click=${() => page.attempt(() => Object.assign(page, { watched }))}>Watch it</button>`;
  return html`<tr class="forfeit"><td class="place">–</td>
    <th class="entry" scope="row" colspan="5">${name} <span class="aside">forfeits. ${reasonInFull(forfeit, name)}</span> ${watched ? watch : nothing}</th>
  </tr>`;
}

function closeNote(page: TournamentPage): TemplateResult {
  const { finished, settings } = page.tournament;
  const seeds = Math.min(tournamentLimits.seeds, 2 * settings.seeds);
  const playMore = (): void => {
    page.set({ seeds });
    page.start();
  };
  const more = html`<button class="link" @click=${() => page.attempt(playMore)}>Play more battles</button>`;
  return html`<p class="aside"><span class="too-close" aria-hidden="true">≈</span>
    These two places cannot be told apart: luck could swap them. ${finished && seeds > settings.seeds ? more : nothing}</p>`;
}

export function tableView(page: TournamentPage): unknown {
  const { standings, forfeits, settings } = page.tournament;
  if (standings.length + forfeits.length === 0) return nothing;
  // In a large melee even the best has a small share.
  const scale = settings.format === 'melee' ? 1.3 * (standings[0]?.share || 1) : 1;
  const rows = repeat(
    standings,
    ({ player }) => player.name,
    (row, index) => standingRow(row, index, scale),
  );
  const alone = leftAlone(page.tournament);
  return html`<table class="figures standings" aria-label="Table">
      <thead><tr>
        <th class="place">Place</th><th class="entry">Entry</th><td class="wide"></td><th>Score share</th>
        <th class="range">95% interval</th><th>Battles won</th>
      </tr></thead>
      <tbody>${alone ? aloneRow(alone) : rows}${forfeits.map((it) => forfeitRow(page, it))}</tbody>
    </table>
    ${standings.some(({ tooClose }) => tooClose) ? closeNote(page) : nothing}`;
}
