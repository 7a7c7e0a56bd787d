import { html, type TemplateResult } from 'lit/html.js';
import { botColour } from '../arena/palette.ts';

/** Inside an element of class `crowded`, it shows the bot's number. */
export function botDot(index: number): TemplateResult {
  return html`<span class="dot" data-number=${index + 1} .style="--dot:${botColour(index)}"></span>`;
}
