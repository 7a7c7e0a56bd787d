// The Share dialog: a link to this moment, and the way to the figure builder.
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import { LayoutTemplate, TriangleAlert } from 'lucide';
import { TooLargeError } from '../files/errors.ts';
import { loadPart } from '../files/own-parts.ts';
import { earlierCodeIn } from '../scene/earlier-code.ts';
import { lengthWarning } from '../scene/fragment.ts';
import type { CameraMove, LinkedView } from '../scene/link.ts';
import { type Playthrough, playthroughOf, sceneAt } from '../scene/playthrough.ts';
import type { Uses } from '../state/reader-state.ts';
import { type SharedLink, sharedLink } from '../state/shared-link.ts';
import { count } from '../text/numbers.ts';
import { copyButton } from '../ui/copy-button.ts';
import { dialog } from '../ui/dialog.ts';
import { icon, inputOf } from '../ui/widgets.ts';
import './share.css';

interface Offer {
  label: string;
  note: string;
  text: string;
  /** Shown under the text. */
  extras?: unknown;
}

const host = document.body.appendChild(document.createElement('div'));

const at = (path: string): string => new URL(path, location.href).href;

const whyItRestarts: Record<NonNullable<SharedLink['restarts']>, string> = {
  'earlier-code': 'This moment depends on code that you have replaced or switched off.',
  'too-large': 'This battle has too many changes for a link.',
};

function warningAbout(link: string, sceneAlone: string): unknown {
  const warning = lengthWarning(link);
  if (!warning) return nothing;
  const advice = lengthWarning(sceneAlone)
    ? 'To be safe, choose “Save the scene” in the menu, and send that file.'
    : 'For a shorter link, press Reset first.';
  return html`<p class="warning" role="status">${icon(TriangleAlert)}<span>${warning} ${advice}</span></p>`;
}

function linkOffer(playthrough: Playthrough, outlook: LinkedView, earlierCode: boolean): Offer {
  const address = ({ fragment }: SharedLink): string => `${at('./')}#${fragment}`;
  const link = sharedLink(playthrough, outlook, { earlierCode });
  const sceneAlone = sharedLink(playthroughOf(sceneAt(playthrough)), outlook, { earlierCode });
  const note = link.restarts
    ? `${whyItRestarts[link.restarts]} So the link opens your present scene at tick 0.`
    : `It opens at tick ${count(playthrough.tick)}, with all your drags and changes.`;
  const text = address(link);
  return { label: 'Link', note, text, extras: warningAbout(text, address(sceneAlone)) };
}

export function section({ label, note, text, extras }: Offer, index: number): TemplateResult {
  const id = `offer-${index}`;
  return html`<section>
    <label for=${id}>${label}</label><p>${note}</p>
    <input id=${id} type="text" readonly .value=${text} />${copyButton('Copy', () => text)}
    ${extras}
  </section>`;
}

/** A scene may have too much code for a link, and still make a figure. */
function linkSection(
  playthrough: Playthrough,
  outlook: LinkedView,
  earlierCode: boolean,
  choice: unknown,
): unknown {
  try {
    const link = linkOffer(playthrough, outlook, earlierCode);
    return section({ ...link, extras: [choice, link.extras] }, 0);
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    return html`<p class="warning" role="alert">${icon(TriangleAlert)}<span>${error.message}</span></p>`;
  }
}

/** The battle must be paused, as it will be for whoever opens the link. */
export function showShare(
  state: Uses<'doc' | 'view' | 'notices'>,
  camera: CameraMove | undefined,
): void {
  const { doc, view, notices } = state;
  const { playthrough } = doc;
  const outlook = { ...view.linkedView, camera, paused: true };
  const build = (): void => {
    host.querySelector('dialog')?.close();
    loadPart(import('./figure-builder/builder.ts'))
      .then(({ showBuilder }) => showBuilder(state, camera))
      .catch(notices.refuse);
  };
  const draw = (earlierCode: boolean): void => {
    const choice = html`<label class="earlier-code">
      <input type="checkbox" @change=${(event: Event) => draw(inputOf(event).checked)} />
      <span>Include my earlier code. Anyone with the link can then read it.</span>
    </label>`;
    const sheet = html`<div class="share">
      ${linkSection(playthrough, outlook, earlierCode, earlierCodeIn(playthrough).size > 0 ? choice : nothing)}
      <section>
        <h3>Figure</h3>
        <p>Embed this scene in your own page, with your choice of labels and controls. Or save it as a picture.</p>
        <button class="solid build" @click=${build}>${icon(LayoutTemplate)}Make a figure</button>
      </section>
    </div>`;
    render(
      dialog('Share', sheet, () => render(nothing, host)),
      host,
    );
  };
  draw(false);
}
