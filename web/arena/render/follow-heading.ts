import { turnBetween } from '../geometry.ts';

/** In ticks: how long a bot must go the other way before the camera comes round behind it. */
const reversalTicks = 30;
/** In ticks: how far the camera lags behind a turn. */
const lag = 9;
/** In radians a tick. */
const fastestTurn = 0.09;

/** Which way the camera looks as it follows a bot. It goes by the battle's clock, so a pause stops it. */
export class FollowHeading {
  heading: number;
  #backing: boolean;
  #contraryTicks = 0;

  constructor(bodyHeading: number, speed: number) {
    this.#backing = speed < 0;
    this.heading = this.#behind(bodyHeading);
  }

  advance(bodyHeading: number, speed: number, ticks: number): void {
    const contrary = speed !== 0 && speed < 0 !== this.#backing;
    this.#contraryTicks = contrary ? this.#contraryTicks + ticks : 0;
    if (this.#contraryTicks > reversalTicks) this.#backing = !this.#backing;
    const turn =
      turnBetween(this.heading, this.#behind(bodyHeading)) * (1 - Math.exp(-ticks / lag));
    this.heading += Math.sign(turn) * Math.min(Math.abs(turn), fastestTurn * ticks);
  }

  #behind(bodyHeading: number): number {
    return bodyHeading + (this.#backing ? Math.PI : 0);
  }
}
