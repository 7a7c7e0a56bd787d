import { type Color, Mesh, type Object3D, ShaderMaterial, SRGBColorSpace } from 'three';
import type { Colour } from '../palette.ts';

export function tint(target: Color, colour: Colour): Color {
  return target.setRGB(...colour, SRGBColorSpace);
}

/** Frees what an object and its children hold on the GPU. */
export function release(root: Object3D): void {
  root.removeFromParent();
  root.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    part.geometry.dispose();
    // A built-in material holds nothing but a shared program, which is slow to compile again.
    if (part.material instanceof ShaderMaterial) part.material.dispose();
  });
}
