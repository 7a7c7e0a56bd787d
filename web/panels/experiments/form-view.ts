import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { type Axis, affects, sweepable, usualAxis } from '../../experiments/axes.ts';
import { experimentLimits, parseExperiment } from '../../experiments/experiment.ts';
import { ticksInPracticeRound } from '../../experiments/grid.ts';
import { type MetricName, metricNames, metrics } from '../../experiments/metrics.ts';
import { type OpponentName, opponentNames, opponents } from '../../experiments/opponents.ts';
import { readyExperiments } from '../../experiments/ready.ts';
import { inputOf, segmented } from '../widgets.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { botCard, changes } from './changes.ts';
import { numberBox, picker, row, toggle } from './inputs.ts';

function readyPicker(page: ExperimentPage): TemplateResult {
  const all = Object.entries(readyExperiments);
  const [chosen = ''] = all.find(([, ready]) => ready === page.ready) ?? [];
  const options = all.map(([name, { title }]) => [name, title] as const);
  if (!chosen) options.unshift(['', 'Your own experiment']);
  return picker('Ready experiment', options, chosen, (name) => {
    const ready = readyExperiments[name];
    if (ready) page.open(parseExperiment(ready.experiment), ready);
  });
}

function axisFields(page: ExperimentPage, index: number): TemplateResult {
  const { a, axes } = page.draft;
  const axis = axes[index];
  const title = index === 0 ? 'Setting' : 'Second setting';
  const put = (next?: Axis): void =>
    page.change({ axes: next ? axes.toSpliced(index, 1, next) : axes.slice(0, index) });
  const options = [...sweepable]
    .filter(([name]) => affects(name, page.botIn(a)) && name !== axes[1 - index]?.setting)
    .map(([name, { label }]) => [name, label] as const);
  if (index > 0) options.unshift(['', 'None']);
  const choice = picker(title, options, axis?.setting ?? '', (name) =>
    put(name ? usualAxis(name, a) : undefined),
  );
  const setting = axis && sweepable.get(axis.setting);
  if (!setting) return row(title, choice);
  const box = (key: 'from' | 'to' | 'steps', text: string): TemplateResult => {
    const range = key === 'steps' ? { min: 2, max: experimentLimits.steps, whole: true } : setting;
    const set = (value: number): void => put({ ...axis, [key]: value });
    const label = `${setting.label}, ${key}`;
    return html`<label>${text}${numberBox({ ...range, label, value: axis[key], set })}</label>`;
  };
  const boxes = [box('from', 'From'), box('to', 'To'), box('steps', 'Steps')];
  return html`${row(title, choice)}${keyed(axis.setting, html`<div class="range">${boxes}</div>`)}`;
}

function count(
  page: ExperimentPage,
  key: 'seeds' | 'rounds' | 'generations',
  label: string,
  help?: string,
): TemplateResult {
  const set = (value: number): void => page.change({ [key]: value });
  const [min, max] = [key === 'seeds' ? 2 : 1, experimentLimits[key]];
  return row(
    label,
    numberBox({ label, value: page.draft[key], min, max, whole: true, set }),
    help,
  );
}

function flag(page: ExperimentPage, key: 'randomStarts' | 'everyFeature', label: string): TemplateResult {
  return row(
    label,
    toggle(label, page.draft[key], (on) => page.change({ [key]: on })),
  );
}

function subject(page: ExperimentPage): unknown {
  const card = botCard(page, 'a');
  switch (page.draft.kind) {
    case 'compare':
      return changes(page);
    case 'sweep':
      return [card, axisFields(page, 0), axisFields(page, 1)];
    case 'tune':
      return [
        card,
        count(page, 'generations', 'Generations'),
        flag(page, 'everyFeature', 'Try unused features too'),
      ];
  }
}

function opponentChips(page: ExperimentPage): TemplateResult {
  const chosen = page.draft.opponents;
  const chip = (name: OpponentName): TemplateResult => {
    const flip = (event: Event): void => {
      const others = chosen.filter((it) => it !== name);
      page.change({ opponents: inputOf(event).checked ? [...others, name] : others });
    };
    return html`<label class="chip">
      <input type="checkbox" .checked=${live(chosen.includes(name))} @change=${flip} />
      <span>${opponents[name].label}</span>
    </label>`;
  };
  return html`<div class="chips" role="group" aria-label="Opponents">${opponentNames.map(chip)}</div>`;
}

export function form(page: ExperimentPage): TemplateResult {
  const { draft, notice } = page;
  const kinds = { compare: 'Compare', sweep: 'Sweep', tune: 'Tune' };
  const measures = metricNames.map((name) => [name, metrics[name].label] as const);
  const measure = picker('Measure', measures, draft.metric, (metric) =>
    page.change({ metric: metric as MetricName }),
  );
  const practice = draft.a.mode === 'practice' && draft.opponents.includes('scene');
  const practiceRound = `In practice, a round is ${ticksInPracticeRound.toLocaleString('en')} ticks.`;
  const run = ({ currentTarget }: Event): void => {
    const boxes = (currentTarget as Element).closest('.design')?.querySelectorAll('input') ?? [];
    if ([...boxes].every((box) => box.reportValidity())) page.start();
  };
  return html`<section class="design" aria-label="Design">
    <div class="fields">
      <div class="group">
        ${readyPicker(page)}
        ${segmented('Kind of experiment', kinds, draft.kind, (kind) => page.change({ kind }))}
        ${subject(page)}
      </div>
      <div class="group"><h2>Opponents</h2>${opponentChips(page)}</div>
      <div class="group">
        ${row('Measure', measure, metrics[draft.metric].help)}
        ${count(page, 'seeds', 'Seeds')}
        ${count(page, 'rounds', 'Rounds a battle', practice ? practiceRound : undefined)}
        ${flag(page, 'randomStarts', 'Let each seed place the bots')}
      </div>
    </div>
    <div class="go">
      ${notice ? html`<p class="refusal" role="alert">${notice}</p>` : nothing}
      <button class="solid" @click=${run}>Run</button>
    </div>
  </section>`;
}
