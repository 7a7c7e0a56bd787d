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
import type { Bench } from './bench.ts';
import { botCard, changes } from './changes.ts';
import { numberBox, picker, row, toggle } from './inputs.ts';

function readyPicker(bench: Bench): TemplateResult {
  const all = Object.entries(readyExperiments);
  const [chosen = ''] = all.find(([, ready]) => ready === bench.ready) ?? [];
  const options = all.map(([name, { title }]) => [name, title] as const);
  if (!chosen) options.unshift(['', 'Your own experiment']);
  return picker('Ready experiment', options, chosen, (name) => {
    const ready = readyExperiments[name];
    if (ready) bench.open(parseExperiment(ready.experiment), ready);
  });
}

function axisFields(bench: Bench, index: number): TemplateResult {
  const { a, axes } = bench.draft;
  const axis = axes[index];
  const title = index === 0 ? 'Setting' : 'Second setting';
  const put = (next?: Axis): void =>
    bench.change({ axes: next ? axes.toSpliced(index, 1, next) : axes.slice(0, index) });
  const options = [...sweepable]
    .filter(([name]) => affects(name, bench.botIn(a)) && name !== axes[1 - index]?.setting)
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
  bench: Bench,
  key: 'seeds' | 'rounds' | 'generations',
  label: string,
  help?: string,
): TemplateResult {
  const set = (value: number): void => bench.change({ [key]: value });
  const [min, max] = [key === 'seeds' ? 2 : 1, experimentLimits[key]];
  return row(
    label,
    numberBox({ label, value: bench.draft[key], min, max, whole: true, set }),
    help,
  );
}

function flag(bench: Bench, key: 'randomStarts' | 'everyFeature', label: string): TemplateResult {
  return row(
    label,
    toggle(label, bench.draft[key], (on) => bench.change({ [key]: on })),
  );
}

function subject(bench: Bench): unknown {
  const card = botCard(bench, 'a');
  switch (bench.draft.kind) {
    case 'compare':
      return changes(bench);
    case 'sweep':
      return [card, axisFields(bench, 0), axisFields(bench, 1)];
    case 'tune':
      return [
        card,
        count(bench, 'generations', 'Generations'),
        flag(bench, 'everyFeature', 'Try unused features too'),
      ];
  }
}

function opponentChips(bench: Bench): TemplateResult {
  const chosen = bench.draft.opponents;
  const chip = (name: OpponentName): TemplateResult => {
    const flip = (event: Event): void => {
      const others = chosen.filter((it) => it !== name);
      bench.change({ opponents: inputOf(event).checked ? [...others, name] : others });
    };
    return html`<label class="chip">
      <input type="checkbox" .checked=${live(chosen.includes(name))} @change=${flip} />
      <span>${opponents[name].label}</span>
    </label>`;
  };
  return html`<div class="chips" role="group" aria-label="Opponents">${opponentNames.map(chip)}</div>`;
}

export function form(bench: Bench): TemplateResult {
  const { draft, notice } = bench;
  const kinds = { compare: 'Compare', sweep: 'Sweep', tune: 'Tune' };
  const measures = metricNames.map((name) => [name, metrics[name].label] as const);
  const measure = picker('Measure', measures, draft.metric, (metric) =>
    bench.change({ metric: metric as MetricName }),
  );
  const practice = draft.a.mode === 'practice' && draft.opponents.includes('scene');
  const practiceRound = `In practice, a round is ${ticksInPracticeRound.toLocaleString('en')} ticks.`;
  const run = ({ currentTarget }: Event): void => {
    const boxes = (currentTarget as Element).closest('.design')?.querySelectorAll('input') ?? [];
    if ([...boxes].every((box) => box.reportValidity())) bench.start();
  };
  return html`<section class="design" aria-label="Design">
    <div class="fields">
      <div class="group">
        ${readyPicker(bench)}
        ${segmented('Kind of experiment', kinds, draft.kind, (kind) => bench.change({ kind }))}
        ${subject(bench)}
      </div>
      <div class="group"><h2>Opponents</h2>${opponentChips(bench)}</div>
      <div class="group">
        ${row('Measure', measure, metrics[draft.metric].help)}
        ${count(bench, 'seeds', 'Seeds')}
        ${count(bench, 'rounds', 'Rounds a battle', practice ? practiceRound : undefined)}
        ${flag(bench, 'randomStarts', 'Let each seed place the bots')}
      </div>
    </div>
    <div class="go">
      ${notice ? html`<p class="refusal" role="alert">${notice}</p>` : nothing}
      <button class="solid" @click=${run}>Run</button>
    </div>
  </section>`;
}
