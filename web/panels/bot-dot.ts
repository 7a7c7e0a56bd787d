import { html, type TemplateResult } from 'lit/html.js';
import { botColour } from '../arena/palette.ts';

export function botDot(index: number): TemplateResult {
  return html`<span class="dot" .style="background:${botColour(index)}"></span>`;
}
