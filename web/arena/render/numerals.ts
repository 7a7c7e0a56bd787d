// Numbers painted on the walls. Each digit is a quad, cut from one small picture of all ten.
import { type BufferGeometry, CanvasTexture, PlaneGeometry, type Texture } from 'three';

const cell = { width: 40, height: 64 };
let digits: Texture | undefined;

/** White digits on black, for a material's `alphaMap`. */
export function digitsTexture(): Texture {
  if (digits) return digits;
  const canvas = new OffscreenCanvas(10 * cell.width, cell.height);
  const context = canvas.getContext('2d');
  if (context) {
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.font = '600 60px system-ui, sans-serif';
    Object.assign(context, { fillStyle: 'white', textAlign: 'center' });
    for (let digit = 0; digit < 10; digit++) {
      context.fillText(String(digit), (digit + 0.5) * cell.width, 54, cell.width - 4);
    }
  }
  digits = Object.assign(new CanvasTexture(canvas), { anisotropy: 8 });
  return digits;
}

/** A whole number, centred on the origin and facing +z. */
export function numeral(value: number, height: number): BufferGeometry[] {
  const width = (height * cell.width) / cell.height;
  return [...String(value)].map((digit, place, all) => {
    const quad = new PlaneGeometry(width, height);
    const uv = quad.getAttribute('uv');
    for (let corner = 0; corner < uv.count; corner++) {
      uv.setX(corner, (Number(digit) + uv.getX(corner)) / 10);
    }
    return quad.translate((place - (all.length - 1) / 2) * 0.9 * width, 0, 0);
  });
}
