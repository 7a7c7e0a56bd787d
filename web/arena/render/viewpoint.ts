import { Box2, PerspectiveCamera, Plane, Raycaster, TOUCH, Vector2, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Point, Scene } from '../../scene/schema.ts';
import type { Camera as View } from '../../state/view-state.ts';
import { corners } from '../geometry.ts';
import { wallHeight, wallThickness } from './markings.ts';

/** In milliseconds. */
const swingTime = 350;
const floor = new Plane(new Vector3(0, 0, 1));

/** From straight down, in radians. The wider the picture, the more a low view helps to fill it. */
function tiltFor(view: View, arena: Scene['arena'], aspect: number): number {
  // Not quite 0, which would leave the camera no way up.
  if (view === 'top') return 0.0001;
  const filling = Math.acos(Math.min(1, arena.width / arena.height / aspect));
  return Math.min(0.8, Math.max(0.55, filling));
}

/** The camera: it frames the arena, swings between views, and can be orbited by hand. */
export class Viewpoint {
  readonly camera = new PerspectiveCamera(30);
  /** Whether the reader is moving it. */
  orbiting = false;
  readonly #controls: OrbitControls;
  readonly #surface: HTMLElement;
  readonly #changed: () => void;
  #size = new Vector2(1, 1);
  #framed = '';
  #view: View | undefined;
  #swing: { from: number; start: number } | undefined;

  constructor(surface: HTMLElement, changed: () => void) {
    this.#surface = surface;
    this.#changed = changed;
    this.camera.up.set(0, 0, 1);
    this.#controls = new OrbitControls(this.camera, surface);
    Object.assign(this.#controls, { maxPolarAngle: 1.35, screenSpacePanning: false });
    this.#controls.rotateSpeed = 0.6;
    let held = false;
    this.#controls.addEventListener('start', () => {
      held = true;
    });
    this.#controls.addEventListener('change', () => {
      this.orbiting = held;
      if (held) changed();
    });
    this.#controls.addEventListener('end', () => {
      held = false;
      this.orbiting = false;
      changed();
    });
  }

  /** A guest on someone's page leaves the wheel and every swipe to that page. */
  set guest(guest: boolean) {
    Object.assign(this.#controls, { enableZoom: !guest, enablePan: !guest });
    this.#controls.touches = guest ? {} : { ONE: TOUCH.ROTATE, TWO: TOUCH.DOLLY_PAN };
    this.#surface.style.touchAction = guest ? 'manipulation' : 'none';
  }

  get swinging(): boolean {
    return this.#swing !== undefined;
  }

  /** Undoes the reader's orbiting and zooming. */
  recentre(): void {
    this.#framed = '';
  }

  /** Turns, tilts and zooms, for those who use keys. */
  nudge(turn: number, tilt: number, zoom: number): void {
    this.#controls.rotateLeft(turn);
    this.#controls.rotateUp(tilt);
    this.#controls.dollyIn(zoom);
    this.#changed();
  }

  update(arena: Scene['arena'], view: View, width: number, height: number): void {
    const now = performance.now();
    if (this.#view && view !== this.#view && !matchMedia('(prefers-reduced-motion)').matches) {
      this.#swing = { from: this.#controls.getPolarAngle(), start: now };
    }
    const framed = [arena.width, arena.height, view, width, height].join();
    if (framed !== this.#framed || this.#swing) {
      const { from, start } = this.#swing ?? { from: 0, start: -Infinity };
      const left = Math.max(0, 1 - (now - start) / swingTime);
      if (left === 0) this.#swing = undefined;
      this.#size.set(width, height);
      const tilt = tiltFor(view, arena, width / height);
      this.#frame(arena, tilt + (from - tilt) * left ** 3);
    }
    this.#view = view;
    this.#framed = framed;
    this.camera.updateMatrixWorld();
  }

  /** In CSS pixels from the top left of the picture. */
  toScreen({ x, y }: Point, height = 0): Point {
    const seen = new Vector3(x, y, height).project(this.camera);
    if (seen.z > 1) return { x: -1000, y: -1000 };
    return { x: ((seen.x + 1) / 2) * this.#size.x, y: ((1 - seen.y) / 2) * this.#size.y };
  }

  /** Nothing, for a pixel above the horizon. */
  toFloor({ x, y }: Point): Point | undefined {
    const caster = new Raycaster();
    const seen = new Vector2((2 * x) / this.#size.x - 1, 1 - (2 * y) / this.#size.y);
    caster.setFromCamera(seen, this.camera);
    const hit = caster.ray.intersectPlane(floor, new Vector3());
    return hit ? { x: hit.x, y: hit.y } : undefined;
  }

  /** Arena units to a CSS pixel, at the middle of the picture. */
  get pixel(): number {
    const scale = this.camera.projectionMatrix.elements[5];
    return (2 * this.#controls.getDistance()) / (scale * this.#size.y);
  }

  dispose(): void {
    this.#controls.dispose();
  }

  #frame({ width, height }: Scene['arena'], tilt: number): void {
    const { camera } = this;
    const controls = this.#controls;
    const distance = 2.8 * Math.hypot(width, height);
    Object.assign(controls, { minDistance: distance / 6, maxDistance: distance * 1.6 });
    Object.assign(camera, { near: distance / 30, far: distance * 4 });
    controls.maxTargetRadius = distance / 4;
    controls.cursor.copy(controls.target.set(width / 2, height / 2, 0));
    camera.position.set(0, -Math.sin(tilt), Math.cos(tilt)).setLength(distance);
    camera.position.add(controls.target);
    controls.update();
    camera.updateMatrixWorld();

    // Crop the camera's square picture to the arena, leaving room for the scale.
    camera.setViewOffset(2, 2, 0, 0, 2, 2);
    const bounds = new Box2();
    const low = { x: -wallThickness, y: -wallThickness };
    for (const { x, y } of corners(low, { x: width - low.x, y: height - low.y })) {
      for (const z of [0, 2 * wallHeight]) {
        const seen = new Vector3(x, y, z).project(camera);
        bounds.expandByPoint(new Vector2(seen.x + 1, 1 - seen.y));
      }
    }
    const { x: across, y: down } = this.#size;
    const [left, right, top, bottom] = across < 520 ? [34, 14, 12, 28] : [42, 20, 20, 34];
    const extent = bounds.getSize(new Vector2());
    const centre = bounds.getCenter(new Vector2());
    const scale = Math.max(
      extent.x / Math.max(1, across - left - right),
      extent.y / Math.max(1, down - top - bottom),
    );
    const x = centre.x - ((across + left - right) / 2) * scale;
    const y = centre.y - ((down + top - bottom) / 2) * scale;
    camera.setViewOffset(2, 2, x, y, across * scale, down * scale);
  }
}
