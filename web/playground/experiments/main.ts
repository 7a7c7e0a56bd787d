import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { html, render } from 'lit/html.js';
import { SunMoon } from 'lucide';
import {
  decodeExperiment,
  encodeExperiment,
  parseExperiment,
} from '../../experiments/experiment.ts';
import type { Match } from '../../experiments/opponents.ts';
import { readyExperiments } from '../../experiments/ready.ts';
import { download } from '../../panels/download.ts';
import { ExperimentPage } from '../../panels/experiments/experiment-page.ts';
import { form } from '../../panels/experiments/form-view.ts';
import { results } from '../../panels/experiments/results-view.ts';
import { battleDialog } from '../../panels/experiments/battle-dialog.ts';
import { iconButton } from '../../panels/widgets.ts';
import { encodeLink } from '../../scene/link.ts';
import type { Scene } from '../../scene/schema.ts';
import { restoreAppearance, switchAppearance } from '../appearance.ts';
import { webWorkers } from './workers.ts';

const main = document.querySelector('main') as HTMLElement;
const playground = new URL('../', location.href).href;

let drawTimer: ReturnType<typeof setTimeout> | undefined;
/** In milliseconds. It grows with the charts, so that drawing takes a small part of the time. */
let drawInterval = 100;

function draw(): void {
  const started = performance.now();
  clearTimeout(drawTimer);
  drawTimer = undefined;
  render([form(page), results(page), battleDialog(page)], main);
  drawInterval = Math.max(100, 20 * (performance.now() - started));
}

function figure({ scene, bot }: Match): unknown {
  const text = JSON.stringify(scene);
  return guard([text], () => {
    import('../../element/index.ts').catch((error: unknown) =>
      page.attempt(() => Promise.reject(error)),
    );
    return keyed(
      text,
      html`<tank-lab autoplay bot=${bot + 1} playground=${playground}
      controls="play reset speed timeline stats" .scene=${scene}></tank-lab>`,
    );
  });
}

/** In a new tab, so that the results stay. */
async function openInPlayground(scene: Scene): Promise<void> {
  window.open(`${playground}#${await encodeLink({ scene, inputs: [], tick: 0 })}`);
}

const page: ExperimentPage = new ExperimentPage({
  workers: webWorkers,
  draw,
  drawSoon() {
    drawTimer ??= setTimeout(draw, page.run?.running ? drawInterval : 0);
  },
  started(experiment) {
    draw();
    main.scrollTo(0, 0);
    void page.attempt(async () => {
      history.replaceState(null, '', `./#${await encodeExperiment(experiment)}`);
    });
  },
  openInPlayground: (scene) => void page.attempt(() => openInPlayground(scene)),
  figure,
  download,
});

/** A link runs at once, unless it brings a draft from the playground. */
async function openLink(): Promise<void> {
  const name = location.hash.slice(1);
  if (name === '') return;
  const ready = Object.hasOwn(readyExperiments, name) ? readyExperiments[name] : undefined;
  page.open(ready ? parseExperiment(ready.experiment) : await decodeExperiment(name), ready);
  if (location.search !== '?draft') page.start();
}

restoreAppearance();
const theme = iconButton({ label: 'Switch theme', icon: SunMoon, run: switchAppearance });
render(theme, document.getElementById('tools') as HTMLElement);
draw();
void page.attempt(openLink);
window.addEventListener('hashchange', () => page.attempt(openLink));
