import { signal } from '@preact/signals-core';

const depth = 200;
/** Key presses further apart than this are separate edits. In milliseconds. */
const pause = 800;

export type Direction = 'undo' | 'redo';

/**
 * Changes with the same gesture, one after another, are one step. A name lasts until a pause, or
 * while its control is held. An object lasts for as long as it is given.
 */
export type Gesture = string | object;

/** The undo and redo stacks. */
export class UndoHistory<Step> {
  readonly #stacks = { undo: signal<readonly Step[]>([]), redo: signal<readonly Step[]>([]) };
  #gesture: Gesture | undefined;
  #time = 0;
  #held = false;

  /** @param before what undoing the coming change goes back to */
  push(before: Step, gesture?: Gesture): void {
    if (!this.startOf(gesture)) this.#push('undo', before);
    this.#gesture = gesture;
    this.#time = performance.now();
  }

  /** What undoing that gesture goes back to, if it is the one under way. */
  startOf(gesture: Gesture | undefined): Step | undefined {
    const lasting =
      this.#held || typeof gesture === 'object' || performance.now() - this.#time < pause;
    const goesOn = gesture !== undefined && gesture === this.#gesture && lasting;
    return goesOn ? this.#stacks.undo.peek().at(-1) : undefined;
  }

  /** A control has been pressed. Its gesture lasts until `release`, however long it rests. */
  hold(): void {
    this.endGesture();
    this.#held = true;
  }

  /** @returns the step of the held gesture, if it was taken off for having changed nothing */
  release(changedNothing: (start: Step) => boolean): Step | undefined {
    const start = this.startOf(this.#gesture);
    this.#held = false;
    this.endGesture();
    return start && changedNothing(start) ? this.#pop('undo') : undefined;
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  forget(direction: Direction): void {
    this.#stacks[direction].value = [];
  }

  can(direction: Direction): boolean {
    return this.#stacks[direction].value.length > 0;
  }

  /** Takes a step off one stack, and puts the present on the other. */
  go(direction: Direction, present: (target: Step) => Step): Step | undefined {
    const target = this.#pop(direction);
    if (target) this.#push(direction === 'undo' ? 'redo' : 'undo', present(target));
    this.endGesture();
    return target;
  }

  #push(direction: Direction, step: Step): void {
    const stack = this.#stacks[direction];
    stack.value = [...stack.value.slice(1 - depth), step];
  }

  #pop(direction: Direction): Step | undefined {
    const stack = this.#stacks[direction];
    const step = stack.value.at(-1);
    stack.value = stack.value.slice(0, -1);
    return step;
  }
}
