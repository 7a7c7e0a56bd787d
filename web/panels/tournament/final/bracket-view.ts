// The screens between matches: who meets whom, and who has won.
import { range } from 'd3-array';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Trophy } from 'lucide';
import { botColour } from '../../../arena/palette.ts';
import { count, plural } from '../../../text/numbers.ts';
import type { Player } from '../../../tournaments/entry.ts';
import { byScore, type Final, type Match, stagesOf } from '../../../tournaments/final.ts';
import { icon } from '../../../ui/widgets.ts';
import { partsOf } from './name-plates.ts';

/** A finalist keeps its colour from match to match. */
export const colourOf = ({ finalists }: Final, player: Player): string =>
  botColour(finalists.indexOf(player));

/** Its place in the table, in its colour, and its name. */
export function finalist(final: Final, player: Player): TemplateResult {
  const [whose, robot] = partsOf(player.name);
  return html`<span class="finalist" translate="no" .style="--accent:${colourOf(final, player)};--letters:${whose.length}">
    <i>${final.finalists.indexOf(player) + 1}</i><span><b>${whose}</b>${robot ? html` <small>${robot}</small>` : nothing}</span>
  </span>`;
}

function matchCard(
  final: Final,
  { sides, battle, winner }: Match,
  isNext: boolean,
): TemplateResult {
  const scores = battle && final.scores[battle.key];
  const side = (player: Player | undefined): TemplateResult => {
    if (!player) return html`<li class="unknown">?</li>`;
    const score = scores?.[battle?.players.indexOf(player) ?? -1];
    return html`<li class=${winner && winner !== player ? 'beaten' : ''}>
      ${finalist(final, player)}${score === undefined ? nothing : count(Math.max(0, score))}</li>`;
  };
  return html`<div><ul class="match ${isNext ? 'next' : ''}">${sides.map(side)}</ul></div>`;
}

export function bracketView(final: Final, title: string): TemplateResult {
  const stages = stagesOf(final);
  const next = stages.flat().find(({ winner }) => !winner);
  const columns = stages.map(
    (matches) =>
      html`<div class="stage">${matches.map((it) => matchCard(final, it, it === next))}</div>`,
  );
  return html`<div class="draw">
    <header><p>${title}</p><h2 class="headline">Next: ${next?.title}, ${plural(final.rounds, 'round')}</h2></header>
    <div class="bracket ${final.finalists.length > 4 ? 'large' : ''}">${columns}</div>
  </div>`;
}

/** Spread by the golden ratio, which looks random and has no clumps. */
const confetti = range(60).map((index) => {
  const [across, late] = [0.618, 0.755].map((step) => (index * step) % 1);
  return `--across:${across};--late:${late};background:${botColour(index % 4)}`;
});

export function winnerView(final: Final, title: string): TemplateResult {
  const { battle } = stagesOf(final).at(-1)?.[0] ?? {};
  const [winner, ...others] = battle ? byScore(final, battle, final.scores[battle.key] ?? []) : [];
  const [whose, robot] = partsOf(winner?.name ?? '');
  const places = others
    .slice(0, 2)
    .map(
      (player, index) =>
        html`<li class="runner-up"><span>${['Second', 'Third'][index]}</span> ${finalist(final, player)}</li>`,
    );
  return html`<div class="winner" .style="--accent:${winner && colourOf(final, winner)}">
    <div class="confetti">${confetti.map((style) => html`<i .style=${style}></i>`)}</div>
    ${icon(Trophy)}<p>The winner of ${title}</p>
    <h2 translate="no" class=${whose.length > 22 ? 'long' : ''}>${whose}</h2>
    ${robot ? html`<p class="robot">with ${robot}</p>` : nothing}<ul>${places}</ul>
  </div>`;
}
