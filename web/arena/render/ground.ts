import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  type Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Scene } from '../../scene/schema.ts';
import type { Palette } from '../palette.ts';
import { wallSizeOf } from './dimensions.ts';
import { Floor } from './floor.ts';
import { boxDistanceGlsl, layers, placeVertexShader, sun } from './materials.ts';
import { Wall } from './wall.ts';

const surroundShader = /* glsl */ `
  uniform vec3 backdrop, shadeColour, dotColour;
  uniform vec2 halfSize;
  uniform float reach, strength, relief;
  varying vec2 place;
  ${boxDistanceGlsl}
  void main() {
    float gap = boxDistance(place, halfSize, 0.0) / reach;
    float wide = 1.0 - smoothstep(-0.6, 0.8, boxDistance(place - vec2(0.2, 0.0) * reach, halfSize, 0.0) / reach);
    float tight = 1.0 - smoothstep(-0.1, 0.14, gap);
    vec2 toDot = (fract(place / (0.4 * reach)) - 0.5) * 0.4 * reach;
    float blur = length(fwidth(place));
    float dots = clamp((0.011 * reach - length(toDot)) / blur + 0.5, 0.0, 1.0) * max(0.0, 1.0 - gap / 6.0);
    vec3 colour = mix(backdrop, dotColour, 0.22 * relief * dots);
    gl_FragColor = vec4(mix(colour, shadeColour, relief * strength * (wide * wide + tight)), 1.0);
  }`;

/** What the base stands on: its shadow, and dots that fade away. It leaves out the middle, which is never seen. */
function surround(arena: Scene['arena'], palette: Palette, relief: { value: number }): Mesh {
  const { width, height } = arena;
  const { thickness, baseDepth } = wallSizeOf(arena);
  const reach = 9 * thickness;
  const breadth = 6 * reach + 2 * thickness;
  const strips = [-1, 1].flatMap((side) => [
    new PlaneGeometry(width + 2 * breadth, breadth).translate(
      0,
      (side * (height + breadth)) / 2,
      0,
    ),
    new PlaneGeometry(breadth, height).translate((side * (width + breadth)) / 2, 0, 0),
  ]);
  const material = new ShaderMaterial({
    vertexShader: placeVertexShader,
    fragmentShader: surroundShader,
    depthWrite: false,
    uniforms: {
      backdrop: { value: palette.backdrop },
      shadeColour: { value: palette.shadow },
      halfSize: { value: new Vector2(width / 2, height / 2).addScalar(1.2 * thickness) },
      reach: { value: reach },
      dotColour: { value: palette.muted },
      strength: { value: palette.dark ? 0.55 : 0.36 },
      relief,
    },
  });
  const mesh = new Mesh(mergeGeometries(strips), material);
  mesh.position.set(width / 2, height / 2, -baseDepth);
  mesh.renderOrder = layers.walls - 1;
  return mesh;
}

/** The sky, the sun, and a cool light from behind that picks out edges. */
function lights(): [HemisphereLight, ...DirectionalLight[]] {
  const sky = new HemisphereLight(0xffffff, 0xb4bccb, 1.8);
  sky.position.set(0, 0, 1);
  const key = new DirectionalLight(0xfff8ee, 1.5);
  key.position.copy(sun);
  const rim = new DirectionalLight(0xdfe9ff, 0.55);
  rim.position.set(0.55, 0.75, 0.45);
  return [sky, key, rim];
}

/** The floor, the walls and the light. */
export class Ground extends Group {
  readonly #floor: Floor;
  readonly #walls: Wall[];
  readonly #relief = { value: 0 };

  constructor(arena: Scene['arena'], palette: Palette) {
    super();
    this.#floor = new Floor(arena, palette);
    this.#walls = [0, 1, 2, 3].map((side) => new Wall(arena, side, palette));
    this.add(this.#floor, ...this.#walls, surround(arena, palette, this.#relief), ...lights());
  }

  showTo(camera: Vector3, relief: number): void {
    this.#floor.relief = relief;
    this.#relief.value = relief;
    for (const wall of this.#walls) wall.makeWayFor(camera, relief);
  }
}
