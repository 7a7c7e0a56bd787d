declare module 'gifenc' {
  /** Red, green and blue, from 0 to 255. */
  export type Rgb = number[];

  interface FrameOptions {
    palette: Rgb[];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, mostColours: number): Rgb[];
  export function nearestColorIndex(palette: Rgb[], colour: Rgb): number;
}
