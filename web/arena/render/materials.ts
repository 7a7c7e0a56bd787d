import {
  BufferAttribute,
  type BufferGeometry,
  Color,
  CustomBlending,
  Mesh,
  type Object3D,
  OneFactor,
  ShaderMaterial,
  SRGBColorSpace,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Colour } from '../palette.ts';

/** The order of drawing. The floor writes no depth, so that nothing that lies on it flickers. */
export const layers = {
  walls: -7,
  floor: -6,
  shadows: -5,
  throughWalls: -4,
  fills: -2,
  strokes: -1,
} as const;

/** Three draws what is `transparent` after all that is not. This blends, and keeps its layer. */
export const paintedBeforeTanks = {
  blending: CustomBlending,
  blendSrcAlpha: OneFactor,
  depthWrite: false,
} as const;

/** The way to the sun. Shadows are worked out from it in shaders, so they need no shadow map. */
export const sun = { x: -0.62, y: -0.36, z: 0.9 } as const;

/** Where a shadow falls on the floor, for each unit of height. */
export const shadowSlantGlsl = `vec2(${-sun.x / sun.z}, ${-sun.y / sun.z})`;

/** For a shader of our own: hands on the floor's coordinates as `place`. */
export const placeVertexShader = /* glsl */ `
  varying vec2 place;
  void main() {
    place = position.xy;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

export const boxDistanceGlsl = /* glsl */ `
  float boxDistance(vec2 point, vec2 halfSize, float radius) {
    vec2 gap = abs(point) - halfSize + radius;
    return length(max(gap, 0.0)) + min(max(gap.x, gap.y), 0.0) - radius;
  }`;

export function toColor(colour: Colour): Color {
  return new Color().setRGB(...colour, SRGBColorSpace);
}

/** Joins shapes into one, with a colour on each vertex, so that they take one draw call. */
export function painted(...parts: readonly [Colour, ...BufferGeometry[]][]): BufferGeometry {
  const shapes = parts.flatMap(([colour, ...ofThatColour]) => {
    const channels = toColor(colour).toArray();
    return ofThatColour.map((shape) => {
      const plain = shape.index ? shape.toNonIndexed() : shape;
      const colours = new Float32Array(3 * plain.getAttribute('position').count);
      for (let at = 0; at < colours.length; at += 3) colours.set(channels, at);
      return plain.deleteAttribute('uv').setAttribute('color', new BufferAttribute(colours, 3));
    });
  });
  return mergeGeometries(shapes);
}

/** Frees what an object and its children hold on the GPU, except shapes that others share. */
export function release(root: Object3D): void {
  root.removeFromParent();
  root.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    if (!part.geometry.userData.shared) part.geometry.dispose();
    // A built-in material holds nothing but a shared program, which is slow to compile again.
    if (part.material instanceof ShaderMaterial) part.material.dispose();
  });
}
