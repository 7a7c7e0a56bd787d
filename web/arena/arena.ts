import { signal } from '@preact/signals-core';
import { html, render } from 'lit/html.js';
import { loadPart } from '../files/own-parts.ts';
import { withinArena } from '../scene/edit.ts';
import type { Point } from '../scene/schema.ts';
import { shownOverlays } from '../state/written-robot.ts';
import type { PictureState } from './compose.ts';
import { DestinationPreview } from './destination-preview.ts';
import { distance } from './geometry.ts';
import { trackDrag } from './input/drag.ts';
import { Handles, knobOf } from './input/handles.ts';
import { invitedDestination } from './input/invitation.ts';
import { routeOwner, withDestination } from './input/scene-edits.ts';
import { waveUnder } from './input/shot-picking.ts';
import { type InterpolatedFrame, interpolateFrame } from './interpolated-frame.ts';
import { activeOverlays } from './overlays/index.ts';
import type { Palette } from './palette.ts';
import { labelTemplate, measureCaption } from './render/captions.ts';
import type { Drawing } from './render/drawing.ts';
import { layOutLabels } from './render/labels.ts';
import { measurePicture, type Picture } from './render/picture.ts';
import { placeholder } from './render/placeholder.ts';
import { AdaptiveQuality } from './render/quality.ts';
import { loadRenderer, Stage } from './render/stage.ts';
import type { Viewpoint } from './render/viewpoint.ts';
import { webGlCanvas } from './render/webgl.ts';

function layer(className: string): HTMLDivElement {
  return Object.assign(document.createElement('div'), { className });
}

/** What a tool needs of the picture to lay its handles over it. */
export interface ArenaOnShow {
  arena: Arena;
  shown: InterpolatedFrame;
  viewpoint: Viewpoint;
  picture: Picture;
  /** The width of a text, in the font of labels. */
  measure(text: string): number;
}

/** While it is open, it has handles of its own, and takes the clicks on the floor. */
export interface ArenaTool {
  template(onShow: ArenaOnShow): unknown;
  clickFloor(point: Point): void;
}

/** The picture of the battle, with its labels and handles. */
export class Arena {
  readonly element = layer('arena');
  readonly handles: Handles;
  readonly quality = new AdaptiveQuality();
  readonly tool = signal<ArenaTool>();
  readonly #state: PictureState;
  readonly #invalidate: () => void;
  readonly #canvasHost = layer('picture');
  readonly #clear = layer('clear');
  readonly #over = layer('over');
  readonly #preview = new DestinationPreview();
  readonly #resizes: ResizeObserver;
  readonly #flat = signal(false);
  #stage: Stage | undefined;
  #loadSignal: AbortSignal | undefined;
  #picture: Picture;
  #fontFamily = '';

  /** `invalidate` asks for `draw` to be called in the next frame. */
  constructor(state: PictureState, invalidate: () => void) {
    this.#state = state;
    this.#invalidate = invalidate;
    this.handles = new Handles(state, this.element, invalidate);
    Object.assign(this.element, { tabIndex: 0, role: 'group', ariaLabel: 'Arena' });
    this.element.append(this.#clear, this.#canvasHost, this.#over);
    this.#canvasHost.addEventListener('pointerdown', (press) => this.#pressFloor(press));
    this.#canvasHost.addEventListener(
      'pointermove',
      (event) => event.buttons || this.#pointAt(this.#floorUnder(event)),
    );
    this.#canvasHost.addEventListener('pointerleave', () => this.#pointAt(undefined));
    this.#picture = measurePicture(this.element, this.#clear);
    this.#resizes = new ResizeObserver(() => this.#measure());
  }

  /** Absent until the renderer has loaded. */
  get viewpoint(): Viewpoint | undefined {
    return this.#stage?.viewpoint;
  }

  /** Whether it shows the flat picture, as it does where there is no WebGL 2. */
  get flat(): boolean {
    return this.#flat.value;
  }

  /** Whether the reader is dragging a handle or the camera. */
  get held(): boolean {
    return this.handles.dragging || Boolean(this.viewpoint?.orbiting);
  }

  get contextLost(): boolean {
    return this.#stage?.renderer.lost ?? false;
  }

  /** @throws an error for the reader, if the renderer cannot be fetched */
  async load(signal: AbortSignal): Promise<void> {
    this.#loadSignal = signal;
    const Chosen = await loadRenderer();
    if (signal.aborted || this.#stage) return;
    this.#stage = new Stage(Chosen, this.#canvasHost, this.#invalidate);
    this.#flat.value = this.#stage.renderer.flat;
    this.#measure();
    this.#resizes.observe(this.element);
    this.#resizes.observe(this.#clear);
  }

  /** Looks again at its size, and at the controls that float over it. */
  #measure(): void {
    this.#picture = measurePicture(this.element, this.#clear);
    this.#fontFamily = getComputedStyle(this.element).fontFamily;
    this.#invalidate();
  }

  /** @param alwaysShowKnob whether the studied bot's knob shows before any bot has been pointed at */
  draw(palette: Palette, alwaysShowKnob: boolean): void {
    const { player, battle } = this.#state;
    const shown = interpolateFrame(this.#state, palette);
    if (this.contextLost && !webGlCanvas()) this.#turnFlat();
    const stage = this.#stage;
    if (!stage || !shown) {
      render(placeholder(battle.scene, shown?.frame), this.#over);
      return;
    }
    const { renderer, drawing, viewpoint } = stage;
    const { width, height } = this.#picture;
    if (width === 0 || height === 0) return;
    const knobBot = this.handles.knobBot ?? (alwaysShowKnob ? shown.selected : undefined);
    this.#compose(shown, stage);
    if (!this.#preview.draw(drawing, shown, this.handles.pointedAt)) this.#invalidate();
    this.#drawGrip(shown, drawing, knobBot);
    this.#invite(shown, drawing);
    const measure = (text: string): number => measureCaption(text, this.#fontFamily);
    const labels = layOutLabels(shown, drawing.labels, viewpoint, this.#picture, measure);
    const activity = this.held
      ? 'dragging'
      : player.playing || viewpoint.gliding
        ? 'playing'
        : 'still';
    renderer.draw(shown, drawing, this.#picture, this.quality.choose(activity, devicePixelRatio));

    const handles = this.handles.template(shown, viewpoint, this.#picture, knobBot);
    const onShow = { arena: this, shown, viewpoint, picture: this.#picture, measure };
    // Screen readers get an author's own text, and none of the labels that change on every tick.
    const said = labels.flatMap(({ whole }) => whole ?? []).join(' ');
    render(
      html`<div aria-hidden="true" translate="no">${labels.map(labelTemplate)}</div>${handles}
        ${this.tool.value?.template(onShow)}<p class="annotation-texts" translate="no">${said}</p>`,
      this.#over,
    );
    if (viewpoint.gliding) this.#invalidate();
  }

  /** The view as a PNG, at twice its size on the page. */
  async snapshot(palette: Palette): Promise<Blob> {
    const { stagePng } = await loadPart(import('./saving/raster.ts'));
    const shown = interpolateFrame(this.#state, palette);
    if (!this.#stage || !shown) throw new Error('There is no picture to save yet.');
    this.#compose(shown, this.#stage);
    this.#invalidate();
    return stagePng(this.#stage, shown, this.#picture);
  }

  /** Frees all that it holds. It can be loaded again. */
  dispose(): void {
    this.#resizes.disconnect();
    this.#stage?.dispose();
    this.#stage = undefined;
  }

  /** For when the context is lost, and the browser gives no other. */
  #turnFlat(): void {
    this.dispose();
    if (this.#loadSignal) this.load(this.#loadSignal).catch(this.#state.notices.refuse);
  }

  #compose(shown: InterpolatedFrame, stage: Stage): void {
    const { view, doc } = this.#state;
    stage.compose(shown, this.#state, {
      view: view.camera,
      linked: doc.origin.camera,
      embedded: view.embedded,
      picture: this.#picture,
      frozen: this.handles.pressed,
    });
  }

  /** The line from a bot to its knob, or to where it is being dragged. */
  #drawGrip(shown: InterpolatedFrame, drawing: Drawing, knobBot: number | undefined): void {
    const { dragTarget } = this.handles;
    const held = shown.bots[dragTarget?.bot ?? knobBot ?? -1];
    if (held?.alive && this.#state.battle.can.edit && (dragTarget || !shown.playing)) {
      const end = dragTarget?.point ?? knobOf(held, drawing.pixel);
      const colour = shown.palette.bot(held.index);
      drawing.line(held.position, end, { colour, width: 1.5 });
      drawing.dot(end, { colour, width: 9 });
    }
  }

  #invite({ scene, palette }: InterpolatedFrame, drawing: Drawing): void {
    const invited = invitedDestination(this.#state);
    const point = invited && scene.bots[invited.bot]?.movement.waypoints[invited.waypoint];
    if (point) drawing.label('Drag me', point, palette.bot(invited.bot), 'invitation');
  }

  #floorUnder({ clientX, clientY }: PointerEvent): Point | undefined {
    const { left, top } = this.element.getBoundingClientRect();
    return this.viewpoint?.toFloor({ x: clientX - left, y: clientY - top });
  }

  /** Tells the overlays where the pointer is, and returns what a click on the topmost would do. */
  #pointAt(point: Point | undefined): (() => void) | undefined {
    const state = this.#state;
    const action =
      activeOverlays(state, shownOverlays(state))
        .map((overlay) => overlay.under?.(state, point))
        .findLast(Boolean) ??
      (point && waveUnder(state, point, this.viewpoint?.pixel ?? 1));
    this.#canvasHost.style.cursor = action ? 'pointer' : '';
    return action;
  }

  /** A click on the bare floor adds a destination. A drag is the camera's. */
  #pressFloor(press: PointerEvent): void {
    if (press.button !== 0 || !press.isPrimary) return;
    const point = this.#floorUnder(press);
    const action = this.#pointAt(point);
    trackDrag(press, {
      end: (outcome) => {
        // The still finger of a pinch is no click.
        if (outcome !== 'click' || this.viewpoint?.orbiting) return;
        if (point && this.tool.value) return this.tool.value.clickFloor(point);
        if (action) return action();
        const { doc, view, battle } = this.#state;
        const { scene } = doc;
        const bot = battle.can.edit ? routeOwner(scene, view.selected) : -1;
        if (!point || bot < 0) return;
        if (distance(point, withinArena(point, scene.arena)) > 1) return;
        doc.edit(withDestination(scene, bot, point));
      },
    });
  }
}
