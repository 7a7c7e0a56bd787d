// The way in to the arena of a browser that has no WebGL 2. It is loaded on demand.
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import type { Drawing } from '../render/drawing.ts';
import type { Picture } from '../render/picture.ts';
import type { Renderer } from '../render/renderer-interface.ts';
import { battleNodes } from './battle.ts';
import { Plan } from './plan.ts';
import { showSvg } from './show-svg.ts';
import { node } from './svg.ts';

export class FlatArena implements Renderer {
  readonly projection = new Plan();
  readonly flat = true;
  readonly lost = false;
  readonly #host: HTMLElement;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  draw(shown: InterpolatedFrame, drawing: Drawing, { width, height }: Picture): undefined {
    // A shape that is replaced under the pointer must not take a press or a touch with it.
    const attributes = {
      viewBox: `0 0 ${width} ${height}`,
      'aria-hidden': 'true',
      'pointer-events': 'none',
    };
    showSvg(this.#host, [node('svg', attributes, battleNodes(shown, drawing, this.projection))]);
  }

  dispose(): void {
    this.#host.replaceChildren();
  }
}
