// How the final is to be played, and the way to the projector's screen.
import { html, nothing } from 'lit/html.js';
import { Maximize } from 'lucide';
import { loadPart } from '../../files/own-parts.ts';
import { type Final, finalFormats, mostFinalists, stagesOf } from '../../tournaments/final.ts';
import { dialog } from '../../ui/dialog.ts';
import { icon, segmented } from '../../ui/widgets.ts';
import { picker, row } from '../experiments/inputs.ts';
import { countBox } from './entries-view.ts';
import type { TournamentPage } from './tournament-page.ts';

const mostRounds = 35;

function finalOf({ final, tournament: { standings, settings } }: TournamentPage): Final {
  const finalists = standings.slice(0, final.finalists).map(({ player }) => player);
  return { ...final, finalists, seed: settings.seed };
}

async function project(page: TournamentPage): Promise<void> {
  const [{ Projector }, { showBattle }] = await Promise.all([
    loadPart(import('./final/projector.ts')),
    page.host.loadArena(),
    // While the click still counts. A phone may have no full screen, and the window will do.
    document.documentElement.requestFullscreen?.().catch(() => undefined),
  ]);
  page.finalIsOpen = false;
  page.host.draw();
  const played = (scores: Final['scores']): void => page.planFinal({ scores });
  new Projector(finalOf(page), { title: page.title, showBattle, played }).show();
}

export function finalDialog(page: TournamentPage): unknown {
  const { standings } = page.tournament;
  if (!page.finalIsOpen || standings.length < 2) return nothing;
  const final = finalOf(page);
  const { length } = final.finalists;
  const plan: TournamentPage['planFinal'] = (changes) =>
    void page.attempt(() => page.planFinal(changes));
  const sizes = standings
    .slice(1, mostFinalists)
    .map((_, it) => [`${it + 2}`, `The best ${it + 2}`] as const);
  const isBegun = stagesOf(final)
    .flat()
    .some(({ battle, winner }) => battle && winner);
  const closeCall = `Places ${length} and ${length + 1} cannot be told apart, so ${standings[length]?.player.name} may be left out by luck.`;
  const body = html`<div class="rules">
    ${segmented('Format', finalFormats, final.format, (format) => plan({ format }))}
    ${row(
      'Who plays',
      picker('Who plays', sizes, `${length}`, (it) => plan({ finalists: Number(it) })),
    )}
    ${row(
      'Rounds in a match',
      countBox(final.rounds, mostRounds, (rounds) => plan({ rounds })),
    )}
    <p class="aside">The highest score wins a match. ${standings[length - 1]?.tooClose ? closeCall : nothing}</p>
    <div class="adding">
      <button class="solid" @click=${() => page.attempt(() => project(page))}>${icon(Maximize)}${isBegun ? 'Carry on' : 'Begin'} in full screen</button>
      ${isBegun ? html`<button class="outline" @click=${() => plan({ scores: {} })}>Forget its results</button>` : nothing}
    </div>
  </div>`;
  return dialog('The final', body, () =>
    page.attempt(() => Object.assign(page, { finalIsOpen: false })),
  );
}
