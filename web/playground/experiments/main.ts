import { html, nothing, render } from 'lit/html.js';
import { parseExperiment } from '../../experiments/experiment.ts';
import { decodeForm, experimentOf, formOf } from '../../experiments/form.ts';
import { readyExperiments } from '../../experiments/ready.ts';
import { pageScenes } from '../../panels/bot-picker/page-scenes.ts';
import { battleDialog } from '../../panels/experiments/battle-dialog.ts';
import { ExperimentPage } from '../../panels/experiments/experiment-page.ts';
import { formView } from '../../panels/experiments/form-view.ts';
import { resultsView } from '../../panels/experiments/results-view.ts';
import { warning } from '../../panels/experiments/warning.ts';
import { SceneLibrary } from '../../state/scene-library.ts';
import { download } from '../../ui/download.ts';
import { showPageTools } from '../page-tools.ts';
import { browserStore } from '../storage.ts';
import { battleFigure, openInPlayground } from './battle-links.ts';
import { linkTo, SavedForms } from './saved-forms.ts';
import { SavedResults } from './saved-results.ts';
import { pool, workerUrl } from './workers.ts';

/**
 * The names of these two files hold hashes of all that they run: how a battle is set up, played and
 * measured. Results are stored under it, so those of two definitions are never mixed.
 */
const buildName = [import.meta.url, workerUrl].map((url) => url.split('/').at(-1)).join(' ');

const main = document.querySelector('main') as HTMLElement;

let drawTimer: ReturnType<typeof setTimeout> | undefined;
/** In milliseconds. It grows with the charts, so that drawing takes a small part of the time. */
let drawInterval = 100;
let storage: 'working' | 'failed' | 'dismissed' = 'working';
let shownRun: unknown;

function storageFailed(): undefined {
  if (storage !== 'working') return;
  storage = 'failed';
  draw();
}

async function downloadShortcut(): Promise<void> {
  const link = await linkTo(page.state);
  const shortcut = `<!doctype html><meta http-equiv="refresh" content="0; url=${link}">`;
  download(new Blob([shortcut], { type: 'text/html' }), 'experiment.html');
}

function storageWarning(): unknown {
  if (storage !== 'failed') return nothing;
  const dismiss = (): void => {
    storage = 'dismissed';
    draw();
  };
  return warning(
    'This browser’s storage is full or blocked, so your experiments are not being kept. Download the experiment, or its CSV, before you leave.',
    html`<button class="outline" @click=${() => page.attempt(downloadShortcut)}>Download the experiment</button>
      <button class="quiet" @click=${dismiss}>Dismiss</button>`,
  );
}

function draw(): void {
  const started = performance.now();
  clearTimeout(drawTimer);
  drawTimer = undefined;
  render([formView(page), resultsView(page, storageWarning()), battleDialog(page)], main);
  // On a phone the results are above the form.
  if (page.run && page.run !== shownRun) main.scrollTo(0, 0);
  shownRun = page.run;
  drawInterval = Math.max(100, 20 * (performance.now() - started));
}

const forms = new SavedForms(storageFailed);
const results = new SavedResults(buildName, storageFailed);
const page: ExperimentPage = new ExperimentPage(
  {
    pool,
    draw,
    drawSoon() {
      // The end of a run is drawn by the page itself, once it is stored.
      drawTimer ??= setTimeout(() => page.run?.work.finished || draw(), drawInterval);
    },
    keep: (state, how) => void page.attempt(() => forms.keep(state, how)),
    loadProgress: (experiment) => results.load(experiment),
    addProgress: (experiment, progress) => results.add(experiment, progress),
    recent: () => forms.recent,
    linkTo,
    openInPlayground: (match, title) => void page.attempt(() => openInPlayground(match, title)),
    figure: (match, end) =>
      battleFigure(match, end, (error) => page.attempt(() => Promise.reject(error))),
  },
  formOf(parseExperiment(readyExperiments.luck.experiment)),
);

/** A link runs at once, unless it is a draft or some of its battles were played before. */
async function openLink(name: string): Promise<void> {
  const isDraft = location.search === '?draft';
  const ready = Object.hasOwn(readyExperiments, name) ? readyExperiments[name] : undefined;
  const form = ready ? formOf(parseExperiment(ready.experiment)) : await decodeForm(name);
  const experiment = experimentOf(form);
  const played = (await results.load(experiment)).results.size > 0;
  await page.restore({ form, ran: played ? experiment : undefined });
  page.host.keep(page.state, 'replace');
  if (!isDraft && !played) await page.start();
}

async function showPlace(): Promise<void> {
  const { here, latest } = forms;
  const name = location.hash.slice(1);
  forms.relist();
  if (here) {
    await page.restore(here);
    await forms.showAddress(here);
  } else if (name !== '') {
    await openLink(name);
  } else {
    await page.restore(latest ?? page.state);
    if (latest) page.host.keep(latest, 'replace');
  }
}

pageScenes.library = new SceneLibrary(browserStore);
showPageTools();
pool.warm();
void forms.load().then(() => page.attempt(showPlace));
addEventListener('popstate', () => page.attempt(showPlace));
