// The way in to all that uses Three.js. It is loaded on demand, after the core.
import { Scene } from 'three';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import type { Palette } from '../palette.ts';
import type { Drawing } from './drawing.ts';
import { DrawingMeshes } from './drawing-meshes.ts';
import { Ground } from './ground.ts';
import { release, toColor } from './materials.ts';
import { Perspective } from './perspective.ts';
import type { Picture } from './picture.ts';
import type { Quality } from './quality.ts';
import type { Renderer } from './renderer-interface.ts';
import { Surface } from './surface.ts';
import { Tank } from './tank/tank.ts';

/** The arena in three dimensions: ground, tanks, and the overlays’ drawing. */
export class ThreeRenderer implements Renderer {
  readonly projection = new Perspective();
  readonly flat = false;
  readonly #surface: Surface;
  readonly #world = new Scene();
  readonly #drawingMeshes = new DrawingMeshes();
  #ground: Ground | undefined;
  #tanks: Tank[] = [];
  #built: { layout: string; palette: Palette } | undefined;

  /** @throws if the browser has no WebGL 2 */
  constructor(host: HTMLElement, invalidate: () => void) {
    this.#surface = new Surface(host, invalidate);
    this.#world.add(...this.#drawingMeshes.meshes);
  }

  get lost(): boolean {
    return this.#surface.lost;
  }

  draw(
    shown: InterpolatedFrame,
    drawing: Drawing,
    { width, height }: Picture,
    quality: Quality,
  ): HTMLCanvasElement {
    const { shadows, pixelRatio } = quality;
    this.#build(shown);
    const { camera } = this.projection;
    const { relief } = drawing;
    for (const [bot, tank] of this.#tanks.entries()) tank.trim(shown.session.robotColors?.(bot));
    for (const bot of shown.bots) this.#tanks[bot.index]?.pose(bot, shown, shadows ? relief : 0);
    this.#ground?.showTo(camera.position, relief);
    this.#drawingMeshes.update(drawing, width, height, pixelRatio);
    const [across, down] = [Math.ceil(width * pixelRatio), Math.ceil(height * pixelRatio)];
    return this.#surface.draw(this.#world, camera, across, down);
  }

  dispose(): void {
    this.#clear();
    release(this.#world);
    this.#surface.dispose();
  }

  #build({ scene, palette }: InterpolatedFrame): void {
    const layout = JSON.stringify([
      this.#surface.context,
      scene.arena,
      scene.bots.map(({ ghost }) => ghost),
    ]);
    if (this.#built?.layout === layout && this.#built.palette === palette) return;
    this.#built = { layout, palette };
    this.#clear();
    this.#world.background = toColor(palette.backdrop);
    this.#ground = new Ground(scene.arena, palette);
    this.#tanks = scene.bots.map(({ ghost }, index) => new Tank(index, ghost, palette));
    this.#world.add(this.#ground, ...this.#tanks);
  }

  #clear(): void {
    if (this.#ground) release(this.#ground);
    this.#tanks.forEach(release);
  }
}
