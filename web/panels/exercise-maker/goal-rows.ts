// Each goal as a sentence with boxes in it.
import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { X } from 'lucide';
import {
  type GoalChoice,
  goalChoices,
  withGoalAdded,
  withGoals,
  withRounds,
} from '../../exercises/draft.ts';
import type { Goal, GoalOf } from '../../exercises/goal-schema.ts';
import { quantityName } from '../../exercises/goals/keep.ts';
import { withinArena } from '../../scene/edit.ts';
import { halfBot } from '../../scene/limits.ts';
import type { Point, Scene } from '../../scene/schema.ts';
import { iconButton, inputOf } from '../../ui/widgets.ts';
import { numberBox, percentBox } from './fields.ts';
import type { Maker } from './maker.ts';

type Change = (change: Record<string, unknown>) => void;

/** The boxes beside it do the same for a keyboard. */
function pointMap(
  { points, radius }: GoalOf<'reach'>,
  arena: Scene['arena'],
  set: Change,
): unknown {
  const { width, height } = arena;
  const add = (click: MouseEvent): void => {
    const box = (click.currentTarget as Element).getBoundingClientRect();
    const [x, y] = [
      (click.clientX - box.left) / box.width,
      (box.bottom - click.clientY) / box.height,
    ];
    const tens = (value: number): number => 10 * Math.round(value / 10);
    set({
      points: [...points, withinArena({ x: tens(x * width), y: tens(y * height) }, arena, halfBot)],
    });
  };
  const mark = ({ x, y }: Point, at: number): unknown =>
    svg`<circle cx=${x} cy=${height - y} r=${Math.max(radius || 0, width / 24)} />
      <text x=${x} y=${height - y} font-size=${width / 18}>${at + 1}</text>`;
  return html`<svg class="map" viewBox="0 0 ${width} ${height}" aria-hidden="true" @click=${add}>${points.map(mark)}</svg>`;
}

function reachRow(goal: GoalOf<'reach'>, { arena }: Scene, set: Change): TemplateResult {
  const { points, radius, stop } = goal;
  const point = (place: Point, at: number): TemplateResult => {
    const box = (axis: 'x' | 'y'): unknown =>
      numberBox(`Point ${at + 1}, ${axis}`, place[axis], (it = 0) =>
        set({ points: points.with(at, { ...place, [axis]: it }) }),
      );
    const run = (): void => set({ points: points.toSpliced(at, 1) });
    return html`<p>${at + 1}. x ${box('x')} y ${box('y')}
      ${iconButton({ label: `Remove point ${at + 1}`, icon: X, run })}</p>`;
  };
  const add = (): void => set({ points: [...points, { x: 100, y: 100 }] });
  return html`<p><b>Reach</b> each point in order, to within
      ${numberBox('Radius', radius, (it) => set({ radius: it }))}</p>
    ${pointMap(goal, arena, set)}${points.map(point)}
    <p><button class="outline" @click=${add}>Add a point</button><span class="aside">or click the map</span></p>
    <label class="tick"><input type="checkbox" .checked=${stop}
      @change=${(event: Event) => set({ stop: inputOf(event).checked })} />Stop on the last one</label>`;
}

const avoided = {
  walls: 'the walls',
  bullets: 'bullets',
  bots: 'other tanks',
  margin: 'the margin',
};

function sentenceOf(goal: Goal, maker: Maker, set: Change): TemplateResult {
  const numberAt = (key: string): number | undefined => Reflect.get(goal, key);
  const box = (key: string, label: string): unknown =>
    numberBox(label, numberAt(key), (it) => set({ [key]: it }));
  const percent = (key: string, label: string): unknown =>
    percentBox(label, numberAt(key), (it) => set({ [key]: it }));
  switch (goal.type) {
    case 'reach':
      return reachRow(goal, maker.draft.scene, set);
    case 'hit':
      return html`<p><b>Hit</b> at least ${box('atLeast', 'Hits')} times</p>
        <p>with at least ${percent('rate', 'Hit rate')} of the shots</p>`;
    case 'win':
      return html`<p><b>Win</b> ${numberBox('Rounds to win', goal.atLeast ?? ((goal.rate ?? goal.share) ? undefined : maker.draft.rounds), (atLeast) => set({ atLeast }))}
        of ${numberBox('Rounds', maker.draft.rounds, (rounds) => maker.edit(withRounds(maker.draft, rounds)))} rounds</p>`;
    case 'avoid': {
      const name = avoided[goal.what];
      const unit = goal.what === 'margin' ? 'units' : 'hits';
      const rate = html`<p>from at most ${percent('rate', 'Most of the shots that hit')} of the shots</p>`;
      return html`<p><b>Avoid ${name}:</b> at most ${box('atMost', `Most ${unit} of ${name}`)} ${unit}</p>
        ${goal.what === 'bullets' ? rate : nothing}`;
    }
    case 'see':
      return html`<p><b>See</b> each enemy again within ${box('within', 'Ticks unseen')} ticks</p>`;
    case 'keep': {
      const name = quantityName(goal.what);
      return html`<p><b>Keep</b> the average ${name}</p>
        <p>at least ${box('atLeast', `Least ${name}`)} at most ${box('atMost', `Most ${name}`)}</p>`;
    }
  }
}

export function goalRows(maker: Maker): TemplateResult {
  const { goals } = maker.draft;
  const setGoals = (changed: Goal[]): void => maker.edit(withGoals(maker.draft, changed));
  const row = (goal: Goal, at: number): TemplateResult => {
    const set: Change = (change) => setGoals(goals.with(at, { ...goal, ...change }));
    const run = (): void => setGoals(goals.toSpliced(at, 1));
    return html`<li><div>${sentenceOf(goal, maker, set)}</div>
      ${iconButton({ label: `Remove goal ${at + 1}`, icon: X, run })}</li>`;
  };
  const add = (event: Event): void => {
    const list = inputOf(event);
    maker.edit(withGoalAdded(maker.draft, list.value as GoalChoice));
    list.value = '';
  };
  return html`${goals.length > 0 ? html`<ol class="goals">${goals.map(row)}</ol>` : nothing}
    <select aria-label="Add a goal" @change=${add}>
      <option value="" hidden>Add a goal…</option>
      ${Object.keys(goalChoices).map((choice) => html`<option>${choice}</option>`)}
    </select>`;
}
