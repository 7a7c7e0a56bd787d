import { html, type TemplateResult } from 'lit/html.js';
import { overlays } from '../arena/overlays/index.ts';
import { encodeLink } from '../scene/link.ts';
import { recordingOf } from '../scene/recording.ts';
import type { Uses } from '../state/reader-state.ts';
import { count } from '../text/numbers.ts';

export interface Offer {
  label: string;
  note: string;
  text: string;
}

/** Chat programs and mail start to cut links at about this length. */
const longLink = 8000;

/** The ways to share this moment. Nothing that a user typed appears in them unencoded. */
export async function offersFor({
  doc,
  player,
  view,
}: Uses<'doc' | 'player' | 'view'>): Promise<Offer[]> {
  const { recording } = player;
  const { linkedView: outlook, camera, selected } = view;
  const start = await encodeLink(recordingOf(doc.scene));
  const moment = await encodeLink({ ...recording, outlook }).catch(() => undefined);
  const at = (path: string): string => new URL(path, location.href).href;
  // A link can put any text among the view's overlays, so only our own names go into a tag.
  const shown = overlays.map(({ name }) => name).filter((name) => view.overlays.has(name));
  const options = { overlays: shown.join(' '), view: camera, bot: String(selected + 1) };
  const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
  const query = String(new URLSearchParams({ ...options, autoplay: '' })).replaceAll('&', '&amp;');
  let note = `It opens at tick ${count(recording.tick)}, with all your drags and changes.`;
  if (!moment) note = 'This battle has too many changes for a link, so it holds just the scene.';
  else if (moment.length > longLink) note += ' It is long: Reset first for a short one.';
  return [
    { label: 'Link', note, text: `${at('./')}#${moment ?? start}` },
    {
      label: 'Embed code',
      note: 'A live figure of this scene, for your own page.',
      text: `<script type="module" src="${at('element.js')}"></script>\n<tank-lab autoplay ${attributes.join(' ')} style="display:block;height:480px" link="${start}">\n  <p>This Tanklab figure could not be loaded. <a href="${at('./')}#${start}">Open it in the playground</a>.</p>\n</tank-lab>`,
    },
    {
      label: 'Iframe',
      note: 'The same, for a site that allows no scripts.',
      text: `<iframe title="Tanklab figure" loading="lazy" allow="fullscreen" width="100%" height="480" style="border:0" src="${at('embed.html')}?${query}#${start}"></iframe>`,
    },
  ];
}

async function copy({ currentTarget }: Event): Promise<void> {
  const button = currentTarget as HTMLElement;
  const box = button.previousElementSibling as HTMLInputElement;
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    button.textContent = 'Copied';
  } catch {
    button.textContent = 'Press Ctrl+C';
  }
}

export function shareSheet(offers: readonly Offer[]): TemplateResult {
  const sections = offers.map(({ label, note, text }, index) => {
    const id = `offer-${index}`;
    const box = text.startsWith('<')
      ? html`<textarea id=${id} readonly .value=${text}></textarea>`
      : html`<input id=${id} type="text" readonly .value=${text} />`;
    return html`<section>
      <label for=${id}>${label}</label><p>${note}</p>
      ${box}<button class="solid" aria-live="polite" @click=${copy}>Copy</button>
    </section>`;
  });
  return html`<div class="share">${sections}</div>`;
}
