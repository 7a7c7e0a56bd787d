// Where the focus goes, so that typing is kept and keys do what the reader means.

export const textBoxes = 'input[type=text], input[type=number], textarea, [contenteditable]';

/** Listens on `root`, which holds the arena and all the controls. */
export function guideFocus(root: HTMLElement, arena: HTMLElement): void {
  // A press on a bot changes whose settings are on show, so a box must hand in its text first.
  const leaveBox = (): void => {
    const { activeElement } = root.getRootNode() as ShadowRoot;
    if (activeElement instanceof HTMLElement && activeElement.matches(textBoxes)) {
      activeElement.blur();
    }
  };
  arena.addEventListener('pointerdown', leaveBox, { capture: true });

  // A list that kept the focus would take the next keys as further choices. Someone who is going
  // through the controls by keyboard stays where they are.
  let keyedList: EventTarget | null = null;
  root.addEventListener('keydown', ({ target }) => {
    keyedList = target;
  });
  root.addEventListener('pointerdown', () => {
    keyedList = null;
  });
  root.addEventListener('change', ({ target }) => {
    const picked = target instanceof HTMLSelectElement && target !== keyedList;
    if (picked && target.matches(':focus')) arena.focus({ preventScroll: true });
  });
}
