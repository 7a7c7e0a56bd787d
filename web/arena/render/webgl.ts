// Finds out whether there is WebGL 2 before Three.js is fetched. Three.js then takes this same context.

let found: { canvas: HTMLCanvasElement | undefined } | undefined;

/** The canvas that has the page's one context. Nothing, if the browser gives none. */
export function webGlCanvas(): HTMLCanvasElement | undefined {
  return found ? found.canvas : renewWebGl();
}

/** Asks for another context, in place of one that is lost. */
export function renewWebGl(): HTMLCanvasElement | undefined {
  const canvas = document.createElement('canvas');
  found = { canvas: canvas.getContext('webgl2') ? canvas : undefined };
  return found.canvas;
}
