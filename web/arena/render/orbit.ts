import { MOUSE, PerspectiveCamera, TOUCH } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Camera } from '../../state/view-state.ts';
import type { CameraPose } from './camera-pose.ts';

/** The reader's own turning, sliding and zooming of a view. It moves a camera that is never shown. */
export class Orbit {
  /** Whether the reader is dragging. */
  held = false;
  /** Whether the reader has moved away from the pose that it was reset to. */
  moved = false;
  readonly #camera = new PerspectiveCamera();
  readonly #controls: OrbitControls;
  readonly #surface: HTMLElement;

  constructor(surface: HTMLElement, changed: () => void) {
    this.#surface = surface;
    this.#camera.up.set(0, 0, 1);
    this.#controls = new OrbitControls(this.#camera, surface);
    Object.assign(this.#controls, { maxPolarAngle: 1.35, screenSpacePanning: false });
    this.#controls.rotateSpeed = 0.6;
    let pressed = false;
    this.#controls.addEventListener('start', () => {
      pressed = true;
    });
    this.#controls.addEventListener('change', () => {
      if (!pressed) return;
      this.held = true;
      this.moved = true;
      changed();
    });
    this.#controls.addEventListener('end', () => {
      pressed = false;
      this.held = false;
      changed();
    });
  }

  /** The plan slides and never turns. Embedded, it leaves the wheel and every swipe to its page. */
  allow(view: Camera, embedded: boolean): void {
    const controls = this.#controls;
    const plan = view === 'top';
    controls.enableRotate = !plan;
    controls.enableZoom = !embedded;
    controls.enablePan = !embedded && view !== 'follow';
    controls.mouseButtons.LEFT = plan ? MOUSE.PAN : MOUSE.ROTATE;
    controls.touches = embedded
      ? {}
      : { ONE: plan ? TOUCH.PAN : TOUCH.ROTATE, TWO: TOUCH.DOLLY_PAN };
    this.#surface.style.touchAction = embedded ? 'manipulation' : 'none';
  }

  reset({ target, heading, tilt, span, perspective }: CameraPose): void {
    const controls = this.#controls;
    const distance = span / perspective;
    Object.assign(controls, { minDistance: distance / 8, maxDistance: distance * 1.8 });
    controls.maxTargetRadius = Math.hypot(target.x, target.y);
    controls.cursor.copy(controls.target.set(target.x, target.y, 0));
    // Not quite straight down, which would leave the camera no way up.
    const back = -Math.sin(Math.max(tilt, 1e-5));
    this.#camera.position
      .set(back * Math.cos(heading), back * Math.sin(heading), Math.cos(tilt))
      .multiplyScalar(distance)
      .add(controls.target);
    this.#camera.fov = (360 * Math.atan(perspective / 2)) / Math.PI;
    controls.update();
    this.#camera.updateMatrix();
    this.moved = false;
  }

  /** For those who use keys. */
  nudge(turn: number, tilt: number, zoom: number): void {
    if (this.#controls.enableRotate) {
      this.#controls.rotateLeft(turn);
      this.#controls.rotateUp(tilt);
    }
    this.#controls.dollyIn(zoom);
    this.moved = true;
  }

  /** The pose that it was reset to, as the reader has changed it. */
  applyTo(pose: CameraPose): CameraPose {
    if (!this.moved) return pose;
    const controls = this.#controls;
    return {
      ...pose,
      target: { x: controls.target.x, y: controls.target.y },
      heading: controls.getAzimuthalAngle() + Math.PI / 2,
      tilt: controls.getPolarAngle(),
      span: controls.getDistance() * pose.perspective,
    };
  }

  dispose(): void {
    this.#controls.dispose();
  }
}
