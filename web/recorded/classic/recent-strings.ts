/** In each of the two halves. */
const mostCharacters = 4_000_000;
/** More than is shown of a debug property. */
const longest = 1024;
/** What a string takes beyond its text, in characters. */
const entryCost = 24;

/**
 * The strings of a Java stream that were written or used lately, by handle. A robot's debug
 * property often has a constant for its key or value, which is written only once in a round.
 */
export class RecentStrings {
  #newer = new Map<number, string>();
  #older = new Map<number, string>();
  #size = 0;

  set(handle: number, whole: string): void {
    // A slice alone would keep the whole in memory.
    const text = whole.length > longest ? structuredClone(whole.slice(0, longest)) : whole;
    this.#newer.set(handle, text);
    this.#size += text.length + entryCost;
    if (this.#size <= mostCharacters) return;
    [this.#older, this.#newer, this.#size] = [this.#newer, new Map(), 0];
  }

  get(handle: number): string | undefined {
    const older = this.#newer.has(handle) ? undefined : this.#older.get(handle);
    if (older !== undefined) this.set(handle, older);
    return older ?? this.#newer.get(handle);
  }
}
