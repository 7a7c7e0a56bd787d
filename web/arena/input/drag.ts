import type { Point } from '../../scene/schema.ts';

/** A press that strays less than this many pixels is a click. */
const slack = 4;

export interface Drag {
  /** Gets the pointer's place in the window. */
  move?(pointer: Point): void;
  end?(outcome: 'click' | 'drag' | 'cancel'): void;
}

/** Follows one pointer from its press to its release. */
export function trackDrag(press: PointerEvent, { move, end }: Drag): void {
  const following = new AbortController();
  let moved = false;
  const listen = (type: string, handle: (event: PointerEvent) => void): void => {
    const listener = (event: Event): void => {
      if (event instanceof PointerEvent && event.pointerId === press.pointerId) handle(event);
    };
    window.addEventListener(type, listener, { signal: following.signal, capture: true });
  };
  listen('pointermove', ({ clientX: x, clientY: y }) => {
    moved ||= Math.hypot(x - press.clientX, y - press.clientY) > slack;
    if (moved) move?.({ x, y });
  });
  for (const type of ['pointerup', 'pointercancel']) {
    listen(type, () => {
      following.abort();
      end?.(type === 'pointercancel' ? 'cancel' : moved ? 'drag' : 'click');
    });
  }
}
