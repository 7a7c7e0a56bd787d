// The controls that a figure can have, in the reader's words.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { X } from 'lucide';
import { inspectors } from '../../panels/inspector/tabs.ts';
import { customControls } from '../../panels/settings/custom-controls.ts';
import { botGroups, sceneSettings } from '../../panels/settings/field.ts';
import { gauges } from '../../panels/stats/gauges.ts';
import { affects, botSettings, labelOf } from '../../scene/bot-settings.ts';
import type { Scene } from '../../scene/schema.ts';
import { sliderSettings } from '../../scene/sliders.ts';
import { axisLabel, axisNames } from '../../state/cloud-axes.ts';
import { iconButton, inputOf } from '../../ui/widgets.ts';
import { checkbox, type Editing, group } from './fields.ts';
import { controlsThatFit } from './figure.ts';

/** By their names in the `controls` attribute. */
type Labels = Readonly<Record<string, string>>;

const buttons: Labels = {
  play: 'Play',
  step: 'Step',
  reset: 'Reset',
  speed: 'Speed menu',
  timeline: 'Timeline',
  legend: 'Legend',
  view: 'View switch',
  overlays: 'Overlay menu',
};

const numbers: Labels = {
  ...Object.fromEntries(Object.entries(gauges).map(([name, { label }]) => [name, label])),
  stats: 'Table of totals',
  'stats.score': 'Score table',
  'stats.energy-chart': 'Energy chart',
};

const viewLabels: Labels = {
  cloud: 'cloud of records',
  follow: 'following a shot',
  neighbors: 'list of neighbours',
  'virtual-guns': 'virtual guns',
};

const explanations: Labels = {
  ...Object.fromEntries(
    inspectors.flatMap(({ name, label, views = {} }) => [
      [name, label],
      [`${name}.details`, `${label} (with every chart)`],
      ...Object.keys(views).map((it) => [
        `${name}.${it}`,
        `${label} (only the ${viewLabels[it] ?? it})`,
      ]),
    ]),
  ),
  probe: 'Smoothing, one probe at a time',
  code: 'GoTo and smoothing as code',
  robot: 'The whole robot as code',
};

/** Every part that the builder offers, other than settings. */
const partLabels: Labels = { ...buttons, ...numbers, ...explanations };

/** Those that have an effect in that scene, under a heading for each bot's groups of them. */
function settingChoices({ bots }: Scene): [heading: string, labels: Labels][] {
  const ofBots = bots.flatMap((bot, index) =>
    Object.entries(botGroups).map(([group, { label }]): [string, Labels] => {
      const owner = bots.length > 1 ? `${index + 1}:` : '';
      const names = [...sliderSettings(bot).keys(), ...botSettings.keys()].filter(
        (name) =>
          name.startsWith(`${group}.`) &&
          affects(name, bot) &&
          (botSettings.get(name)?.kind !== 'custom' || name in customControls),
      );
      const labels = names.map((name) => [owner + name, labelOf(name, bot)]);
      return [`${bot.name}: ${label}`, Object.fromEntries(labels)];
    }),
  );
  const own = [...sceneSettings].map(([name, { label }]) => [name, label]);
  const all: typeof ofBots = [...ofBots, ['Scene', Object.fromEntries(own)]];
  return all.filter(([, labels]) => Object.keys(labels).length > 0);
}

function setControl({ figure, change }: Editing, name: string, on: boolean): void {
  const others = figure.controls.filter((it) => it !== name);
  change({ controls: on ? [...others, name] : others });
}

function ticks(editing: Editing, labels: Labels): TemplateResult[] {
  return Object.entries(labels).map(([name, label]) =>
    checkbox(label, editing.figure.controls.includes(name), (on) => setControl(editing, name, on)),
  );
}

function settingList(editing: Editing): TemplateResult {
  const choices = settingChoices(editing.figure.scene);
  const picked = controlsThatFit(editing.figure).filter((name) => !(name in partLabels));
  const row = (name: string): TemplateResult => {
    const [heading, labels] = choices.find(([, it]) => name in it) ?? [];
    const label = labels?.[name] ?? name;
    const run = (): void => {
      // The button is about to go, and would take the focus with it.
      document.getElementById('add-setting')?.focus();
      setControl(editing, name, false);
    };
    return html`<li><span>${label} <small>${heading}</small></span>${iconButton({ label: `Remove ${label}`, icon: X, run })}</li>`;
  };
  const add = (event: Event): void => {
    const { value } = inputOf(event);
    inputOf(event).value = '';
    if (value) setControl(editing, value, true);
  };
  const optionsOf = (labels: Labels): TemplateResult[] =>
    Object.entries(labels).map(
      ([name, label]) =>
        html`<option value=${name} ?disabled=${picked.includes(name)}>${label}</option>`,
    );
  return html`${picked.length > 0 ? html`<ul class="picked-settings">${picked.map(row)}</ul>` : nothing}
    <select id="add-setting" aria-label="Add a slider or a setting" @change=${add}>
      <option value="">Add a slider or a setting…</option>
      ${choices.map(([heading, labels]) => html`<optgroup label=${heading}>${optionsOf(labels)}</optgroup>`)}
    </select>`;
}

/** The cloud's own menus choose among three axes. Only an author can give it two. */
function mapChoices({ figure: { controls, axes }, change }: Editing): unknown {
  if (!controls.some((name) => /^why-shot\.(cloud|details)$/.test(name))) return nothing;
  const isMap = axes.length === 2;
  const picker = (chosen: string, at: number): TemplateResult =>
    html`<select aria-label="Map axis ${at + 1}"
      @change=${(event: Event) => change({ axes: axes.with(at, inputOf(event).value) })}>
      ${axisNames.map((it) => html`<option value=${it} .selected=${it === chosen}>${axisLabel(it)}</option>`)}
    </select>`;
  const flatten = (on: boolean): void =>
    change({ axes: on ? ['distance', 'lateralVelocity'] : [] });
  return [
    checkbox('Draw the cloud as a flat map', isMap, flatten),
    isMap ? axes.map(picker) : nothing,
  ];
}

export function controlChoices(editing: Editing): TemplateResult {
  const { figure, change } = editing;
  const chosenOf = (labels: Labels): string =>
    figure.controls.flatMap((name) => labels[name] ?? []).join(', ') || 'None';
  const controls = html`<div class="columns">${ticks(editing, buttons)}</div>
    ${checkbox('“Open in playground”', figure.playground, (playground) => change({ playground }))}
    ${settingList(editing)}`;
  return html`${group('Controls', chosenOf(buttons), controls, true)}
    ${group('Numbers', chosenOf(numbers), html`<div class="columns">${ticks(editing, numbers)}</div>`)}
    ${group('Explanations', chosenOf(explanations), [ticks(editing, explanations), mapChoices(editing)])}`;
}
