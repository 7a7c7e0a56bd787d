// A match on the projector: the arena, and the scoreboard beside it.
import { range } from 'd3-array';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { count } from '../../../text/numbers.ts';
import { byScore, type Final } from '../../../tournaments/final.ts';
import { colourOf, finalist } from './bracket-view.ts';
import type { LiveMatch } from './live-match.ts';

function announcement({ battle, resting, scores, failure }: LiveMatch, final: Final): unknown {
  const say = (what: string, who: unknown): TemplateResult =>
    html`<div class="announcement"><p>${what}</p>${who}</div>`;
  if (failure) return say(failure, nothing);
  const [winner] = scores ? byScore(final, battle, scores) : [];
  if (winner) return say('The match goes to', finalist(final, winner));
  if (!resting) return nothing;
  if (resting.round === 0) return say('Get ready', nothing);
  if (!resting.winner) return say(`Round ${resting.round} is a draw`, nothing);
  return say(`Round ${resting.round} goes to`, finalist(final, resting.winner));
}

export function matchView(live: LiveMatch, final: Final): TemplateResult {
  const { title, battle, shown } = live;
  const { round = 0, bots = [] } = shown.state.player.session?.frame ?? {};
  const order = byScore(final, battle, live.scores ?? bots.map(({ tally }) => tally.score));
  // The rows keep their order in the page, and slide to their places.
  const rows = battle.players.map((player, bot) => {
    const { energy = player.bot.energy, alive = true, tally } = bots[bot] ?? {};
    const left = alive ? energy : 0;
    const wins = tally?.wins ?? 0;
    const stars = wins > 5 ? `★ ${wins}` : range(wins).map(() => '★');
    return html`<li class="score ${alive ? '' : 'out'}"
      .style="--place:${order.indexOf(player)};--accent:${colourOf(final, player)};--energy:${Math.min(1, left / 100)}">
      ${finalist(final, player)}
      <span class="points"><b>${count(tally?.score ?? 0)}</b> <small>points</small></span>
      <span class="wins" role="img" aria-label="Rounds won: ${wins}">${stars}</span>
      <span class="energy"><span>${alive ? html`${Math.ceil(left)} <small>energy</small>` : 'Out'}</span></span>
    </li>`;
  });
  return html`<div class="live">
    <div class="field">${shown.element}<div role="status">${announcement(live, final)}</div></div>
    <div class="board ${rows.length > 3 ? 'many' : ''}" .style="--rows:${rows.length}">
      <header><p>${title}</p><h2 class="headline">Round ${Math.min(round + 1, battle.rounds)} of ${battle.rounds}</h2></header>
      <ol aria-label="Scoreboard">${rows}</ol>
    </div>
  </div>`;
}
