// Finds each label a place where it covers nothing and is not cut off. All is in CSS pixels.
import type { Point } from '../../scene/schema.ts';

/** By its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface LabelRequest {
  width: number;
  height: number;
  /** Where its centre may go, best first. */
  choices: Point[];
}

/** As in the style sheet. */
export const [fontSize, lineHeight, padding] = [11, 18, 12];

const gap = 2;

export function overlap(one: Box, other: Box): boolean {
  return (
    2 * Math.abs(one.x - other.x) < one.width + other.width + 2 * gap &&
    2 * Math.abs(one.y - other.y) < one.height + other.height + 2 * gap
  );
}

/** The nearest place at which the whole box is in the picture. */
export function keptInside(box: Box, picture: { width: number; height: number }): Box {
  const clamp = (at: number, size: number, room: number): number =>
    Math.max(size / 2, Math.min(room - size / 2, at));
  const x = clamp(box.x, box.width, picture.width);
  return { ...box, x, y: clamp(box.y, box.height, picture.height) };
}

/** Earlier labels choose first. One that has no room gets nothing. */
export function placeLabels(
  requests: readonly LabelRequest[],
  obstacles: readonly Box[],
  picture: { width: number; height: number },
): (Box | undefined)[] {
  const taken = [...obstacles];
  return requests.map(({ width, height, choices }) => {
    const box = choices
      .map((centre) => keptInside({ ...centre, width, height }, picture))
      .find((candidate) => !taken.some((other) => overlap(candidate, other)));
    if (box) taken.push(box);
    return box;
  });
}
