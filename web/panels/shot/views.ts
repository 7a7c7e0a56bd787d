// The way in to the views of "Why this shot?".

import { ref } from 'lit/directives/ref.js';
import { html } from 'lit/html.js';
import { botColour } from '../../arena/palette.ts';
import type { InspectorState } from '../inspector.ts';
import type { ViewName } from '../why-shot.ts';
import cloudCss from './cloud.css?inline';
import { cloud } from './cloud.ts';
import densityCss from './density-chart.css?inline';
import { densityChart } from './density-chart.ts';
import { neighborList } from './neighbor-list.ts';
import { shotStepper } from './shot-stepper.ts';
import viewsCss from './views.css?inline';
import virtualGunCss from './virtual-gun-chart.css?inline';
import { virtualGunChart } from './virtual-gun-chart.ts';

export { sentence } from './summary.ts';

const sheet = new CSSStyleSheet();
sheet.replaceSync([viewsCss, densityCss, cloudCss, virtualGunCss].join('\n'));

/** The element is not in its tree yet when a `ref` is given it. */
function adoptSheet(element: Element | undefined): void {
  queueMicrotask(() => {
    const root = element?.getRootNode();
    if (root instanceof ShadowRoot && !root.adoptedStyleSheets.includes(sheet)) {
      root.adoptedStyleSheets.push(sheet);
    }
  });
}

const views: Readonly<Record<ViewName, (state: InspectorState) => unknown>> = {
  follow: shotStepper,
  density: densityChart,
  cloud,
  neighbors: neighborList,
  'virtual-guns': virtualGunChart,
};

export function draw(name: ViewName, state: InspectorState): unknown {
  const enemy = botColour(state.shot.current?.report.target ?? 0);
  return html`<div class="shot" .style="--accent:${botColour(state.shot.shooter)};--enemy:${enemy}"
    ${ref(adoptSheet)}>${views[name](state)}</div>`;
}
