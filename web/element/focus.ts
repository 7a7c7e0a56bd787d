// Where the focus goes, so that typing is kept and keys do what the reader means.

export const textBoxes = 'input[type=text], input[type=number], textarea, [contenteditable]';

/** The controls that a pointer has pressed since the reader last used Tab. */
let pressed = new WeakSet<EventTarget>();

function notePress(press: PointerEvent): void {
  for (const target of press.composedPath()) {
    pressed.add(target);
    if (target instanceof HTMLLabelElement && target.control) pressed.add(target.control);
  }
}

function noteTab({ key }: KeyboardEvent): void {
  if (key === 'Tab') pressed = new WeakSet();
}

/** Whether it has the focus only because it was clicked, so that the next key is not meant for it. */
export const wasClicked = (control: EventTarget | undefined): boolean =>
  control !== undefined && pressed.has(control);

function boxInUse(root: HTMLElement): HTMLElement | undefined {
  const { activeElement } = root.getRootNode() as ShadowRoot;
  return activeElement instanceof HTMLElement && activeElement.matches(textBoxes)
    ? activeElement
    : undefined;
}

/**
 * A press that leaves a box hands in its text, which may move the very control that is pressed.
 * So the controls keep still until the click has landed, or a slider has taken hold.
 */
export function keepStillForClick(root: HTMLElement, keepStill: (still: boolean) => void): void {
  root.addEventListener('mousedown', (press) => {
    const box = boxInUse(root);
    // A list opens on the press, and then hides the release from the page.
    const opensList = press.target instanceof HTMLSelectElement;
    if (!box || press.composedPath().includes(box) || press.button !== 0 || opensList) return;
    const waiting = new AbortController();
    const letGo = (): void => {
      waiting.abort();
      setTimeout(() => keepStill(false));
    };
    keepStill(true);
    for (const type of ['mouseup', 'input', 'dragstart', 'contextmenu']) {
      window.addEventListener(type, letGo, { capture: true, signal: waiting.signal });
    }
  });
}

/** Listens on `root`, which holds the arena and all the controls. */
export function guideFocus(root: HTMLElement, arena: HTMLElement): void {
  // The playground's header is outside `root`. However many figures ask, these are added once.
  window.addEventListener('pointerdown', notePress, { capture: true });
  window.addEventListener('keydown', noteTab, { capture: true });

  // A click on a bot changes whose settings are on show, so a box must hand in its text first.
  arena.addEventListener('pointerdown', () => boxInUse(root)?.blur(), { capture: true });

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
