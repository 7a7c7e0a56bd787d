import { html, render } from 'lit/html.js';
import { loadPart } from '../files/own-parts.ts';
import { withinArena } from '../scene/edit.ts';
import type { Point } from '../scene/schema.ts';
import { shownOverlays } from '../state/written-robot.ts';
import { lazyModule } from '../ui/lazy-module.ts';
import { DestinationPreview } from './destination-preview.ts';
import { distance } from './geometry.ts';
import { trackDrag } from './input/drag.ts';
import { type HandleState, Handles, knobOf } from './input/handles.ts';
import { invitedDestination } from './input/invitation.ts';
import { routeOwner, withDestination } from './input/scene-edits.ts';
import { waveUnder } from './input/shot-picking.ts';
import { type InterpolatedFrame, interpolateFrame } from './interpolated-frame.ts';
import { activeOverlays } from './overlays/index.ts';
import type { OverlayState } from './overlays/overlay.ts';
import { withProbesSoFar } from './overlays/probes-so-far.ts';
import type { Palette } from './palette.ts';
import { drawBullets } from './render/bullets.ts';
import { Drawing } from './render/drawing.ts';
import { drawEffects } from './render/effects.ts';
import { labelTemplate, layOutLabels, type PlacedLabel } from './render/labels.ts';
import { measurePicture, type Picture } from './render/picture.ts';
import { placeholder } from './render/placeholder.ts';
import { AdaptiveQuality } from './render/quality.ts';
import type { Renderer } from './render/renderer.ts';
import { drawScale } from './render/scale.ts';
import type { Viewpoint } from './render/viewpoint.ts';

const triedBullets = lazyModule(() => import('./overlays/tried-bullets.ts'));

type ArenaState = HandleState & OverlayState;

function layer(className: string): HTMLDivElement {
  return Object.assign(document.createElement('div'), { className });
}

/** The picture of the battle, with its labels and handles. */
export class Arena {
  readonly element = layer('arena');
  readonly handles: Handles;
  readonly quality = new AdaptiveQuality();
  readonly #state: ArenaState;
  readonly #invalidate: () => void;
  readonly #canvasHost = layer('picture');
  readonly #clear = layer('clear');
  readonly #over = layer('over');
  readonly #preview = new DestinationPreview();
  readonly #resizes: ResizeObserver;
  #loaded: { renderer: Renderer; drawing: Drawing } | undefined;
  #picture: Picture;
  #fontFamily = '';

  /** `invalidate` asks for `draw` to be called in the next frame. */
  constructor(state: ArenaState, invalidate: () => void) {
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

  /** Absent until Three.js has loaded. */
  get viewpoint(): Viewpoint | undefined {
    return this.#loaded?.renderer.viewpoint;
  }

  /** Whether the reader is dragging a handle or the camera. */
  get held(): boolean {
    return this.handles.dragging || Boolean(this.viewpoint?.orbiting);
  }

  get contextLost(): boolean {
    return this.#loaded?.renderer.surface.lost ?? false;
  }

  /** @throws an error for the reader, if Three.js cannot be fetched or there is no WebGL */
  async load(signal: AbortSignal): Promise<void> {
    const { Renderer } = await loadPart(import('./render/renderer.ts'));
    if (signal.aborted || this.#loaded) return;
    const drawing = new Drawing();
    try {
      this.#loaded = {
        renderer: new Renderer(this.#canvasHost, drawing, this.#invalidate),
        drawing,
      };
    } catch (cause) {
      throw new Error('The arena needs WebGL 2, which this browser does not offer.', { cause });
    }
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
    if (!this.#loaded || !shown) {
      render(placeholder(battle.scene, shown?.frame), this.#over);
      return;
    }
    const { renderer, drawing } = this.#loaded;
    const { viewpoint } = renderer;
    const { width, height } = this.#picture;
    if (width === 0 || height === 0) return;
    const knobBot = this.handles.knobBot ?? (alwaysShowKnob ? shown.selected : undefined);
    this.#compose(shown, drawing, viewpoint);
    this.#drawGrip(shown, drawing, knobBot);
    this.#invite(shown, drawing);
    const labels = this.#placeLabels(shown, drawing, viewpoint);
    const activity = this.held
      ? 'dragging'
      : player.playing || viewpoint.gliding
        ? 'playing'
        : 'still';
    renderer.draw(shown, width, height, this.quality.choose(activity, devicePixelRatio));

    const handles = this.handles.template(shown, viewpoint, this.#picture, knobBot);
    render(html`<div aria-hidden="true">${labels.map(labelTemplate)}</div>${handles}`, this.#over);
    if (viewpoint.gliding) this.#invalidate();
  }

  /** The view as a PNG, at twice its size on the page. */
  async snapshot(palette: Palette): Promise<Blob> {
    const { annotate } = await loadPart(import('./render/snapshot.ts'));
    const shown = interpolateFrame(this.#state, palette);
    const { width, height } = this.#picture;
    const canvas = new OffscreenCanvas(Math.ceil(2 * width), Math.ceil(2 * height));
    const context = canvas.getContext('2d');
    if (!this.#loaded || !shown || !context) throw new Error('There is no picture to save yet.');
    const { renderer, drawing } = this.#loaded;
    this.#compose(shown, drawing, renderer.viewpoint);
    const labels = this.#placeLabels(shown, drawing, renderer.viewpoint);
    context.drawImage(renderer.draw(shown, width, height, { shadows: true, pixelRatio: 2 }), 0, 0);
    context.scale(2, 2);
    context.font = `500 11px ${this.#fontFamily}`;
    annotate(context, shown, labels, renderer.viewpoint);
    this.#invalidate();
    return canvas.convertToBlob();
  }

  /** Frees all that it holds. It can be loaded again. */
  dispose(): void {
    this.#resizes.disconnect();
    this.#loaded?.renderer.dispose();
    this.#loaded = undefined;
  }

  #compose(shown: InterpolatedFrame, drawing: Drawing, viewpoint: Viewpoint): void {
    const state = this.#state;
    const { camera: view, embedded } = state.view;
    viewpoint.update(shown, {
      view,
      linked: state.doc.origin.camera,
      embedded,
      picture: this.#picture,
      frozen: this.handles.pressed,
    });
    drawing.clear();
    // Close up, marks on the floor grow with it, or a low view would flatten them to nothing.
    drawing.pixel = Math.max(viewpoint.pixel, 0.7 * viewpoint.relief);
    drawing.relief = viewpoint.relief;
    drawScale(drawing, shown.scene.arena, shown.palette.muted);
    const probed = withProbesSoFar(shown, state.view.probesShown);
    const active = activeOverlays(state, shownOverlays(state));
    for (const overlay of active) overlay.draw(drawing, probed, state);
    if (!this.#preview.draw(drawing, shown, this.handles.pointedAt)) this.#invalidate();
    const bullets = shown.frame.bullets.filter(
      (bullet) => !active.some((overlay) => overlay.hidesBullet?.(bullet, state)),
    );
    drawBullets(drawing, shown, bullets);
    drawEffects(drawing, shown);
    const { trial } = state.battle.open;
    if (trial) triedBullets(state)?.drawTriedBullets(drawing, shown, trial);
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

  #placeLabels(shown: InterpolatedFrame, drawing: Drawing, viewpoint: Viewpoint): PlacedLabel[] {
    return layOutLabels(shown, drawing.labels, viewpoint, this.#picture, this.#fontFamily);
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
