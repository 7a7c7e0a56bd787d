import type { Box } from './label-layout.ts';

/** The picture's size, and what the page lays over it, in CSS pixels. */
export interface Picture {
  width: number;
  height: number;
  /** The part that the whole arena is fitted into. */
  clear: { left: number; top: number; width: number; height: number };
  /** Controls that float over it, which labels keep away from. */
  covered: Box[];
}

/** The style sheet sizes `clear`. Controls that cover the picture have the class `floating`. */
export function measurePicture(whole: HTMLElement, clear: HTMLElement): Picture {
  const { left, top } = whole.getBoundingClientRect();
  const floating = whole.closest('.arena-pane')?.querySelectorAll('.floating') ?? [];
  const covered = [...floating].map((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x - left + width / 2, y: y - top + height / 2, width, height };
  });
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = clear;
  return {
    width: whole.clientWidth,
    height: whole.clientHeight,
    clear: { left: offsetLeft, top: offsetTop, width: offsetWidth, height: offsetHeight },
    covered,
  };
}
