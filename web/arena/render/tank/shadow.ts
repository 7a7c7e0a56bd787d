import { Mesh, PlaneGeometry, ShaderMaterial, Vector2 } from 'three';
import type { Palette } from '../../palette.ts';
import {
  boxDistanceGlsl,
  layers,
  paintedBeforeTanks,
  placeVertexShader,
  shadowSlantGlsl,
} from '../materials.ts';

const fragmentShader = /* glsl */ `
  uniform vec3 colour;
  uniform vec2 hull, gun;
  uniform float strength;
  varying vec2 place;
  ${boxDistanceGlsl}

  // The shadow of a level box at that height. The higher it is, the softer its edge.
  float slice(vec2 facing, float ahead, vec2 halfSize, float height) {
    vec2 point = place - height * ${shadowSlantGlsl};
    vec2 turned = vec2(dot(point, facing) - ahead, point.y * facing.x - point.x * facing.y);
    float blur = 1.0 + 0.13 * height;
    return 1.0 - smoothstep(-blur, blur, boxDistance(turned, halfSize, min(halfSize.y, 4.0)));
  }

  void main() {
    float body = max(slice(hull, 0.0, vec2(17.5), 5.0), slice(hull, 0.0, vec2(15.0, 17.5), 12.0));
    float turret = max(slice(gun, -2.0, vec2(10.0, 8.0), 20.0), slice(gun, 0.0, vec2(4.0), 27.0));
    float barrel = 0.8 * slice(gun, 19.0, vec2(12.0, 2.0), 17.5);
    vec2 under = vec2(dot(place, hull), place.y * hull.x - place.x * hull.y);
    float contact = 1.0 - smoothstep(-6.0, 9.0, boxDistance(under, vec2(16.0, 18.0), 3.0));
    float shade = 0.4 * max(body, max(turret, barrel)) + 0.75 * contact * contact;
    gl_FragColor = vec4(colour, strength * shade);
  }`;

/** A soft shadow, worked out from the tank's outline. It is as fine close up as from afar. */
export class TankShadow extends Mesh {
  readonly #uniforms;

  constructor(palette: Palette) {
    const uniforms = {
      colour: { value: palette.shadow },
      hull: { value: new Vector2() },
      gun: { value: new Vector2() },
      strength: { value: 0 },
    };
    const shaders = { vertexShader: placeVertexShader, fragmentShader };
    super(
      new PlaneGeometry(86, 80).translate(8, 4, 0),
      new ShaderMaterial({ ...shaders, ...paintedBeforeTanks, uniforms }),
    );
    this.renderOrder = layers.shadows;
    this.#uniforms = uniforms;
  }

  cast(heading: number, gunHeading: number, strength: number): void {
    this.visible = strength > 0;
    this.#uniforms.hull.value.set(Math.cos(heading), Math.sin(heading));
    this.#uniforms.gun.value.set(Math.cos(gunHeading), Math.sin(gunHeading));
    this.#uniforms.strength.value = strength;
  }
}
