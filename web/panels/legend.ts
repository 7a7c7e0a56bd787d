import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Layers } from 'lucide';
import { overlays } from '../arena/overlays/index.ts';
import type { LegendKey, Overlay } from '../arena/overlays/overlay.ts';
import type { Lab } from './lab.ts';
import { icon, menu } from './widgets.ts';

export function swatch({ shape, colour, dashed }: LegendKey): TemplateResult {
  return html`<svg class="swatch" viewBox="0 0 20 12" aria-hidden="true">
    <path d=${shape} .style="stroke:${colour}" stroke-dasharray=${dashed ? '3 3.5' : nothing} />
  </svg>`;
}

/** What the marks on show mean. */
export function legend({ overlays: shown, scene, player }: Lab): TemplateResult {
  const branched = player.session?.branch !== undefined;
  const keys = overlays
    .filter((it) => shown.has(it.name) && (it.relevant?.(scene, branched) ?? true))
    .flatMap((overlay) => overlay.keys);
  return html`<ul class="legend" aria-label="Legend">
    ${keys.map((key) => html`<li>${swatch(key)}${key.label}</li>`)}
  </ul>`;
}

export function overlayMenu(lab: Lab): TemplateResult {
  const entry = ({ name, label, keys }: Overlay): TemplateResult => {
    const flip = (): void => {
      const chosen = new Set(lab.overlays);
      if (!chosen.delete(name)) chosen.add(name);
      lab.show({ overlays: chosen });
    };
    return html`<label>
      <input type="checkbox" .checked=${lab.overlays.has(name)} @change=${flip} />
      <span>${label}</span>${keys.map(swatch)}
    </label>`;
  };
  const face = html`${icon(Layers)}<span>Overlays</span>`;
  return menu('Overlays', face, overlays.toReversed().map(entry));
}
