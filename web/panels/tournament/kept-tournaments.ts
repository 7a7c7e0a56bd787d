// The tournaments that the browser keeps. The page works on without storage, and says so.
import type { Result } from '../../tournaments/worker.ts';
import type { Kept, Listing, TournamentStore } from './store.ts';

export class KeptTournaments {
  /** The latest first. */
  listings: Listing[] = [];
  failed = false;
  readonly #host: { store: TournamentStore; drawSoon(): void };

  constructor(host: { store: TournamentStore; drawSoon(): void }) {
    this.#host = host;
  }

  /** @param otherwise if they cannot be read. Left out, they stay as they are. */
  async relist(otherwise?: Listing[]): Promise<void> {
    this.listings = (await this.#stored((it) => it.list())) ?? otherwise ?? this.listings;
  }

  read(id: string): ReturnType<TournamentStore['read']> {
    return this.#stored((it) => it.read(id));
  }

  write(listing: Listing, kept: Kept): void {
    this.listings = [listing, ...this.besides(listing.id)];
    void this.#stored((it) => it.write(listing, kept));
  }

  addResult(id: string, key: string, result: Result): void {
    // A reload then tries that entry again.
    if ('fault' in result && result.fault.mayNotRecur) return;
    void this.#stored((it) => it.addResult(id, key, result));
  }

  delete(id: string): Promise<void> {
    this.listings = this.besides(id);
    return this.#stored((it) => it.delete(id));
  }

  besides(id: string): Listing[] {
    return this.listings.filter((it) => it.id !== id);
  }

  async #stored<Value>(
    use: (store: TournamentStore) => Promise<Value>,
  ): Promise<Value | undefined> {
    try {
      return await use(this.#host.store);
    } catch {
      this.failed = true;
      this.#host.drawSoon();
      return undefined;
    }
  }
}
