// A tank faces +x, stands on z = 0, and fills the game's 36 by 36 box.
import { BoxGeometry, type BufferGeometry, CylinderGeometry, SphereGeometry, Vector3 } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { fullTurn } from '../../geometry.ts';
import { black, type Colour, enamel, graphite, mix, steel, white } from '../../palette.ts';
import { barrelHeight } from '../dimensions.ts';
import { painted } from '../materials.ts';

const quarter = fullTurn / 4;
const sides = [-1, 1];

const plate = (length: number, width: number, height: number): BufferGeometry =>
  new BoxGeometry(length, width, height);

const block = (length: number, width: number, height: number, bevel: number): BufferGeometry =>
  new RoundedBoxGeometry(length, width, height, 2, bevel);

/** Along x, with `front` as the radius of that end. */
const tube = (radius: number, length: number, front = radius): BufferGeometry =>
  new CylinderGeometry(front, radius, length, 14).rotateZ(-quarter);

/** Along z, with `top` as the radius of that end. */
const drum = (radius: number, height: number, top = radius): BufferGeometry =>
  new CylinderGeometry(top, radius, height, 20).rotateX(quarter);

/** Slopes a shape's faces: for each unit up, it shrinks by those shares of its length and width. */
function sloped(shape: BufferGeometry, lengthwise: number, across: number): BufferGeometry {
  const [positions, normals] = [shape.getAttribute('position'), shape.getAttribute('normal')];
  const normal = new Vector3();
  for (let at = 0; at < positions.count; at++) {
    const [x, y, z] = [positions.getX(at), positions.getY(at), positions.getZ(at)];
    positions.setXY(at, x * (1 - lengthwise * z), y * (1 - across * z));
    normal.fromBufferAttribute(normals, at);
    normal.z += lengthwise * x * normal.x + across * y * normal.y;
    normal.normalize();
    normals.setXYZ(at, normal.x, normal.y, normal.z);
  }
  return shape;
}

export function hullShape(colour: Colour, trim = colour): BufferGeometry {
  const deck = sloped(block(32, 21, 7, 1.1), 0.035, 0.006).translate(0, 0, 10.3);
  const mudguards = sides.map((side) =>
    sloped(block(21, 8.6, 3.2, 0.9), 0.07, 0.03).translate(-0.5, side * 13.7, 11.2),
  );
  const chevron = sides.map((side) =>
    plate(1.5, 6.4, 0.3)
      .rotateZ(side * 0.5)
      .translate(11.2, side * 2.55, 13.85),
  );
  const lamps = sides.map((side) => block(2.4, 3.4, 2, 0.6).translate(15.6, side * 7, 11.2));
  const grille = [-12.6, -11.3, -10].map((x) => plate(0.7, 12, 0.4).translate(x, 0, 13.85));
  const exhausts = sides.map((side) => tube(1.3, 4).translate(-16, side * 6, 11));
  const lockers = sides.flatMap((side) =>
    [-4.5, 3.5].map((x) => block(6.4, 4.6, 1.2, 0.4).translate(x, side * 14, 13)),
  );
  const belly = sloped(plate(30, 21, 5), -0.04, 0).translate(0, 0, 4.8);
  const turretRing = drum(8.6, 1.4).translate(0, 0, 14.1);
  return painted(
    [colour, deck],
    [trim, ...mudguards],
    [mix(trim, black, 0.18), ...lockers],
    [graphite, belly, turretRing, ...grille],
    [steel, ...exhausts],
    [enamel, ...chevron, ...lamps],
  );
}

export function turretShape(colour: Colour, trim?: Colour): BufferGeometry {
  const shell = sloped(block(18, 16, 7, 2.2), 0.035, 0.045).translate(-0.8, 0, 18);
  const bustle = block(5, 10.5, 4, 1).translate(-10, 0, 18);
  const mantlet = block(5, 7, 5, 1.4).translate(8.2, 0, barrelHeight);
  const sight = block(2.6, 2.6, 1.6, 0.5).translate(3.6, -3.4, 21.8);
  const stripes = sides.map((side) => plate(9, 0.9, 0.2).translate(-1, side * 4.7, 21.5));
  const mount = drum(3.2, 1.2, 2.7).translate(0, 0, 22);
  return painted(
    [mix(colour, white, 0.22), shell],
    [trim ?? mix(colour, black, 0.18), bustle, mantlet],
    [graphite, sight, mount],
    [enamel, ...stripes],
  );
}

export function barrelShape(colour: Colour, trim = steel): BufferGeometry {
  return painted(
    [trim, tube(1.55, 22, 1.3).translate(18, 0, 0)],
    [
      graphite,
      tube(2.2, 4.5, 1.9).translate(12, 0, 0),
      block(4.4, 4.6, 3.4, 0.9).translate(29, 0, 0),
    ],
    [mix(colour, white, 0.22), tube(1.9, 3.4).translate(21, 0, 0)],
    [black, tube(1, 0.2).translate(31.2, 0, 0)],
  ).translate(0, 0, barrelHeight);
}

/** It is one sheet, so its material must show both sides. */
export function dishShape(colour: Colour, trim = enamel): BufferGeometry {
  const bowl = new SphereGeometry(6, 18, 5, 0, fullTurn, 0, 0.85)
    .rotateZ(quarter)
    .translate(5, 0, 0)
    .scale(1, 1.2, 0.75);
  const tilt = (shape: BufferGeometry): BufferGeometry =>
    shape.rotateY(-0.4).translate(0.6, 0, 26.6);
  return painted(
    [trim, tilt(bowl)],
    [steel, drum(1, 4.2, 0.7).translate(-0.6, 0, 24.2), tilt(tube(0.3, 4.4).translate(1.2, 0, 0))],
    [colour, tilt(new SphereGeometry(0.85, 8, 6).translate(3.6, 0, 0))],
  );
}
