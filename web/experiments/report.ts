// Results in words, and as CSV.
import Papa from 'papaparse';
import type { Comparison, Contrast } from './comparison.ts';
import type { Grid } from './grid.ts';
import { type MetricName, metrics } from './metrics.ts';
import type { Estimate } from './statistics.ts';
import type { Sweep } from './sweep.ts';

export function showValue(metric: MetricName, value: number): string {
  if (metrics[metric].rate) return `${(100 * value).toFixed(1)}%`;
  const places = metric === 'mean-speed' ? 2 : Number(Math.abs(value) < 10);
  return value.toLocaleString('en', { maximumFractionDigits: places });
}

/** A mean with its interval, such as "41.0% (38.2% to 43.8%)". */
export function showEstimate(metric: MetricName, estimate: Estimate | undefined): string {
  if (!estimate) return 'no result yet';
  const [mean, low, high] = [estimate.mean, estimate.low, estimate.high].map((value) =>
    showValue(metric, value),
  );
  return `${mean} (${low} to ${high})`;
}

/** A rate's difference is in percentage points. */
export function showDifference(metric: MetricName, value: number): string {
  const shown = metrics[metric].rate ? 100 * value : value;
  const digits =
    Math.abs(shown) < 1
      ? { maximumSignificantDigits: 2 }
      : { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return shown.toLocaleString('en', { signDisplay: 'exceptZero', ...digits }).replace('-', '−');
}

const headlines = {
  better: 'B is better',
  worse: 'B is worse',
  same: 'No difference',
  unclear: 'Cannot tell yet',
};

function advice({ verdict, difference, seedsToTell }: Contrast): string {
  if (verdict === 'same') return 'A and B gave the same result on every seed.';
  if (difference.spread === 0) {
    return 'Every seed gave the same difference, so chance may play no part in this scene.';
  }
  if (verdict !== 'unclear') return 'The interval leaves out zero, so luck is unlikely.';
  if (seedsToTell === undefined) {
    return 'They came out almost level. Four times the seeds would halve the interval.';
  }
  const about = roughly(seedsToTell).toLocaleString('en');
  return `Luck could explain it. If a difference this size is real, about ${about} seeds would tell.`;
}

/** Upwards, to two figures. */
export function roughly(count: number): number {
  const unit = 10 ** Math.max(0, String(count).length - 2);
  return Math.ceil(count / unit) * unit;
}

export function verdictOf(
  metric: MetricName,
  result: Contrast,
): { headline: string; figures: string; advice: string } {
  const { label, rate } = metrics[metric];
  const { mean, low, high } = result.difference;
  const [a, b] = [result.a, result.b].map((value) => showValue(metric, value));
  const [gain, least, most] = [mean, low, high].map((value) => showDifference(metric, value));
  return {
    headline: headlines[result.verdict],
    figures: `${label} went from ${a} to ${b}: ${gain}${rate ? ' points' : ''}, with a 95% interval of ${least} to ${most}.`,
    advice: advice(result),
  };
}

function csv(rows: (string | number)[][]): string {
  return `${Papa.unparse(rows, { newline: '\n' })}\n`;
}

/** `seed,a,b` for the seeds that have ended. Several opponents each add their own two columns. */
export function comparisonCsv(comparison: Comparison): string {
  const { opponents } = comparison.experiment;
  const each = opponents.length > 1 ? opponents : [];
  const rows = comparison.pairs().map(({ seed, a, b }) => {
    const parts = each.flatMap((name) => [0, 1].map((it) => comparison.value(it, seed, [name])));
    return [seed, a, b, ...parts.map((value) => value ?? '')];
  });
  return csv([['seed', 'a', 'b', ...each.flatMap((name) => [`a ${name}`, `b ${name}`])], ...rows]);
}

/** A row for each battle that has ended, after the settings of its variant. */
export function battlesCsv(grid: Grid | Sweep): string {
  const { axes, opponents, metric } = grid.experiment;
  const points = 'points' in grid ? grid.points : [[]];
  const rows = points.flatMap((point, variant) =>
    opponents.flatMap((opponent) =>
      grid.seeds.flatMap((seed) => {
        const value = grid.value(variant, seed, [opponent]);
        return value === undefined ? [] : [[...point, opponent, seed, value]];
      }),
    ),
  );
  return csv([[...axes.map(({ setting }) => setting), 'opponent', 'seed', metric], ...rows]);
}

/** From the pace of the last so many milliseconds, before which `doneBefore` battles had ended. */
export function timeLeft(
  { done, total }: { done: number; total: number },
  milliseconds: number,
  doneBefore = 0,
): string {
  if (done <= doneBefore) return 'starting';
  const seconds = Math.ceil((milliseconds / 1000 / (done - doneBefore)) * (total - done));
  return seconds < 100 ? `about ${seconds} s left` : `about ${Math.round(seconds / 60)} min left`;
}
