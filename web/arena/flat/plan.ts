import type { Point, Scene } from '../../scene/schema.ts';
import type { Camera } from '../../state/view-state.ts';
import { type CameraPose, type Projection, topPose } from '../render/camera-pose.ts';
import type { Picture } from '../render/picture.ts';

/** How many arena units Follow takes in, along the picture's shorter side. */
const followedReach = 380;

/** The arena from straight above, with north at the top. */
export class Plan implements Projection {
  readonly relief = 0;
  /** Arena units to a CSS pixel. */
  pixel = 1;
  /** Where the arena's south-west corner is in the picture. */
  #origin: Point = { x: 0, y: 0 };

  poseOf(view: Camera, arena: Scene['arena'], picture: Picture): CameraPose {
    const whole = topPose(arena, picture);
    if (view !== 'follow') return whole;
    const { width, height } = picture.clear;
    const span = (picture.height * followedReach) / Math.max(1, Math.min(width, height));
    return { ...whole, span, target: { x: 0, y: 0 } };
  }

  place({ target, span, shift }: CameraPose, { width, height }: Picture): void {
    this.pixel = span / height;
    this.#origin = {
      x: width / 2 + shift.x - target.x / this.pixel,
      y: height / 2 + shift.y + target.y / this.pixel,
    };
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.#origin.x + x / this.pixel, y: this.#origin.y - y / this.pixel };
  }

  toFloor({ x, y }: Point): Point {
    return { x: (x - this.#origin.x) * this.pixel, y: (this.#origin.y - y) * this.pixel };
  }

  pixelAt(): number {
    return this.pixel;
  }
}
