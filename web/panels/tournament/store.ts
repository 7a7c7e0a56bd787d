// What the page keeps of a tournament between visits.
import type { Final } from '../../tournaments/final.ts';
import type { Result } from '../../tournaments/worker.ts';

export interface Listing {
  id: string;
  title: string;
  /** Of its last change. */
  time: number;
}

/** How the final is to be played, and how far it has come. */
export type FinalPlan = Pick<Final, 'format' | 'rounds' | 'scores'> & { finalists: number };

export interface Kept {
  /** As a tournament's file holds it, with its version. */
  file: object;
  /** Its battles are wanted. Until then, entries are only compiled and tried. */
  started: boolean;
  final: FinalPlan;
}

export interface TournamentStore {
  /** The latest first. */
  list(): Promise<Listing[]>;
  read(id: string): Promise<{ kept: Kept; results: Map<string, Result> } | undefined>;
  write(listing: Listing, kept: Kept): Promise<void>;
  addResult(id: string, key: string, result: Result): Promise<void>;
  delete(id: string): Promise<void>;
}
