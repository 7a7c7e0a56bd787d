import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Layers } from 'lucide';
import { legendKeys, overlays } from '../../arena/overlays/index.ts';
import type { LegendKey, Overlay } from '../../arena/overlays/overlay.ts';
import type { Uses } from '../../state/reader-state.ts';
import { icon, menu } from '../../ui/widgets.ts';

export function swatch({ shape, colour, dashed }: LegendKey): TemplateResult {
  return html`<svg class="swatch" viewBox="0 0 20 12" aria-hidden="true">
    <path d=${shape} .style="stroke:${colour}" stroke-dasharray=${dashed ? '3 3.5' : nothing} />
  </svg>`;
}

/** What the marks on show mean. */
export const legend = (state: Uses<'view' | 'battle' | 'player'>): TemplateResult =>
  keyList(legendKeys(state), 'Legend');

export function keyList(keys: readonly LegendKey[], label: string): TemplateResult {
  return html`<ul class="legend" aria-label=${label}>
    ${keys.map((key) => html`<li>${swatch(key)}${key.label}</li>`)}
  </ul>`;
}

export function overlayMenu({ view }: Uses<'view'>): TemplateResult {
  const entry = ({ name, label, keys }: Overlay): TemplateResult => {
    const flip = (): void => view.toggleOverlay(name);
    return html`<label>
      <input type="checkbox" .checked=${view.overlays.has(name)} @change=${flip} />
      <span>${label}</span>${keys.map(swatch)}
    </label>`;
  };
  const face = html`${icon(Layers)}<span>Overlays</span>`;
  return menu('Overlays', face, overlays.toReversed().map(entry));
}
