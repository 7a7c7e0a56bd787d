import { html, svg, type TemplateResult } from 'lit/html.js';
import type { Frame } from '../../engine/frame.ts';
import type { Scene } from '../../scene/schema.ts';
import { botColour } from '../palette.ts';

/** A sketch of the battle, shown until the renderer has loaded. */
export function placeholder({ arena, bots }: Scene, frame: Frame | undefined): TemplateResult {
  const { width, height } = arena;
  const marks = bots.map(({ start, movement }, index) => {
    const motion = frame?.bots[index]?.motion;
    const at = motion?.position ?? start;
    const turn = ((motion?.heading ?? 0) * 180) / Math.PI;
    const route = movement.type === 'goto' ? movement.waypoints : [];
    return svg`<g .style="fill:${botColour(index)}">
      ${route.map(({ x, y }) => svg`<circle cx=${x} cy=${y} r="8" />`)}
      ${at && svg`<rect x="-18" y="-18" width="36" height="36" rx="6" transform="translate(${at.x} ${at.y}) rotate(${turn})" />`}
    </g>`;
  });
  return html`<svg class="placeholder" viewBox="-50 -50 ${width + 100} ${height + 100}" aria-hidden="true">
    <rect width=${width} height=${height} />${marks}
  </svg>`;
}
