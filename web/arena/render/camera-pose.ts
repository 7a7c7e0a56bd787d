// Where the camera is, in terms that blend well from one view to another.
import { Box3, PerspectiveCamera, Vector3 } from 'three';
import type { Point, Scene } from '../../scene/schema.ts';
import { between, corners, fullTurn, turnBetween } from '../geometry.ts';
import { wallSizeOf } from './dimensions.ts';
import type { Picture } from './picture.ts';

export interface CameraPose {
  /** The point of the floor that it looks at. */
  target: Point;
  /** The direction that is up the picture. */
  heading: number;
  /** From straight down, in radians. */
  tilt: number;
  /** How many arena units the picture's height takes in, at the target. */
  span: number;
  /** `span` over the distance to the target. Near 0, far things look no smaller than near ones. */
  perspective: number;
  /** From the middle of the picture to the target, in CSS pixels. */
  shift: Point;
  /** How much heights and shadows show, from 0 to 1. */
  relief: number;
}

const north = fullTurn / 4;
/** Above the first, tanks would lose their sides. Below the last, a far corner is hard to drag to. */
const tilts = Array.from({ length: 20 }, (_, step) => 0.64 + 0.02 * step);

export function blend(from: CameraPose, to: CameraPose, share: number): CameraPose {
  const mixed = (one: number, other: number): number => one + (other - one) * share;
  return {
    target: between(from.target, to.target, share),
    heading: from.heading + turnBetween(from.heading, to.heading) * share,
    tilt: mixed(from.tilt, to.tilt),
    span: mixed(from.span, to.span),
    perspective: mixed(from.perspective, to.perspective),
    shift: between(from.shift, to.shift, share),
    relief: mixed(from.relief, to.relief),
  };
}

export function placeCamera(camera: PerspectiveCamera, pose: CameraPose, picture: Picture): void {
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

function inset(
  picture: Picture,
  [left, top, right, bottom]: [number, number, number, number],
): Picture {
  const { clear } = picture;
  const size = { width: clear.width - left - right, height: clear.height - top - bottom };
  return { ...picture, clear: { left: clear.left + left, top: clear.top + top, ...size } };
}

function outline({ width, height }: Scene['arena'], margin: number, z: number): Vector3[] {
  const around = corners({ x: -margin, y: -margin }, { x: width + margin, y: height + margin });
  return around.map(({ x, y }) => new Vector3(x, y, z));
}

function overMiddle({
  width,
  height,
}: Scene['arena']): Omit<CameraPose, 'tilt' | 'perspective' | 'relief'> {
  const target = { x: width / 2, y: height / 2 };
  return { target, heading: north, span: Math.hypot(width, height), shift: { x: 0, y: 0 } };
}

/** From straight above and so far away that the picture is a plan, with room for its scale. */
export function topPose(arena: Scene['arena'], picture: Picture): CameraPose {
  const pose = { ...overMiddle(arena), tilt: 0, perspective: 0.004, relief: 0 };
  const walls = outline(arena, 1.2 * wallSizeOf(arena).thickness, 0);
  return fitted(pose, walls, inset(picture, [34, 10, 12, 24]));
}

/** From the south, at whichever tilt gives the floor the most of the picture. */
export function overviewPose(arena: Scene['arena'], picture: Picture): CameraPose {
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
export function followPose({ width, height, clear }: Picture): CameraPose {
  const span = 215 * Math.max(1, (1.15 * height) / width);
  const shift = { x: 0, y: clear.top + 0.72 * clear.height - height / 2 };
  const target = { x: 0, y: 0 };
  return { target, heading: 0, tilt: 0.86, span, perspective: span / 300, shift, relief: 1 };
}
