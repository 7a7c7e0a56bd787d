import { Mesh, PlaneGeometry, ShaderMaterial, Vector2 } from 'three';
import type { Scene } from '../../scene/schema.ts';
import type { Palette } from '../palette.ts';
import { tileSizeOf, wallSizeOf } from './dimensions.ts';
import { layers, placeVertexShader, shadowSlantGlsl } from './materials.ts';

const fragmentShader = /* glsl */ `
  uniform vec3 floorColour, lineColour, shadeColour;
  uniform vec2 size;
  uniform float tile, wallHeight, relief, dark;
  varying vec2 place;

  // Lines a pixel wide, which fade where they would crowd.
  float grid(vec2 point, float spacing, vec2 pixel) {
    vec2 gap = abs(fract(point / spacing + 0.5) - 0.5) * spacing / pixel;
    vec2 cover = max(1.0 - gap, 0.0) * clamp(spacing / pixel / 8.0 - 0.5, 0.0, 1.0);
    return max(cover.x, cover.y);
  }

  void main() {
    vec2 pixel = fwidth(place);
    vec2 cell = floor(place / tile);
    float chequer = mod(cell.x + cell.y, 2.0);
    vec2 fromMiddle = place / size - vec2(0.46, 0.5);
    float dimming = dot(fromMiddle, fromMiddle);

    vec2 toWall = min(place, size - place) / wallHeight;
    vec2 nearness = max(1.0 - toWall, 0.0);
    nearness *= nearness * nearness;
    float inCorner = nearness.x + nearness.y - nearness.x * nearness.y;
    float westShadow = 1.0 - smoothstep(0.75, 1.25, place.x / (wallHeight * ${shadowSlantGlsl}.x));
    float shade = 0.02 * chequer + 0.13 * dimming + 0.2 * inCorner + 0.13 * westShadow;

    vec3 colour = floorColour * (1.0 + relief * dark * (0.55 - 1.3 * dimming));
    colour = mix(colour, shadeColour, relief * shade * (1.0 + 2.0 * dark));
    float lines = max(0.13 * grid(place, tile, pixel), 0.045 * grid(place, tile / 4.0, pixel));
    gl_FragColor = vec4(mix(colour, lineColour, lines), 1.0);
  }`;

/** Tiles, lit from above and shaded by the walls. From the top it is a plain grid. */
export class Floor extends Mesh<PlaneGeometry, ShaderMaterial> {
  readonly #relief: { value: number };

  constructor(arena: Scene['arena'], palette: Palette) {
    const { width, height } = arena;
    const uniforms = {
      floorColour: { value: palette.floor },
      lineColour: { value: palette.ink },
      shadeColour: { value: palette.shadow },
      size: { value: new Vector2(width, height) },
      tile: { value: tileSizeOf(arena) },
      wallHeight: { value: wallSizeOf(arena).height },
      dark: { value: Number(palette.dark) },
      relief: { value: 1 },
    };
    const shaders = { vertexShader: placeVertexShader, fragmentShader };
    super(
      new PlaneGeometry(width, height).translate(width / 2, height / 2, 0),
      new ShaderMaterial({ ...shaders, uniforms, depthWrite: false }),
    );
    this.renderOrder = layers.floor;
    this.#relief = uniforms.relief;
  }

  set relief(relief: number) {
    this.#relief.value = relief;
  }
}
