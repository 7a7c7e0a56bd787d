// Every pairing, or every melee. A cell opens its battle.
import { guard } from 'lit/directives/guard.js';
import { html, type TemplateResult } from 'lit/html.js';
import { showRate } from '../../engine/measures.ts';
import type { Player } from '../../tournaments/entry.ts';
import { columnsOf, gridOf, shareIn } from '../../tournaments/report.ts';
import { scoresOf } from '../../tournaments/standings.ts';
import type { TournamentPage } from './tournament-page.ts';

const moves: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The next cell that way with a battle. */
function buttonFrom(from: HTMLTableCellElement, [down, across]: [number, number]) {
  const { rowIndex } = from.parentElement as HTMLTableRowElement;
  const { rows } = from.closest('table') as HTMLTableElement;
  for (let step = 1; ; step++) {
    const cell = rows[rowIndex + step * down]?.cells[from.cellIndex + step * across];
    const button = cell?.querySelector('button');
    if (button || !cell) return button;
  }
}

/** The grid is one stop for Tab, and the arrows move within it. */
function moveFocus(event: KeyboardEvent): void {
  const [move, target] = [moves[event.key], event.target as Element];
  if (!move) return;
  event.preventDefault();
  const from = target.closest('td');
  (from ? buttonFrom(from, move) : target.querySelector('button'))?.focus();
}

function gridTable(page: TournamentPage): TemplateResult {
  const { tournament } = page;
  const { standings, results } = tournament;
  const [grid, columns] = [gridOf(tournament), columnsOf(tournament)];
  const isMelee = tournament.settings.format === 'melee';
  const best = isMelee ? 1.5 * (standings[0]?.share || 1) : 1;

  function cell(player: Player, column: Player | number): TemplateResult {
    const battles =
      grid
        .get(player)
        ?.get(column)
        ?.filter((it) => scoresOf(it, results)) ?? [];
    const share = shareIn(battles, player, tournament);
    if (share === undefined) return html`<td class=${column === player ? 'itself' : ''}></td>`;
    const where = typeof column === 'number' ? `in melee ${column + 1}` : `against ${column.name}`;
    const [percent, label] = [Math.round(100 * share), `${player.name} ${where}`];
    const watch = () => page.attempt(() => Object.assign(page, { watched: { battles, player } }));
    return html`<td><button tabindex="-1" class=${share > best / 2 ? 'won' : ''} title="${label}: ${showRate(share)}" aria-label="${percent} percent: ${label}"
      .style="--part:${Math.min(1, share / best)}" @click=${watch}>${percent}</button></td>`;
  }

  const heads = columns.map(
    (it, index) =>
      html`<th scope="col" title=${typeof it === 'number' ? `Melee ${it + 1}` : it.name}>${index + 1}</th>`,
  );
  const rows = standings.map(
    ({ player }, index) => html`<tr>
      <th scope="row"><span class="row-name"><i>${index + 1}</i>${player.name}</span></th>${columns.map((it) => cell(player, it))}
    </tr>`,
  );
  return html`<table><thead><tr><td></td>${heads}</tr></thead><tbody>${rows}</tbody></table>`;
}

export function gridView(page: TournamentPage): TemplateResult {
  const { settings, standings } = page.tournament;
  const [title, column] =
    settings.format === 'melee'
      ? ['Melees', 'in each melee']
      : ['Pairings', 'against each other entry'];
  return html`<div><h3>${title}</h3>
    <p class="aside">Each row has an entry’s share of the score ${column}, in percent. Choose a cell to watch that battle.</p></div>
    <div class="pairings" role="group" tabindex="0" aria-label="${title}. The arrow keys choose a battle." @keydown=${moveFocus}>
      ${guard([standings], () => gridTable(page))}
    </div>`;
}
