import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshPhongMaterial,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { ShownBot } from '../interpolated-frame.ts';
import { mix, type Palette } from '../palette.ts';
import { tint } from './materials.ts';

// A tank faces +x, stands on z = 0, and fills the game's 36 by 36 box.
const quarter = Math.PI / 2;
const sides = [-1, 1];

const block = (length: number, width: number, height: number, bevel: number): BufferGeometry =>
  new RoundedBoxGeometry(length, width, height, 2, bevel);

/** Along y. */
const rod = (radius: number, length: number, far = radius): BufferGeometry =>
  new CylinderGeometry(far, radius, length, 18).toNonIndexed();

const plate = (length: number, width: number, height: number): BufferGeometry =>
  new BoxGeometry(length, width, height).toNonIndexed();

function tracks(): BufferGeometry[] {
  return sides.flatMap((side) => [
    block(36, 8, 9, 3.2).translate(0, side * 14, 4.5),
    ...[-3, -2, -1, 0, 1, 2, 3].map((n) => plate(1.8, 8.2, 1).translate(n * 4.4, side * 14, 9)),
  ]);
}

/** The wheels, and the lamps that show which end is the front. */
function fittings(): BufferGeometry[] {
  return sides.flatMap((side) => [
    ...[-12, -4, 4, 12].map((x) => rod(2.7, 1).translate(x, side * 17.8, 4.5)),
    block(3, 4.5, 2, 0.6).translate(14.6, side * 6, 11.4),
  ]);
}

/** Each part turns by itself, as in the game. */
export class Tank extends Group {
  readonly #paint = new MeshPhongMaterial({ shininess: 25 });
  readonly #turretPaint = new MeshPhongMaterial({ shininess: 40 });
  readonly #steel = new MeshPhongMaterial({ shininess: 10 });
  readonly #bright = new MeshPhongMaterial({ shininess: 40 });
  readonly #body = new Group();
  readonly #turret = new Group();
  readonly #radar = new Group();

  constructor(index: number, ghost: boolean, palette: Palette) {
    super();
    const colour = palette.bot(index);
    tint(this.#paint.color, colour);
    tint(this.#turretPaint.color, mix(colour, [1, 1, 1], 0.3));
    tint(this.#steel.color, palette.dark ? [0.44, 0.47, 0.53] : [0.33, 0.36, 0.42]);
    tint(this.#bright.color, [0.93, 0.94, 0.96]);
    const build = (part: Group, material: MeshPhongMaterial, shapes: BufferGeometry[]): void => {
      Object.assign(material, { transparent: ghost, opacity: ghost ? 0.8 : 1 });
      part.add(Object.assign(new Mesh(mergeGeometries(shapes), material), { castShadow: !ghost }));
    };
    build(this.#body, this.#paint, [block(33, 22, 9, 2.4).translate(0, 0, 7.5)]);
    build(this.#body, this.#steel, [
      ...tracks(),
      ...[-14, -12].map((x) => plate(0.9, 12, 0.6).translate(x, 0, 12)),
    ]);
    build(this.#body, this.#bright, fittings());
    build(this.#turret, this.#turretPaint, [
      rod(9.4, 7, 7.6).rotateX(quarter).translate(0, 0, 15.5),
      block(7, 7, 5, 1.4).translate(8.5, 0, 16.2),
    ]);
    build(this.#turret, this.#steel, [
      rod(1.6, 20).rotateZ(quarter).translate(20, 0, 16.5),
      rod(2.3, 4).rotateZ(quarter).translate(29, 0, 16.5),
    ]);
    build(this.#radar, this.#bright, [
      rod(1.5, 4).rotateX(quarter).translate(0, 0, 20.5),
      block(1.6, 6, 4, 0.6).translate(-1, 0, 23.5),
      ...sides.map((side) =>
        block(1.6, 5, 4, 0.6)
          .rotateZ(-side * 0.55)
          .translate(0.2, side * 4.7, 23.5),
      ),
    ]);
    this.add(this.#body, this.#turret, this.#radar);
  }

  pose({ position, heading, gunHeading, radarHeading, alive }: ShownBot): void {
    this.visible = alive;
    this.position.set(position.x, position.y, 0);
    this.#body.rotation.z = heading;
    this.#turret.rotation.z = gunHeading;
    this.#radar.rotation.z = radarHeading;
  }
}
