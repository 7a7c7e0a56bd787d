import { ref } from 'lit/directives/ref.js';
import { html, type TemplateResult } from 'lit/html.js';
import { signed } from '../../arena/guess-factor-scale.ts';
import type { Vote } from '../../engine/shot-report.ts';
import { whenRecorded } from '../../state/when-recorded.ts';
import { count } from '../../text/numbers.ts';
import type { InspectorState } from '../inspector/inspector.ts';

/** While the battle plays nobody can scroll through more. */
const rowsWhilePlaying = 5;

const distances = new Intl.NumberFormat('en', {
  minimumSignificantDigits: 2,
  maximumSignificantDigits: 2,
});

/** Scrolls the list alone: the page must not move under a pointer that is in another view. */
function reveal(row: Element | undefined): void {
  const list = row?.parentElement;
  if (!row || !list) return;
  const [inner, outer] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
}

/** The neighbours, nearest first. Arrow keys move through them, so they are one stop for Tab. */
export function neighborList(state: InspectorState): TemplateResult {
  const chosen = state.shot;
  const { pointedVote } = chosen;
  const votes = chosen.current?.report.votes ?? [];
  const row = (vote: Vote, index: number): TemplateResult => {
    const point = (): void => chosen.point(vote);
    const cells = [
      vote.tick < 0 ? 'saved' : count(vote.tick),
      distances.format(vote.distance),
      signed(vote.guessFactor),
      `${(100 * vote.weight).toFixed(1)}%`,
    ];
    const pointed = vote.record === pointedVote?.record;
    return html`<button class=${pointed ? 'pointed' : ''} ${ref(pointed ? reveal : undefined)}
      tabindex=${index === 0 ? 0 : -1}
      aria-label="${vote.tick < 0 ? whenRecorded(vote) : `Rewind to tick ${cells[0]}`}: distance ${cells[1]}, GuessFactor ${cells[2]}, ${cells[3]} of the vote"
      @pointerenter=${point} @focus=${point} @click=${() => chosen.visit(vote)}
    >${cells.map((cell) => html`<span>${cell}</span>`)}</button>`;
  };
  const onKey = (event: KeyboardEvent): void => {
    const { nextElementSibling, previousElementSibling } = event.target as Element;
    const next = { ArrowDown: nextElementSibling, ArrowUp: previousElementSibling }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    (next as HTMLElement | null)?.focus();
  };
  const leave = (): void => chosen.point(undefined);
  return html`<figure class="neighbors">
    <figcaption>Neighbours <span>${votes.length > 0 ? 'Click one to rewind to it' : 'None vote'}</span></figcaption>
    <div class="titles" aria-hidden="true"><span>Tick</span><span>Distance</span><span>GuessFactor</span><span>Vote</span></div>
    <div class="rows" role="group" aria-label="Neighbours, nearest first"
      @keydown=${onKey} @pointerleave=${leave} @focusout=${leave}>
      ${(state.player.playing ? votes.slice(0, rowsWhilePlaying) : votes).map(row)}
    </div>
  </figure>`;
}
