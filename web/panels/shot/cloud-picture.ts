// The records as points in two or three dimensions, with the present situation and its neighbours.

import type { ReadonlySignal } from '@preact/signals-core';
import { guard } from 'lit/directives/guard.js';
import { html, nothing, render, svg } from 'lit/html.js';
import { distance } from '../../arena/geometry.ts';
import { cssColourOf } from '../../arena/guess-factor-scale.ts';
import { trackDrag } from '../../arena/input/drag.ts';
import type { Vote } from '../../engine/shot-report.ts';
import type { Point } from '../../scene/schema.ts';
import { axisLabel } from '../../state/cloud-axes.ts';
import type { Shot } from '../../state/shot-progress.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { boxAround } from './cloud-box.ts';
import { type CloudContents, cloudContents } from './cloud-contents.ts';
import { frameOf, place } from './cloud-frame.ts';
import { CloudPlot } from './cloud-plot.ts';
import { Projection } from './projection.ts';

/** How near a neighbour the pointer must be, in pixels. */
const reach = 12;
const arrows: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-15, 0],
  ArrowRight: [15, 0],
  ArrowUp: [0, -15],
  ArrowDown: [0, 15],
};

const layer = (): HTMLElement => document.createElement('div');

export class CloudPicture {
  readonly element = Object.assign(layer(), {
    className: 'cloud-picture',
    role: 'img',
  });
  readonly #contents: ReadonlySignal<CloudContents>;
  readonly #state: InspectorState;
  readonly #frame = layer();
  readonly #plot = new CloudPlot(() => this.#paint());
  readonly #marks = layer();
  #view = { turn: 0.6, tilt: 0.28 };
  #size = { width: 0, height: 0 };
  #spots = new Map<Vote, Point>();

  constructor(state: InspectorState) {
    this.#state = state;
    this.#contents = cloudContents(state);
    const { element } = this;
    const chosen = state.shot;
    element.append(this.#frame, this.#plot.canvas, this.#marks);
    element.addEventListener('pointerdown', (press) => this.#press(press));
    element.addEventListener(
      'pointermove',
      (event) => event.buttons || chosen.point(this.#voteAt(event)),
    );
    element.addEventListener('pointerleave', () => chosen.point(undefined));
    element.addEventListener('keydown', (event) => {
      const step = arrows[event.key];
      if (!step || this.#flat) return;
      event.preventDefault();
      this.#turnBy(...step);
    });
    new ResizeObserver(([entry]) => {
      if (entry) this.#size = entry.contentRect;
      // The theme may have changed while it was off the page.
      this.#plot.recolour();
      this.#paint();
    }).observe(element);
  }

  get contents(): CloudContents {
    return this.#contents.value;
  }

  get #flat(): boolean {
    return this.contents.axes.length === 2;
  }

  /** @returns its element, for a template to place */
  draw(): HTMLElement {
    this.element.classList.toggle('flat', this.#flat);
    this.element.tabIndex = this.#flat ? -1 : 0;
    this.element.ariaLabel = this.#flat
      ? 'The records as a map.'
      : 'The records as a cloud. Drag it, or use the arrow keys, to turn it.';
    // Once the panels are in place, since it reads its colours from there.
    queueMicrotask(() => this.#paint());
    return this.element;
  }

  #paint(): void {
    const { width, height } = this.#size;
    const { shot, axes, boxAxes, points, zoomed } = this.contents;
    this.element.classList.toggle('idle', !shot);
    if (width < 1 || height < 1 || !shot) return;
    const { votes, features } = shot.report;
    const situation = boxAxes.map((name) => (name === 'guessFactor' ? undefined : features[name]));
    const neighbors = zoomed ? votes.flatMap(({ record }) => [...points.pointOf(record)]) : [];
    const box = boxAround(points.ranges, situation, neighbors);
    const projection = this.#flat
      ? Projection.flat(box, width, height)
      : Projection.turned(box, this.#view.turn, this.#view.tilt, width, height);
    this.#plot.draw(points, projection, zoomed);
    const names = axes.map(axisLabel);
    const frame = (): unknown => frameOf(projection, names);
    const framed = [projection.rows, names].join();
    render(html`<svg aria-hidden="true">${guard([framed], frame)}</svg>`, this.#frame);
    render(
      html`<svg aria-hidden="true">${this.#marksOf(shot, situation, projection)}</svg>`,
      this.#marks,
    );
  }

  #marksOf(
    { report, outcome }: Shot,
    situation: (number | undefined)[],
    projection: Projection,
  ): unknown {
    const { pointedVote, points, zoomed } = this.contents;
    this.#spots = new Map();
    for (const vote of report.votes) {
      const point = points.pointOf(vote.record);
      if (point.length > 0) this.#spots.set(vote, projection.of(point));
    }
    const radius = (zoomed ? 4.5 : 3.2) * (report.votes.length > 60 ? 0.7 : 1);
    const neighbors = [...this.#spots]
      .reverse()
      .map(
        ([{ guessFactor }, { x, y }]) =>
          svg`<circle cx=${x.toFixed(1)} cy=${y.toFixed(1)} r=${radius} .style="fill:${cssColourOf(guessFactor)}" />`,
      );

    // Until its wave has broken, a situation may have any GuessFactor: along that axis it is a line.
    const own = points.pointOf(outcome?.record ?? -1);
    const here = situation.map((value, axis) => value ?? own[axis] ?? 1);
    const foot = situation.includes(undefined)
      ? situation.map((value) => value ?? -1)
      : here.with(2, projection.box.low[2]);
    const at = place(projection.of(here));
    const chosen = pointedVote && this.#spots.get(pointedVote);
    this.element.classList.toggle('pointing', chosen !== undefined);
    return svg`<path class="plumb" d="M${at}L${place(projection.of(foot))}m-3 0h6" />
      <g class="neighbours">${neighbors}</g>
      <path class="halo" d="M${at}m0-8l8 8-8 8-8-8Z" />
      <path class="now" d="M${at}m0-8l8 8-8 8-8-8Z"
        .style="fill:${outcome ? cssColourOf(outcome.guessFactor) : 'none'}" />
      ${chosen ? svg`<circle class="pointed" cx=${chosen.x} cy=${chosen.y} r="6" />` : nothing}`;
  }

  #turnBy(across: number, down: number): void {
    const tilt = Math.max(0, Math.min(1.2, this.#view.tilt + down / 100));
    this.#view = { turn: this.#view.turn + across / 100, tilt };
    this.#paint();
  }

  #voteAt({ clientX, clientY }: PointerEvent): Vote | undefined {
    const { left, top } = this.element.getBoundingClientRect();
    const pointer = { x: clientX - left, y: clientY - top };
    const gapTo = (vote: Vote): number => {
      const spot = this.#spots.get(vote);
      return spot ? distance(spot, pointer) : Infinity;
    };
    return this.#state.shot.nearestVote(gapTo, reach);
  }

  #press(press: PointerEvent): void {
    if (press.button !== 0) return;
    const vote = this.#voteAt(press);
    let last = { x: press.clientX, y: press.clientY };
    trackDrag(press, {
      move: (pointer) => {
        this.#turnBy(pointer.x - last.x, pointer.y - last.y);
        last = pointer;
      },
      end: (outcome) => {
        if (outcome === 'click' && vote) void this.#state.shot.visit(vote);
      },
    });
  }
}
