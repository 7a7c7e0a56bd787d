import { loadPart } from '../../files/own-parts.ts';
import { composeDrawing, type PictureState } from '../compose.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import { Drawing } from './drawing.ts';
import type { Renderer } from './renderer-interface.ts';
import { type Framing, Viewpoint } from './viewpoint.ts';
import { webGlCanvas } from './webgl.ts';

type RendererClass = new (host: HTMLElement, invalidate: () => void) => Renderer;

/** Fetches only the one that this browser can use. */
export async function loadRenderer(): Promise<RendererClass> {
  if (webGlCanvas()) {
    const { ThreeRenderer } = await loadPart(import('./renderer.ts'));
    if (webGlCanvas()) return ThreeRenderer;
  }
  return (await loadPart(import('../flat/flat-arena.ts'))).FlatArena;
}

/** A renderer, with its camera and the drawing that it shows. */
export class Stage {
  readonly drawing = new Drawing();
  readonly renderer: Renderer;
  readonly viewpoint: Viewpoint;

  constructor(Chosen: RendererClass, host: HTMLElement, invalidate: () => void) {
    this.renderer = new Chosen(host, invalidate);
    this.viewpoint = new Viewpoint(this.renderer.projection, host, invalidate);
  }

  /** Moves the camera, and fills the drawing anew. */
  compose(shown: InterpolatedFrame, state: PictureState, framing: Framing): void {
    const flattened = this.renderer.flat && framing.view === '3d';
    this.viewpoint.update(shown, flattened ? { ...framing, view: 'top' } : framing);
    composeDrawing(this.drawing, shown, state, this.viewpoint);
  }

  dispose(): void {
    this.viewpoint.dispose();
    this.renderer.dispose();
  }
}
