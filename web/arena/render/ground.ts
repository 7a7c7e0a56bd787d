import {
  BoxGeometry,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  ShadowMaterial,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Scene } from '../../scene/schema.ts';
import type { Palette } from '../palette.ts';
import { wallHeight, wallThickness } from './markings.ts';
import { release, tint } from './materials.ts';

/** The floor, the walls and the light. */
export class Ground extends Group {
  readonly #sun = new DirectionalLight(0xffffff, 1.7);
  readonly #shadows: Mesh;

  constructor({ width, height }: Scene['arena'], palette: Palette) {
    super();
    this.position.set(width / 2, height / 2, 0);

    // The floor is unlit, so it has just the theme's colour. It writes no depth, so nothing that is
    // drawn on it flickers. Shadows fall on a sheet of their own, which a slow GPU goes without.
    const plane = new PlaneGeometry(width, height);
    const floor = new Mesh(plane, new MeshBasicMaterial({ depthWrite: false }));
    tint(floor.material.color, palette.floor);
    floor.renderOrder = -4;
    const opacity = palette.dark ? 0.35 : 0.14;
    this.#shadows = new Mesh(plane, new ShadowMaterial({ opacity, depthWrite: false }));
    Object.assign(this.#shadows, { receiveShadow: true, renderOrder: -3 });

    const [x, y, z] = [(width + wallThickness) / 2, (height + wallThickness) / 2, wallHeight / 2];
    const lengths = [-1, 1].flatMap((side) => [
      new BoxGeometry(width + 2 * wallThickness, wallThickness, wallHeight).translate(
        0,
        side * y,
        z,
      ),
      new BoxGeometry(wallThickness, height, wallHeight).translate(side * x, 0, z),
    ]);
    const walls = new Mesh(mergeGeometries(lengths), new MeshLambertMaterial());
    // Part of its colour is its own, so that a side in shade is not harsh.
    tint(walls.material.color, palette.wall).multiplyScalar(0.62);
    tint(walls.material.emissive, palette.wall).multiplyScalar(0.45);
    walls.castShadow = true;

    const sky = new HemisphereLight(0xffffff, 0x8890a0, 1.9);
    sky.position.set(0, 0, 1);
    this.#placeSun(Math.hypot(width, height) / 2 + 30);
    this.add(floor, this.#shadows, walls, sky, this.#sun, this.#sun.target);
  }

  set shadows(on: boolean) {
    this.#shadows.visible = on;
    // Lit materials read the map even so, which means that it must have been drawn once.
    this.#sun.shadow.autoUpdate = on || !this.#sun.shadow.map;
  }

  release(): void {
    this.#sun.dispose();
    release(this);
  }

  #placeSun(reach: number): void {
    const { position, shadow } = this.#sun;
    position.set(-0.55, -0.3, 1).setLength(2 * reach);
    this.#sun.castShadow = true;
    shadow.mapSize.setScalar(1024);
    shadow.radius = 2.5;
    const bounds = { left: -reach, right: reach, bottom: -reach, top: reach, far: 4 * reach };
    Object.assign(shadow.camera, bounds);
  }
}
