// The way in to all that uses Three.js. It is loaded on demand, after the core.
import { Color, Scene } from 'three';
import { Ground } from './ground.ts';
import { Ink } from './drawing-meshes.ts';
import { release, tint } from './materials.ts';
import type { Moment } from '../interpolated-frame.ts';
import type { Palette } from '../palette.ts';
import type { Pen } from './drawing.ts';
import type { Quality } from './quality.ts';
import { Surface } from './surface.ts';
import { Tank } from './tank.ts';
import { Viewpoint } from './viewpoint.ts';

/** The arena in three dimensions: ground, tanks, and whatever the pen has drawn. */
export class Stage {
  readonly surface: Surface;
  readonly viewpoint: Viewpoint;
  readonly #world = new Scene();
  readonly #ink: Ink;
  #ground: Ground | undefined;
  #tanks: Tank[] = [];
  #built: { layout: string; palette: Palette } | undefined;

  /** @throws if the browser has no WebGL 2 */
  constructor(host: HTMLElement, pen: Pen, invalidate: () => void) {
    this.surface = new Surface(host, invalidate);
    this.viewpoint = new Viewpoint(host, invalidate);
    this.#ink = new Ink(pen);
    this.#world.add(...this.#ink.meshes);
  }

  /** The size is in CSS pixels. */
  draw(moment: Moment, width: number, height: number, quality: Quality): HTMLCanvasElement {
    const { shadows, pixelRatio } = quality;
    this.#build(moment);
    for (const bot of moment.bots) this.#tanks[bot.index]?.pose(bot);
    if (this.#ground) this.#ground.shadows = shadows;
    this.#ink.update(width, height, pixelRatio);
    const [across, down] = [Math.ceil(width * pixelRatio), Math.ceil(height * pixelRatio)];
    return this.surface.draw(this.#world, this.viewpoint.camera, across, down);
  }

  dispose(): void {
    this.#clear();
    release(this.#world);
    this.viewpoint.dispose();
    this.surface.dispose();
  }

  #build({ scene, palette }: Moment): void {
    const layout = JSON.stringify([
      this.surface.context,
      scene.arena,
      scene.bots.map(({ ghost }) => ghost),
    ]);
    if (this.#built?.layout === layout && this.#built.palette === palette) return;
    this.#built = { layout, palette };
    this.#clear();
    this.#world.background = tint(new Color(), palette.backdrop);
    this.#ground = new Ground(scene.arena, palette);
    this.#tanks = scene.bots.map(({ ghost }, index) => new Tank(index, ghost, palette));
    this.#world.add(this.#ground, ...this.#tanks);
  }

  #clear(): void {
    this.#ground?.release();
    this.#tanks.forEach(release);
  }
}
