// A page has one WebGL context. A lone surface shows its canvas; several each copy from it.
import { type Camera, type Scene, Vector2, WebGLRenderer } from 'three';
import { renewWebGl, webGlCanvas } from './webgl.ts';

/** How long the browser gets to restore a lost context, in milliseconds. Then a new one is made. */
const restoreTimeout = 1500;

const surfaces = new Set<Surface>();
/** It is kept when the last surface goes, since browsers allow only a few contexts to be made. */
let shared: WebGLRenderer | undefined;
let contexts = 0;

function redrawAll(): void {
  for (const surface of surfaces) surface.invalidate();
}

function replaceIfLost(renderer: WebGLRenderer): void {
  if (renderer !== shared || !renderer.getContext().isContextLost()) return;
  // If the browser refuses a new context too, each arena turns to the flat picture.
  if (renewWebGl()) shared = createRenderer();
  if (renderer !== shared) renderer.dispose();
  redrawAll();
}

function createRenderer(): WebGLRenderer {
  const renderer = new WebGLRenderer({ canvas: webGlCanvas() });
  renderer.domElement.addEventListener('webglcontextrestored', () => {
    contexts++;
    redrawAll();
  });
  renderer.domElement.addEventListener('webglcontextlost', () => {
    setTimeout(replaceIfLost, restoreTimeout, renderer);
    redrawAll();
  });
  contexts++;
  return renderer;
}

function sharedRenderer(): WebGLRenderer {
  shared ??= createRenderer();
  return shared;
}

/** A place on the page where a Three.js scene is shown. */
export class Surface {
  /** Asks its owner to draw again. */
  readonly invalidate: () => void;
  readonly #host: HTMLElement;
  readonly #copy = document.createElement('canvas');

  /** @throws if the browser has no WebGL 2 */
  constructor(host: HTMLElement, invalidate: () => void) {
    sharedRenderer();
    this.#host = host;
    this.invalidate = invalidate;
    surfaces.add(this);
    // The one that had the canvas to itself must now make a copy.
    if (surfaces.size === 2) redrawAll();
  }

  get lost(): boolean {
    return sharedRenderer().getContext().isContextLost();
  }

  /** Changes when all that was on the GPU has gone with its context. */
  get context(): number {
    return contexts;
  }

  /** The size is in device pixels. What it returns can be read until the next `await`. */
  draw(scene: Scene, camera: Camera, width: number, height: number): HTMLCanvasElement {
    const renderer = sharedRenderer();
    const direct = surfaces.size === 1;
    const size = renderer.getSize(new Vector2());
    // Shared, it only grows: resizing it for each figure in turn would be slow.
    const needed = new Vector2(width, height).max(direct ? new Vector2() : size);
    if (!needed.equals(size)) renderer.setSize(needed.x, needed.y, false);
    renderer.setViewport(0, needed.y - height, width, height);
    renderer.render(scene, camera);

    const shown = direct ? renderer.domElement : this.#copy;
    if (shown.parentNode !== this.#host) this.#host.replaceChildren(shown);
    if (!direct) {
      if (shown.width !== width || shown.height !== height) Object.assign(shown, { width, height });
      shown.getContext('2d')?.drawImage(renderer.domElement, 0, 0);
    }
    return shown;
  }

  dispose(): void {
    surfaces.delete(this);
    this.#host.replaceChildren();
    this.#copy.width = 0;
    shared?.renderLists.dispose();
    if (surfaces.size === 0) shared?.setSize(1, 1, false);
  }
}
