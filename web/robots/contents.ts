// The form of contents.json, which web/build/java.mjs writes beside the files that it builds.

export type Name = 'compiler' | 'classes' | 'samples';

/** An `id` changes whenever its file does. */
export type Listed = Record<Name, { id: string; bytes: number }>;

export type Contents =
  { state: 'building' } | { state: 'failed'; why: string } | { state: 'ready'; files: Listed };
