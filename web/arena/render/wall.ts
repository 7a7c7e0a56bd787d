import {
  BoxGeometry,
  type BufferGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Vector3,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Scene } from '../../scene/schema.ts';
import { corners, fullTurn } from '../geometry.ts';
import { black, type Colour, mix, type Palette, white } from '../palette.ts';
import { tileSizeOf, type WallSize, wallSizeOf } from './dimensions.ts';
import { layers, painted, paintedBeforeTanks, toColor } from './materials.ts';
import { digitsTexture, numeral } from './numerals.ts';

type Range = readonly [from: number, to: number];

function slab([x0, x1]: Range, [y0, y1]: Range, [z0, z1]: Range, bevel = 0): BufferGeometry {
  const sizes = [x1 - x0, y1 - y0, z1 - z0] as const;
  const shape = bevel ? new RoundedBoxGeometry(...sizes, 1, bevel) : new BoxGeometry(...sizes);
  return shape.translate((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2);
}

/** Pale on a dark wall, and dark on a pale one that an author has chosen. */
const engravingOn = (wall: Colour): Colour => mix(wall, wall[1] > 0.6 ? black : white, 0.66);

/** A line of the floor's grid: how far along the wall it is, and its coordinate in the arena. */
interface Mark {
  at: number;
  coordinate: number;
}

/**
 * One side of the arena, and the base under it. In its own frame it runs along +x, with the floor
 * at +y. Sides are counted anticlockwise from the south.
 */
export class Wall extends Group {
  readonly #size: WallSize;
  readonly #length: number;
  /** South and north walls stop at the others, which run on to the corners. */
  readonly #ends: Range;
  readonly #standing = new Group();

  constructor(arena: Scene['arena'], side: number, palette: Palette) {
    super();
    const start = corners({ x: 0, y: 0 }, { x: arena.width, y: arena.height })[side];
    this.position.set(start?.x ?? 0, start?.y ?? 0, 0);
    this.rotation.z = (side * fullTurn) / 4;
    this.#size = wallSizeOf(arena);
    this.#length = side % 2 === 0 ? arena.width : arena.height;
    const overhang = side % 2 === 0 ? 0 : this.#size.thickness;
    this.#ends = [-overhang, this.#length + overhang];

    const tile = tileSizeOf(arena);
    const marks = Array.from({ length: Math.ceil((4 * this.#length) / tile) - 1 }, (_, index) => {
      const coordinate = ((index + 1) * tile) / 4;
      return { coordinate, at: side < 2 ? coordinate : this.#length - coordinate };
    });
    const main = marks.filter(({ coordinate }) => coordinate % tile === 0);
    this.#buildWall(marks, main, palette);
    this.#buildBase(marks, main, palette);
    this.add(this.#standing);
  }

  /** Sinks into the base as far as it must, to hide no more than a sliver of the floor. */
  makeWayFor(camera: Vector3, relief: number): void {
    const { height, lowest } = this.#size;
    const seen = this.worldToLocal(camera.clone());
    const allowed = seen.y < 0 ? (lowest * seen.z) / -seen.y : height;
    const standing = lowest + relief * (Math.min(height, Math.max(lowest, allowed)) - lowest);
    this.#standing.position.z = standing - height;
  }

  #buildWall(marks: Mark[], main: Mark[], palette: Palette): void {
    const { thickness, height } = this.#size;
    const unit = thickness / 10;
    const { wall } = palette;
    // Each number is in the middle of a panel.
    const halfway = marks.filter((_, index) => index % 4 === 1).map(({ at }) => at);
    const joints = [0, ...halfway, this.#length].sort((a, b) => a - b);
    const panels = joints.slice(1).flatMap((to, index) => {
      const run = [(joints[index] ?? 0) + 0.7 * unit, to - 0.7 * unit] as const;
      if (run[1] - run[0] < 2 * unit) return [];
      return slab(run, [-3 * unit, 0], [2.5 * unit, height - 7.5 * unit], 0.8 * unit);
    });
    const ticks = marks.map((mark) => {
      const reach = (main.includes(mark) ? 7.5 : 4) * unit;
      const run = [mark.at - 0.4 * unit, mark.at + 0.4 * unit] as const;
      return slab(run, [-reach, -unit], [height - unit, height + 0.15 * unit]);
    });
    const [first, last] = this.#ends;
    const core = slab([first + unit, last - unit], [unit - thickness, -unit], [0, height - unit]);
    const back = slab(this.#ends, [-thickness, -2 * unit], [0, height - 4.5 * unit]);
    const cap = slab(this.#ends, [-thickness, 0], [height - 5 * unit, height], 1.2 * unit);
    const lamp = slab([0, this.#length], [-2 * unit, -0.4 * unit], [33 * unit, 34.6 * unit]);
    const posts = (first < 0 ? [first, this.#length] : []).map((from) =>
      slab(
        [from - 0.6 * unit, from + 10.6 * unit],
        [-10.6 * unit, 0.6 * unit],
        [-unit, height + unit],
        unit,
      ),
    );
    const lampColour = toColor(mix(wall, white, 0.8));
    this.#standing.add(
      lit(
        painted(
          [mix(wall, black, 0.4), core],
          [wall, back, ...panels],
          [mix(wall, white, 0.14), cap, ...posts],
          [engravingOn(wall), ...ticks],
        ),
      ),
      inLayer(new Mesh(lamp, new MeshBasicMaterial({ color: lampColour })), layers.walls),
      this.#numbers(main, 'inward', 0.2 * unit, 19 * unit, palette),
    );
  }

  #buildBase(marks: Mark[], main: Mark[], palette: Palette): void {
    const { thickness, baseDepth } = this.#size;
    const unit = thickness / 10;
    const outside = thickness + 2 * unit;
    const [first, last] = this.#ends[0] < 0 ? [-outside, this.#length + outside] : this.#ends;
    const base = slab([first, last], [-outside, -0.1], [-baseDepth - unit, 0]);
    const ticks = marks.map((mark) => {
      const drop = (main.includes(mark) ? 6 : 3.5) * unit;
      const run = [mark.at - 0.4 * unit, mark.at + 0.4 * unit] as const;
      return slab(run, [-outside - 0.15 * unit, -thickness], [-drop, -0.5 * unit]);
    });
    this.add(
      lit(painted([palette.wall, base], [engravingOn(palette.wall), ...ticks])),
      this.#numbers(main, 'outward', -outside - 0.2 * unit, -17 * unit, palette),
    );
  }

  #numbers(
    marks: Mark[],
    facing: 'inward' | 'outward',
    y: number,
    z: number,
    palette: Palette,
  ): Mesh {
    const size = 1.45 * this.#size.thickness;
    const quads = marks
      .filter(({ at }) => Math.min(at, this.#length - at) > 1.5 * size)
      .flatMap(({ at, coordinate }) =>
        numeral(coordinate, size).map((quad) =>
          quad
            .rotateX(fullTurn / 4)
            .rotateZ(facing === 'inward' ? fullTurn / 2 : 0)
            .translate(at, y, z),
        ),
      );
    const color = toColor(engravingOn(palette.wall));
    const paint = new MeshBasicMaterial({
      ...paintedBeforeTanks,
      color,
      alphaMap: digitsTexture(),
    });
    // Before the floor, which must cover those of a wall that has sunk.
    return inLayer(new Mesh(mergeGeometries(quads), paint), layers.walls + 0.5);
  }
}

function inLayer(mesh: Mesh, renderOrder: number): Mesh {
  return Object.assign(mesh, { renderOrder });
}

function lit(shape: BufferGeometry): Mesh {
  return inLayer(new Mesh(shape, new MeshLambertMaterial({ vertexColors: true })), layers.walls);
}
