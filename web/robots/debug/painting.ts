// Keeps what a robot paints on one tick. Canvas.java calls it.

export interface PaintedShape {
  filled: boolean;
  /** Alpha, red, green and blue, a byte each. */
  argb: number;
  /** Of its line, and of a dash with its gap, in arena units. */
  width: number;
  dash: number;
  /** Where each of its paths begins in `points`, and then where the last one ends. */
  bounds: number[];
}

export interface PaintedText {
  text: string;
  /** The left end of the line that the letters stand on. */
  x: number;
  y: number;
  argb: number;
}

export interface Painting {
  /** x and y for each. */
  points: Float32Array;
  shapes: readonly PaintedShape[];
  texts: readonly PaintedText[];
  /** Whether some was left out, for being too much. */
  cut: boolean;
  /** About how much memory it takes. */
  bytes: number;
}

const most = { points: 10_000, shapes: 3000, texts: 100 };

/** @param takeText gives the words that the robot has just written */
export function createPaintRecorder(takeText: () => string) {
  const points = new Float32Array(2 * most.points);
  let used = 0;
  let shapes: PaintedShape[] = [];
  let texts: PaintedText[] = [];
  let cut = false;

  function hasRoom(): boolean {
    const isFull = used === points.length || shapes.length > most.shapes;
    cut ||= isFull;
    return !isFull;
  }

  return {
    imports: {
      hasRoom,
      beginShape(filled: number, argb: number, width: number, dash: number) {
        shapes.push({ filled: filled !== 0, argb, width, dash, bounds: [used] });
      },
      point(x: number, y: number, beginsPath: number) {
        const bounds = shapes.at(-1)?.bounds;
        if (!bounds || !Number.isFinite(Math.fround(x) + Math.fround(y))) return;
        if (beginsPath || bounds.length === 1) bounds.push(used);
        points[used++] = x;
        points[used++] = y;
        bounds[bounds.length - 1] = used;
      },
      text(x: number, y: number, argb: number) {
        const text = takeText();
        if (texts.length < most.texts) texts.push({ text, x, y, argb });
        else cut = true;
      },
    },

    /** All since the last call. It is absent if that is nothing. */
    take(): Painting | undefined {
      if (shapes.length + texts.length === 0) return undefined;
      const bytes = 16 * used + 200 * shapes.length + 700 * texts.length;
      const painting = { points: points.slice(0, used), shapes, texts, cut, bytes };
      [used, shapes, texts, cut] = [0, [], [], false];
      return painting;
    },
  };
}
