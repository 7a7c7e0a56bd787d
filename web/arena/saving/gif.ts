import { GIFEncoder, nearestColorIndex, quantize, type Rgb } from 'gifenc';

/** A GIF's frame has 256 colours. The last means "as it was". */
const unchanged = 255;
/** So many of the first frame's commonest colours are in every frame, or a tank would leave a smear. */
const lastingColours = 96;
/** GIF's code for drawing the next frame over this one. */
const keepFrame = 1;

const rgbOf = (pixel: number): Rgb => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

function commonest(pixels: Uint32Array): Rgb[] {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const sorted = [...counts].sort(([, one], [, other]) => other - one);
  return sorted.slice(0, lastingColours).map(([pixel]) => rgbOf(pixel));
}

/** A GIF that plays for ever. Each frame holds only the pixels that changed, which keeps it small. */
export class Gif {
  readonly #encoder = GIFEncoder();
  #before: Uint32Array | undefined;
  #lasting: Rgb[] | undefined;

  /** @param delay how long it shows, in milliseconds */
  add({ data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>, delay: number): void {
    const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
    const before = this.#before;
    this.#before = pixels;
    this.#lasting ??= commonest(pixels);
    const changed: number[] = [];
    for (let at = 0; at < pixels.length; at++) if (pixels[at] !== before?.[at]) changed.push(at);
    const fresh = new Set(changed.map((at) => pixels[at] as number));
    const room = unchanged - this.#lasting.length;
    const own =
      fresh.size <= room
        ? [...fresh].map(rgbOf)
        : quantize(new Uint8Array(Uint32Array.from(fresh).buffer), room);
    const palette = [...this.#lasting, ...own];
    const indexOf = new Map([...fresh].map((it) => [it, nearestColorIndex(palette, rgbOf(it))]));
    const indices = new Uint8Array(pixels.length).fill(unchanged);
    for (const at of changed) indices[at] = indexOf.get(pixels[at] as number) ?? 0;
    while (palette.length <= unchanged) palette.push([0, 0, 0]);
    const overlaid = {
      transparent: Boolean(before),
      transparentIndex: unchanged,
      dispose: keepFrame,
    };
    this.#encoder.writeFrame(indices, width, height, { palette, delay, ...overlaid });
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: 'image/gif' });
  }
}
