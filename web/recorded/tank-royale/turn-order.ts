import { MessageError, type MessageOf } from './messages.ts';

type Timed = MessageOf<'TickEventForObserver' | 'RoundEndedEventForObserver'>;

/** A turn that has not come after so many later messages is taken for lost. */
const mostWaiting = 100;

const isTick = ({ type }: Timed): boolean => type === 'TickEventForObserver';

/** A round's end comes after its last tick. */
const compare = (a: Timed, b: Timed): number =>
  a.roundNumber - b.roundNumber || a.turnNumber - b.turnNumber || +isTick(b) - +isTick(a);

/** The server sends from several threads, so a fast game's messages can overtake each other. */
export class TurnOrder {
  readonly #waiting: Timed[] = [];
  #last: Timed | undefined;

  /** Takes a message, and gives those that are now due. */
  *add(message: Timed): Generator<Timed> {
    if (this.#last ? compare(message, this.#last) <= 0 : !isTick(message)) return;
    if (this.#waiting.some((it) => compare(it, message) === 0)) return;
    this.#waiting.push(message);
    this.#waiting.sort(compare);
    while (this.#waiting[0] && this.#isNext(this.#waiting[0])) yield this.#take();
    if (this.#waiting.length > mostWaiting) yield* this.skipGap();
  }

  /**
   * Gives all that is waiting.
   * @throws a MessageError, if a turn is missing before it
   */
  *skipGap(): Generator<Timed> {
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const { roundNumber = 1, turnNumber = 0 } = this.#last ?? {};
      const startsRound = isTick(next) && next.turnNumber === 1;
      if (!this.#isNext(next) && !startsRound) {
        throw new MessageError(
          `turns are missing after turn ${turnNumber} of round ${roundNumber}.`,
        );
      }
      yield this.#take();
    }
  }

  #take(): Timed {
    this.#last = this.#waiting.shift();
    return this.#last as Timed;
  }

  #isNext(message: Timed): boolean {
    const last = this.#last;
    if (!last) return true;
    if (!isTick(last)) return isTick(message) && message.turnNumber === 1;
    const turn = last.turnNumber + Number(isTick(message));
    return message.roundNumber === last.roundNumber && message.turnNumber === turn;
  }
}
