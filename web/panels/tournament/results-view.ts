// The right-hand side: how far the tournament has come, its table and its grid.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Download, Pause, Play, Trophy, X } from 'lucide';
import { timeLeft } from '../../experiments/report.ts';
import { sampleChoices } from '../../state/bot-choices.ts';
import { count } from '../../text/numbers.ts';
import { replayDiffers, writeTournamentFile } from '../../tournaments/file.ts';
import { hashOf, inWords, tournamentCsv } from '../../tournaments/report.ts';
import { download } from '../../ui/download.ts';
import { reloadOffer } from '../../ui/reload.ts';
import { icon, iconButton } from '../../ui/widgets.ts';
import { warning } from '../experiments/warning.ts';
import { addButtons } from './entries-view.ts';
import { gridView } from './grid-view.ts';
import { tableView } from './table-view.ts';
import type { TournamentPage } from './tournament-page.ts';

const fighters = /Corners|Crazy|RamFire|SpinBot|TrackFire|Tracker|VelociRobot|Walls/;

function invitation(page: TournamentPage): TemplateResult {
  const trySamples = (): void => {
    page.addBots(
      sampleChoices.filter(({ label }) => fighters.test(label)).flatMap(({ bots }) => bots),
    );
    page.start();
  };
  return html`<div class="drop-here">
    ${icon(Trophy)}<h2>Drop your class’s robots here</h2>
    <p>The zip from your course site will do, as it is. So will Java files, jars, bot files and a saved tournament.
      They stay on this computer.</p>
    ${page.reading > 0 ? html`<p role="status">Reading the files…</p>` : addButtons(page)}
    <button class="quiet" @click=${() => page.attempt(trySamples)}>Or try it with eight sample robots</button>
  </div>`;
}

function progressOf({ tournament, running, reading }: TournamentPage) {
  const { work, downloading } = running;
  const { entries, untried, done, total, field } = tournament;
  if (reading > 0) return { text: 'Reading the files…' };
  if (work?.waits)
    return { text: 'Another tab is playing it. If you close that tab, this one carries on.' };
  if (downloading) return { text: downloading.message, fraction: downloading.fraction };
  if (untried.length > 0) {
    const checked = entries.length - untried.length;
    return {
      text: `Compiling: ${checked} of ${entries.length} are done`,
      fraction: checked / entries.length,
    };
  }
  if (field.players.length < 2) return { text: 'A tournament needs two entries that are ready.' };
  if (done === total) return { text: 'Every battle has been played.' };
  if (done === 0 && !work) return { text: 'Ready to start.' };
  const { since } = work ?? {};
  const left = since && timeLeft(tournament, performance.now() - since.time, since.done);
  return {
    text: `${count(done)} of ${count(total)} battles, ${left ?? 'paused'}`,
    fraction: done / total,
  };
}

function actions(page: TournamentPage): TemplateResult {
  const { tournament, title } = page;
  const { started, failure } = page.running;
  const act = (action: () => unknown) => () => page.attempt(action);
  const save = (text: string, type: string, ending: string): void =>
    download(new Blob([text], { type }), `${title}.${ending}`);
  const { finished, done, field } = tournament;
  const isOver = finished && field.players.length > 1;
  const hasTable = isOver || (finished && field.forfeits.size > 0);
  const csv = act(() => save(tournamentCsv(tournament), 'text/csv', 'csv'));
  const file = act(() =>
    save(writeTournamentFile(tournament), 'application/json', 'tournament.json'),
  );
  const [shape, label, run] = isOver
    ? [Trophy, 'Show the final', () => Object.assign(page, { finalIsOpen: true })]
    : started && !failure && !finished
      ? [Pause, 'Pause', () => page.pause()]
      : [Play, done > 0 && !finished ? 'Carry on' : 'Start', () => page.start()];
  return html`${hasTable ? html`<button class="quiet" @click=${csv}>${icon(Download)}CSV</button>` : nothing}
    <button class="quiet" title="One file that replays it all" @click=${file}>${icon(Download)}Save</button>
    <button class="solid" ?disabled=${finished && !isOver} @click=${act(run)}>${icon(shape)}${label}</button>`;
}

function troubles({ running, storage, expectedHash, tournament }: TournamentPage): unknown {
  const { failure } = running;
  const differs = expectedHash && tournament.finished && expectedHash !== hashOf(tournament);
  const notKept =
    'This browser’s storage is full or blocked, so a reload would lose this tournament. Save it before you leave.';
  return [
    failure ? warning(failure, reloadOffer(failure)) : nothing,
    storage.failed ? warning(notKept) : nothing,
    differs ? warning(replayDiffers) : nothing,
  ];
}

function noticeView(page: TournamentPage): unknown {
  const { text, undo, isRefusal } = page.notice ?? {};
  if (text === undefined) return nothing;
  const dismiss = (): void => void page.attempt(() => Object.assign(page, { notice: undefined }));
  return html`<div class="saving-note"><p role=${isRefusal ? 'alert' : 'status'}>${text}</p>${reloadOffer(text)}
    ${undo ? html`<button class="outline" @click=${() => page.attempt(undo)}>Undo</button>` : nothing}
    ${iconButton({ label: 'Dismiss', icon: X, run: dismiss })}
  </div>`;
}

function report(page: TournamentPage): TemplateResult {
  const { tournament } = page;
  const { text, fraction } = progressOf(page);
  const bar = html`<progress aria-label="Progress" .value=${fraction ?? 0}></progress>`;
  return html`<div class="report">
    <header><h2>${page.title}</h2><p>${tournament.untried.length > 0 ? 'Checking the entries' : inWords(tournament)}</p></header>
    <div class="status"><p role=${page.running.work ? nothing : 'status'}>${text}</p>${actions(page)}${fraction === undefined ? nothing : bar}</div>
    ${troubles(page)}${tableView(page)}${tournament.done > 0 && tournament.standings.length > 1 ? gridView(page) : nothing}
  </div>`;
}

export function resultsView(page: TournamentPage): TemplateResult {
  return html`<section class="results" aria-label="Results">
    ${page.tournament.entries.length > 0 ? report(page) : invitation(page)}${noticeView(page)}
  </section>`;
}
