// Labels as text on the page, laid over the picture.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { placed } from '../input/handles.ts';
import { toCss } from '../palette.ts';
import { fontSize } from './label-layout.ts';
import type { PlacedLabel } from './labels.ts';

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;
let rulerFamily: string | undefined;

export function measureCaption(text: string, fontFamily: string): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d');
  if (!ruler) return Infinity;
  // Setting a font parses it, even when it is the same.
  if (rulerFamily !== fontFamily) ruler.font = `600 ${fontSize}px ${fontFamily}`;
  rulerFamily = fontFamily;
  return ruler.measureText(text).width;
}

export function labelTemplate(label: PlacedLabel): TemplateResult {
  const { text, colour, kind, energy } = label;
  const bar = html`<span class="energy-left" .style="scale:${energy} 1"></span>`;
  return html`<span class="pin" .style="${placed(label)};--accent:${toCss(colour)}"
    ><span class="caption ${kind}">${text}${energy === undefined ? nothing : bar}</span></span>`;
}
