export interface Quality {
  shadows: boolean;
  pixelRatio: number;
}

/** In milliseconds. A screen held to 30 frames a second is not slow. */
const slowFrame = 38;
const fastFrame = 18;
/** How many frames in a row make the case for a step down, and for a step back up. */
const [slowRun, fastRun] = [6, 600];

/** Steps shadows and then resolution down while frames are slow, and back up when they are not. */
export class AdaptiveQuality {
  #level = 0;
  #slow = 0;
  #fast = 0;

  /** Takes the time between two frames that were drawn back to back. */
  noteFrame(milliseconds: number): void {
    this.#slow = milliseconds > slowFrame ? this.#slow + 1 : Math.max(0, this.#slow - 1);
    this.#fast = milliseconds < fastFrame ? this.#fast + 1 : 0;
    const step = Number(this.#slow >= slowRun) - Number(this.#fast >= fastRun);
    if (step === 0) return;
    this.#level = Math.min(4, Math.max(0, this.#level + step));
    this.#slow = 0;
    this.#fast = 0;
  }

  /** A still picture always gets the best. Only a drag is worth blurring the picture for. */
  choose(activity: 'still' | 'playing' | 'dragging', screenRatio: number): Quality {
    const level = Math.min(this.#level, { still: 0, playing: 3, dragging: 4 }[activity]);
    const most = [2, 2, 1.5, 1, 0.7][level] ?? 1;
    return { shadows: level === 0, pixelRatio: Math.min(screenRatio, most) };
  }
}
