// Real buttons laid over the picture, so that mouse, touch, keys and screen readers all work.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import { onChange } from '../../engine/signals.ts';
import { gameDegrees } from '../../scene/angles.ts';
import { withinArena } from '../../scene/edit.ts';
import type { Point } from '../../scene/schema.ts';
import type { Uses } from '../../state/reader-state.ts';
import type { Gesture } from '../../state/undo-history.ts';
import type { Destination } from '../destination-preview.ts';
import { along, bearing, distance } from '../geometry.ts';
import type { InterpolatedFrame, ShownBot } from '../interpolated-frame.ts';
import { botColour } from '../palette.ts';
import { keptInside } from '../render/label-layout.ts';
import type { Picture } from '../render/picture.ts';
import type { Viewpoint } from '../render/viewpoint.ts';
import { destinationSize, routesOf } from '../routes.ts';
import { trackDrag } from './drag.ts';
import { invitedDestination } from './invitation.ts';
import { KeyboardDriving } from './keyboard-driving.ts';
import { withPlace, withRoute } from './scene-edits.ts';

const arrows: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** Takes an arrow key from the page, and gives its direction times `step`, or times 1 with Shift. */
export function takeArrow(event: KeyboardEvent, step: number): Point | undefined {
  const arrow = arrows[event.key];
  if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  event.preventDefault();
  const size = event.shiftKey ? 1 : step;
  return { x: arrow.x * size, y: arrow.y * size };
}

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

export const placed = ({ x, y }: Point): string =>
  `transform:translate(${x.toFixed(1)}px,${y.toFixed(1)}px)`;

/** Tab passes over a handle that is out of the picture. One that has the focus keeps it. */
const tabIndexAt = ({ x, y }: Point, { width, height }: Picture): number =>
  x >= 0 && x <= width && y >= 0 && y <= height ? 0 : -1;

/** Where the turning knob is, ahead of a paused bot. */
export function knobOf({ position, heading }: ShownBot, pixel: number): Point {
  return along(position, heading, Math.max(52, 44 * pixel));
}

export type HandleState = Uses<'doc' | 'player' | 'battle' | 'view'>;

export class Handles {
  readonly keyboard: KeyboardDriving;
  /** From the press on a handle to its release. */
  pressed = false;
  dragging = false;
  /** The bot last pointed at while paused. Only its knob shows, since a knob hides the arrows. */
  knobBot: number | undefined;
  /** Where a bot is being dragged to, while it drives there. */
  dragTarget: { bot: number; point: Point } | undefined;
  /** The destination that is pointed at, dragged or moved by keys. The path to it is shown. */
  pointedAt: Destination | undefined;
  readonly #state: HandleState;
  readonly #area: HTMLElement;
  readonly #changed: () => void;

  constructor(state: HandleState, area: HTMLElement, changed: () => void) {
    this.keyboard = new KeyboardDriving(state);
    this.#state = state;
    this.#area = area;
    this.#changed = changed;
    onChange(
      () => state.player.playing,
      () => this.#showKnob(undefined),
    );
    // A handle that is taken away does not say that the pointer has left it.
    onChange(
      () => state.battle.open.scene,
      ({ bots }) => {
        const { bot = -1, waypoint = -1 } = this.pointedAt ?? {};
        const movement = bots[bot]?.movement;
        if (movement?.type !== 'goto' || !movement.waypoints[waypoint]) this.#pointAt(undefined);
      },
    );
  }

  template(
    shown: InterpolatedFrame,
    viewpoint: Viewpoint,
    picture: Picture,
    knobBot: number | undefined,
  ): TemplateResult {
    const routes = routesOf(shown);
    const destinations = routes.map(({ bot, route }) => {
      const whose = routes.length > 1 ? ` of ${shown.scene.bots[bot]?.name}` : '';
      return route.map((point, index) =>
        this.#destination(viewpoint, picture, bot, index, point, whose),
      );
    });
    const turnable = !shown.playing && this.#state.battle.can.edit;
    // Each knob follows its bot, so that Tab reaches it before the next bot's takes its place.
    const bots = shown.bots.map((bot) => {
      if (!bot.alive) return nothing;
      const hasKnob = turnable && (bot.index === knobBot || bot.index === shown.selected);
      const knob = hasKnob ? this.#knob(viewpoint, picture, bot, bot.index === knobBot) : nothing;
      return html`${this.#bot(viewpoint, picture, bot)}${knob}`;
    });
    return html`${bots}${destinations}`;
  }

  #showKnob(bot: number | undefined): void {
    this.knobBot = bot;
    this.#changed();
  }

  #pointAt(destination: Destination | undefined): void {
    this.pointedAt = destination;
    this.#changed();
  }

  /** Calls `move` with the point on the floor that the handle has been dragged to. */
  drag(
    press: PointerEvent,
    viewpoint: Viewpoint,
    from: Point,
    move: (point: Point) => void,
    end?: () => void,
  ): void {
    if (press.button !== 0) return;
    (press.currentTarget as Element).setPointerCapture(press.pointerId);
    this.pressed = true;
    const start = viewpoint.toScreen(from);
    const grip = { x: start.x - press.clientX, y: start.y - press.clientY };
    trackDrag(press, {
      move: (pointer) => {
        this.dragging = true;
        const point = viewpoint.toFloor(plus(pointer, grip));
        if (point) move(point);
      },
      end: () => {
        this.pressed = false;
        this.dragging = false;
        end?.();
        this.#changed();
      },
    });
  }

  #destination(
    viewpoint: Viewpoint,
    picture: Picture,
    bot: number,
    index: number,
    point: Point,
    whose: string,
  ): TemplateResult {
    const { doc } = this.#state;
    const moveTo = (to: Point, gesture: Gesture): void => {
      this.#pointAt({ bot, waypoint: index });
      const moved = withinArena(to, doc.scene.arena);
      const scene = withRoute(doc.sceneBefore(gesture), bot, (route) =>
        route.map((old, at) => (at === index ? moved : old)),
      );
      doc.edit(scene, gesture);
    };
    const remove = (event: Event): void => {
      event.preventDefault();
      this.#pointAt(undefined);
      const last = index + 1 === doc.scene.bots[bot]?.movement.waypoints.length;
      if (last) this.#area.focus({ preventScroll: true });
      doc.edit(withRoute(doc.scene, bot, (route) => route.toSpliced(index, 1)));
    };
    const onKey = (event: KeyboardEvent): void => {
      const step = takeArrow(event, 10);
      const now = doc.scene.bots[bot]?.movement.waypoints[index];
      if (step && now) moveTo(plus(now, step), `destination ${bot} ${index}`);
      if (['Delete', 'Backspace'].includes(event.key)) remove(event);
    };
    const seen = viewpoint.toScreen(point);
    // At the picture's edge it moves in to stay whole, and its × goes on the inner side.
    const whole = keptInside({ ...seen, width: destinationSize, height: destinationSize }, picture);
    const at = distance(seen, whole) < destinationSize ? whole : seen;
    const side = `--across:${at.x > picture.width - 48 ? -1 : 1};--down:${at.y < picture.clear.top + 48 ? 1 : -1}`;
    const style = `${placed(at)};${side};--accent:${botColour(bot)}`;
    const invited = invitedDestination(this.#state);
    const inviting = invited?.bot === bot && invited.waypoint === index;
    return html`<div class="pin ${inviting ? 'inviting' : ''}" .style=${style}>
      <button class="handle destination" aria-label="Destination ${index + 1}${whose}" tabindex=${tabIndexAt(at, picture)}
        aria-description="At ${point.x}, ${point.y}. Arrow keys move it, and Delete removes it."
        @pointerdown=${(press: PointerEvent) =>
          this.drag(press, viewpoint, point, (to) => moveTo(to, press))}
        @pointerenter=${() => this.#pointAt({ bot, waypoint: index })}
        @pointerleave=${() => this.#pointAt(undefined)} @blur=${() => this.pressed || this.#pointAt(undefined)}
        @keydown=${onKey} @contextmenu=${(event: PointerEvent) =>
          event.pointerType === 'touch' ? event.preventDefault() : remove(event)}
      ><span class="disc">${index + 1}</span></button>
      <button class="remove" tabindex="-1" aria-label="Remove point ${index + 1}${whose}"
        title="Remove" @click=${remove}><span>×</span></button>
    </div>`;
  }

  #bot(
    viewpoint: Viewpoint,
    picture: Picture,
    { index, position, heading }: ShownBot,
  ): TemplateResult {
    const { doc, player, battle, view } = this.#state;
    // Only its own code drives a robot, so that is put in its new place even while the battle plays.
    const drives = (): boolean => player.playing && !battle.scene.bots[index]?.robot;
    const place = (to: Point, gesture: Gesture): void =>
      doc.edit(withPlace(doc.sceneBefore(gesture), index, { position: to, heading }), gesture);
    const driveTo = (to: Point, press: PointerEvent): void => {
      this.dragTarget = { bot: index, point: withinArena(to, doc.scene.arena) };
      doc.steer(index, { mode: 'towards', point: this.dragTarget.point }, press);
    };
    const letGo = (press: PointerEvent): void => {
      if (this.dragTarget) doc.steer(index, { mode: 'off' }, press);
      this.dragTarget = undefined;
    };
    const onPress = (press: PointerEvent): void => {
      if (press.button !== 0) return;
      view.grab(index);
      // A click chooses the bot to study. A drag only moves it.
      trackDrag(press, { end: (outcome) => outcome === 'click' && view.select(index) });
      if (!battle.can.edit) return;
      const move = drives() ? driveTo : place;
      this.drag(
        press,
        viewpoint,
        position,
        (to) => move(to, press),
        () => letGo(press),
      );
    };
    // The browser also ends a drag with a click. One from a key or a screen reader has no count.
    const onClick = ({ detail }: MouseEvent): void => {
      if (detail === 0) view.select(index);
    };
    const onKey = (event: KeyboardEvent): void => {
      const step = takeArrow(event, 10);
      const now = player.session?.frame.bots[index]?.motion.position;
      if (step && drives()) this.keyboard.press(event, index);
      else if (step && now && battle.can.edit) place(plus(now, step), `place ${index}`);
    };
    const size = Math.round(50 / viewpoint.pixelAt(position));
    const at = viewpoint.toScreen(position, 8);
    const style = `${placed(at)};--accent:${botColour(index)};--size:${size}px`;
    const chosen = index === view.selected;
    return html`<div class="pin ${chosen ? 'chosen' : ''}" .style=${style}
      @pointerenter=${() => this.#showKnob(index)} @focusin=${() => this.#showKnob(index)}>
      <button class="handle tank" aria-label=${battle.scene.bots[index]?.name ?? ''} aria-pressed=${chosen}
        data-bot=${index} tabindex=${tabIndexAt(at, picture)}
        aria-description=${battle.can.edit ? `Arrow keys ${drives() ? 'drive' : 'place'} it.` : nothing}
        @pointerdown=${onPress} @click=${onClick} @keydown=${onKey}
      ></button>
    </div>`;
  }

  #knob(viewpoint: Viewpoint, picture: Picture, bot: ShownBot, onShow: boolean): TemplateResult {
    const { doc, player } = this.#state;
    const { index, position, heading } = bot;
    const knob = knobOf(bot, viewpoint.pixel);
    const turnTo = (to: number, gesture: Gesture): void =>
      doc.edit(withPlace(doc.sceneBefore(gesture), index, { position, heading: to }), gesture);
    const onKey = (event: KeyboardEvent): void => {
      const step = takeArrow(event, 5);
      const now = player.session?.frame.bots[index]?.motion.heading ?? heading;
      if (step) turnTo(now - ((step.x + step.y) * Math.PI) / 180, `turn ${index}`);
    };
    const degrees = Math.round(gameDegrees(doc.scene.rules, heading));
    const at = viewpoint.toScreen(knob);
    const style = `${placed(at)};--accent:${botColour(index)}`;
    return html`<div class="pin chosen ${onShow ? '' : 'resting'}" .style=${style}
      @pointerenter=${() => this.#showKnob(index)} @focusin=${() => this.#showKnob(index)}>
      <div class="handle knob" role="slider" tabindex=${tabIndexAt(at, picture)} title="Drag to turn"
        aria-label="Turn ${doc.scene.bots[index]?.name}" aria-valuemin="0" aria-valuemax="360"
        aria-valuenow=${degrees} aria-valuetext="${degrees}°" @keydown=${onKey}
        @pointerdown=${(press: PointerEvent) =>
          this.drag(press, viewpoint, knob, (to) => turnTo(bearing(position, to), press))}
      ><span class="disc"></span></div>
    </div>`;
  }
}
