import type { Pool } from '../../experiments/pool.ts';

/** Only Tanklab's own pages have the experiments' workers. A figure on another page has none. */
export const pageWorkers: { load?(): Promise<{ pool: Pool }> } = {};
