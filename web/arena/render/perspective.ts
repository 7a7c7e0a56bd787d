// How the Three.js camera sees the arena.
import { Box3, PerspectiveCamera, Plane, Ray, Vector3 } from 'three';
import type { Point, Scene } from '../../scene/schema.ts';
import type { Camera } from '../../state/view-state.ts';
import { corners, fullTurn } from '../geometry.ts';
import {
  type CameraPose,
  inset,
  north,
  overMiddle,
  type Projection,
  topPose,
} from './camera-pose.ts';
import { wallSizeOf } from './dimensions.ts';
import type { Picture } from './picture.ts';

const floor = new Plane(new Vector3(0, 0, 1));
const unseen = { x: -10_000, y: -10_000 };
/** Above the first, tanks would lose their sides. Below the last, a far corner is hard to drag to. */
const tilts = Array.from({ length: 20 }, (_, step) => 0.64 + 0.02 * step);

function placeCamera(camera: PerspectiveCamera, pose: CameraPose, picture: Picture): void {
  const { target, heading, tilt, span, perspective, shift } = pose;
  const { width, height } = picture;
  const distance = span / perspective;
  camera.rotation.set(tilt, 0, heading - north, 'ZYX');
  camera.position.set(target.x, target.y, 0);
  camera.translateZ(distance);
  camera.fov = (2 * Math.atan(perspective / 2) * 360) / fullTurn;
  camera.near = Math.max(distance / 12, distance - 2 * span);
  camera.far = distance + 8000;
  camera.setViewOffset(width, height, -shift.x, -shift.y, width, height);
  camera.updateMatrixWorld();
}

/** Zooms and shifts a pose until those places just fill the clear part of the picture. */
function fitted(pose: CameraPose, places: Vector3[], picture: Picture): CameraPose {
  const { width, height, clear } = picture;
  const camera = new PerspectiveCamera();
  placeCamera(camera, pose, picture);
  const bounds = new Box3().setFromPoints(
    places.map((place) => {
      const { x, y } = place.clone().project(camera);
      return new Vector3((x * width) / 2, (-y * height) / 2);
    }),
  );
  const [extent, centre] = [bounds.getSize(new Vector3()), bounds.getCenter(new Vector3())];
  const zoom = Math.min(Math.max(1, clear.width) / extent.x, Math.max(1, clear.height) / extent.y);
  const shift = {
    x: clear.left + (clear.width - width) / 2 - zoom * centre.x,
    y: clear.top + (clear.height - height) / 2 - zoom * centre.y,
  };
  return { ...pose, span: pose.span / zoom, perspective: pose.perspective / zoom, shift };
}

function outline({ width, height }: Scene['arena'], margin: number, z: number): Vector3[] {
  const around = corners({ x: -margin, y: -margin }, { x: width + margin, y: height + margin });
  return around.map(({ x, y }) => new Vector3(x, y, z));
}

/** From the south, at whichever tilt gives the floor the most of the picture. */
function overviewPose(arena: Scene['arena'], picture: Picture): CameraPose {
  const { thickness, height, baseDepth } = wallSizeOf(arena);
  // A narrow picture is all floor, from edge to edge.
  const narrow = picture.width < 620;
  const margin = narrow ? 0 : 1.2 * thickness;
  const places = [
    ...outline(arena, margin, narrow ? 0 : height),
    ...outline(arena, margin, -baseDepth),
    new Vector3(arena.width / 2, arena.height + thickness, height),
  ];
  const room = inset(picture, narrow ? [0, 8, 0, 10] : [10, 8, 10, 10]);
  const poses = tilts.map((tilt) =>
    fitted({ ...overMiddle(arena), tilt, perspective: 0.66, relief: 1 }, places, room),
  );
  const floorArea = ({ tilt, span }: CameraPose): number => Math.cos(tilt) / span ** 2;
  return poses.reduce((best, pose) => (floorArea(pose) > floorArea(best) ? pose : best));
}

/** Behind a bot that stands at the origin and travels along +x. */
function followPose({ width, height, clear }: Picture): CameraPose {
  const span = 215 * Math.max(1, (1.15 * height) / width);
  const shift = { x: 0, y: clear.top + 0.72 * clear.height - height / 2 };
  const target = { x: 0, y: 0 };
  return { target, heading: 0, tilt: 0.86, span, perspective: span / 300, shift, relief: 1 };
}

export class Perspective implements Projection {
  readonly camera = new PerspectiveCamera();
  #placed: { pose: CameraPose; picture: Picture } | undefined;

  poseOf(view: Camera, arena: Scene['arena'], picture: Picture): CameraPose {
    if (view === 'follow') return followPose(picture);
    return (view === 'top' ? topPose : overviewPose)(arena, picture);
  }

  place(pose: CameraPose, picture: Picture): void {
    this.#placed = { pose, picture };
    placeCamera(this.camera, pose, picture);
  }

  toScreen({ x, y }: Point, height = 0): Point {
    const seen = new Vector3(x, y, height).project(this.camera);
    const picture = this.#placed?.picture;
    if (!picture || Math.abs(seen.z) > 1) return unseen;
    return { x: ((seen.x + 1) / 2) * picture.width, y: ((1 - seen.y) / 2) * picture.height };
  }

  toFloor({ x, y }: Point): Point | undefined {
    const { width = 1, height = 1 } = this.#placed?.picture ?? {};
    const { position } = this.camera;
    const beyond = new Vector3((2 * x) / width - 1, 1 - (2 * y) / height, 0.5).unproject(
      this.camera,
    );
    const hit = new Ray(position).lookAt(beyond).intersectPlane(floor, new Vector3());
    return hit ? { x: hit.x, y: hit.y } : undefined;
  }

  pixelAt({ x, y }: Point): number {
    const depth = -new Vector3(x, y, 0).applyMatrix4(this.camera.matrixWorldInverse).z;
    const { perspective = 1 } = this.#placed?.pose ?? {};
    return (Math.max(this.camera.near, depth) * perspective) / (this.#placed?.picture.height ?? 1);
  }
}
