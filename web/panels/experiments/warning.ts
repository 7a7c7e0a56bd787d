import { html, nothing, type TemplateResult } from 'lit/html.js';
import { TriangleAlert } from 'lucide';
import { icon } from '../../ui/widgets.ts';

export function warning(text: string, action: unknown = nothing): TemplateResult {
  return html`<div class="trouble">${icon(TriangleAlert)}<p role="alert">${text}</p>${action}</div>`;
}
