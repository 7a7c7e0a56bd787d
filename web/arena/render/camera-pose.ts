// Where the camera is, in terms that blend well from one view to another.
import type { Point, Scene } from '../../scene/schema.ts';
import type { Camera } from '../../state/view-state.ts';
import { between, fullTurn, turnBetween } from '../geometry.ts';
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

/** Takes places in the arena to the picture, and back. */
export interface Projection {
  /** Where a view has the camera, before the reader moves it. For Follow, the bot is at the origin. */
  poseOf(view: Camera, arena: Scene['arena'], picture: Picture): CameraPose;
  place(pose: CameraPose, picture: Picture): void;
  /** In CSS pixels from the top left of the picture. */
  toScreen(point: Point, height?: number): Point;
  /** Nothing, for a pixel above the horizon. */
  toFloor(pixel: Point): Point | undefined;
  /** Arena units to a CSS pixel, at that point of the floor. */
  pixelAt(point: Point): number;
}

export const north = fullTurn / 4;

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

export function inset(
  picture: Picture,
  [left, top, right, bottom]: [number, number, number, number],
): Picture {
  const { clear } = picture;
  const size = { width: clear.width - left - right, height: clear.height - top - bottom };
  return { ...picture, clear: { left: clear.left + left, top: clear.top + top, ...size } };
}

export function overMiddle({
  width,
  height,
}: Scene['arena']): Omit<CameraPose, 'tilt' | 'perspective' | 'relief'> {
  const target = { x: width / 2, y: height / 2 };
  return { target, heading: north, span: Math.hypot(width, height), shift: { x: 0, y: 0 } };
}

/** Round the walls of the view from the top, for its scale: left, top, right and bottom, in CSS pixels. */
export const topMargins: [number, number, number, number] = [34, 10, 12, 24];

/** From straight above and so far away that the picture is a plan. */
export function topPose(arena: Scene['arena'], picture: Picture): CameraPose {
  const { left, top, width, height } = inset(picture, topMargins).clear;
  const walls = 2.4 * wallSizeOf(arena).thickness;
  const pixel = Math.max(
    (arena.width + walls) / Math.max(1, width),
    (arena.height + walls) / Math.max(1, height),
  );
  const shift = { x: left + (width - picture.width) / 2, y: top + (height - picture.height) / 2 };
  const span = pixel * picture.height;
  return { ...overMiddle(arena), span, shift, tilt: 0, perspective: 0.004, relief: 0 };
}
