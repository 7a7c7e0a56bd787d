// The Share dialog: a link to this moment, and two tags for this scene.
import { live } from 'lit/directives/live.js';
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import { TriangleAlert } from 'lucide';
import { overlays } from '../arena/overlays/index.ts';
import { earlierCodeIn } from '../scene/earlier-code.ts';
import { lengthWarning } from '../scene/fragment.ts';
import type { CameraMove, LinkedView } from '../scene/link.ts';
import { type Playthrough, playthroughOf, sceneAt } from '../scene/playthrough.ts';
import type { Uses } from '../state/reader-state.ts';
import { type SharedLink, sharedLink } from '../state/shared-link.ts';
import { count } from '../text/numbers.ts';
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

/** Nothing that a user typed appears in them unencoded. */
function tagOffers(playthrough: Playthrough, outlook: LinkedView): Offer[] {
  const { fragment } = sharedLink(playthroughOf(sceneAt(playthrough)), {
    ...outlook,
    paused: false,
  });
  // A link can put any text among the view's overlays, so only our own names go into a tag.
  const shown = overlays.map(({ name }) => name).filter((name) => outlook.overlays.includes(name));
  const { view = '3d', bot } = outlook;
  const options = { overlays: shown.join(' '), view, bot: String(bot + 1) };
  const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
  const query = String(new URLSearchParams({ ...options, autoplay: '' })).replaceAll('&', '&amp;');
  return [
    {
      label: 'Embed code',
      note: 'A live figure of this scene, for your own page.',
      text: `<script type="module" src="${at('element.js')}"></script>\n<tank-lab autoplay ${attributes.join(' ')} style="display:block;height:480px" link="${fragment}">\n  <p>This Tanklab figure could not be loaded. <a href="${at('./')}#${fragment}">Open it in the playground</a>.</p>\n</tank-lab>`,
    },
    {
      label: 'Iframe',
      note: 'The same, for a site that allows no scripts.',
      text: `<iframe title="Tanklab figure" loading="lazy" allow="fullscreen" width="100%" height="480" style="border:0" src="${at('embed.html')}?${query}#${fragment}"></iframe>`,
    },
  ];
}

export function section({ label, note, text, extras }: Offer, index: number): TemplateResult {
  const id = `offer-${index}`;
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const button = currentTarget as HTMLElement;
    (button.previousElementSibling as HTMLInputElement).select();
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = 'Copied';
    } catch {
      button.textContent = 'Press Ctrl+C';
    }
  };
  const box = text.startsWith('<')
    ? html`<textarea id=${id} readonly .value=${text}></textarea>`
    : html`<input id=${id} type="text" readonly .value=${text} />`;
  return html`<section>
    <label for=${id}>${label}</label><p>${note}</p>
    ${box}<button class="solid" aria-live="polite" .textContent=${live('Copy')} @click=${copy}></button>
    ${extras}
  </section>`;
}

/** The battle must be paused, as it will be for whoever opens the link. */
export function showShare(
  { doc, view }: Uses<'doc' | 'view'>,
  camera: CameraMove | undefined,
): void {
  const { playthrough } = doc;
  const outlook = { ...view.linkedView, camera, paused: true };
  const tags = tagOffers(playthrough, outlook);
  const draw = (earlierCode: boolean): void => {
    const link = linkOffer(playthrough, outlook, earlierCode);
    const choice = html`<label class="earlier-code">
      <input type="checkbox" @change=${(event: Event) => draw(inputOf(event).checked)} />
      <span>Include my earlier code. Anyone with the link can then read it.</span>
    </label>`;
    const extras = [earlierCodeIn(playthrough).size > 0 ? choice : nothing, link.extras];
    const sheet = html`<div class="share">${[{ ...link, extras }, ...tags].map(section)}</div>`;
    render(
      dialog('Share', sheet, () => render(nothing, host)),
      host,
    );
  };
  draw(false);
}
