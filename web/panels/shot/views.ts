// The way in to the views of "Why this shot?".

import { html } from 'lit/html.js';
import { botColour } from '../../arena/palette.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import cloudCss from './cloud.css?inline';
import { cloud } from './cloud.ts';
import densityCss from './density-chart.css?inline';
import { densityChart } from './density-chart.ts';
import { meleeList } from './melee-list.ts';
import { neighborList } from './neighbor-list.ts';
import { shotStepper } from './shot-stepper.ts';
import viewsCss from './views.css?inline';
import virtualGunCss from './virtual-gun-chart.css?inline';
import { virtualGunChart } from './virtual-gun-chart.ts';

export { sentence } from './summary.ts';

const styles = lazyStyles(viewsCss, densityCss, cloudCss, virtualGunCss);

const views = {
  follow: shotStepper,
  density: densityChart,
  cloud,
  neighbors: neighborList,
  melee: meleeList,
  'virtual-guns': virtualGunChart,
};

export function draw(name: keyof typeof views, state: InspectorState): unknown {
  const enemy = botColour(state.shot.current?.report.target ?? 0);
  return html`<div class="shot" .style="--accent:${botColour(state.shot.shooter)};--enemy:${enemy}"
    ${styles}>${views[name](state)}</div>`;
}
