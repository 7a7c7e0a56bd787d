import type { Uses } from '../../state/reader-state.ts';

/** Throttle and turn. By place on the keyboard, so that they suit any layout. */
const drivingKeys: Readonly<Record<string, readonly [number, number]>> = {
  KeyW: [1, 0],
  KeyS: [-1, 0],
  KeyA: [0, 1],
  KeyD: [0, -1],
  ArrowUp: [1, 0],
  ArrowDown: [-1, 0],
  ArrowLeft: [0, 1],
  ArrowRight: [0, -1],
};

/** Drives a bot for as long as keys are held. */
export class KeyboardDriving {
  readonly #state: Uses<'doc' | 'player' | 'battle'>;
  readonly #held = new Set<string>();
  #bot = 0;
  #listening: AbortController | undefined;

  constructor(state: Uses<'doc' | 'player' | 'battle'>) {
    this.#state = state;
  }

  /** Says whether the key is one that drives. */
  press({ code }: KeyboardEvent, bot: number): boolean {
    if (!(code in drivingKeys) || !this.#state.battle.can.edit) return false;
    if (this.#state.doc.scene.bots[bot]?.robot) return false;
    if (this.#held.has(code)) return true;
    if (!this.#listening) {
      this.#bot = bot;
      this.#listening = new AbortController();
      const options = { signal: this.#listening.signal };
      window.addEventListener('keyup', (up) => this.#lift([up.code]), {
        ...options,
        capture: true,
      });
      window.addEventListener('blur', () => this.#lift([...this.#held]), options);
    }
    this.#held.add(code);
    if (!this.#state.player.playing) this.#state.player.playing = true;
    this.#steer();
    return true;
  }

  #lift(codes: string[]): void {
    if (codes.filter((code) => this.#held.delete(code)).length === 0) return;
    this.#steer();
    if (this.#held.size > 0) return;
    this.#listening?.abort();
    this.#listening = undefined;
  }

  #steer(): void {
    if (!this.#state.doc.scene.bots[this.#bot]) return;
    const sum = (axis: 0 | 1): number =>
      Math.sign(
        [...this.#held].reduce((total, code) => total + (drivingKeys[code]?.[axis] ?? 0), 0),
      );
    this.#state.doc.steer(
      this.#bot,
      this.#held.size > 0 ? { mode: 'keys', throttle: sum(0), turn: sum(1) } : { mode: 'off' },
      // A whole drive is one step of Undo, however often the keys are let go.
      this,
    );
  }
}
