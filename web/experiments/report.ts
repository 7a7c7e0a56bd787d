// Results in words, and as CSV.
import Papa from 'papaparse';
import { showRate } from '../engine/measures.ts';
import type { Comparison, Contrast } from './comparison.ts';
import { type Experiment, experimentLimits } from './experiment.ts';
import type { Grid } from './grid.ts';
import { type MetricName, metrics } from './metrics.ts';
import type { Estimate } from './statistics.ts';
import type { Sweep } from './sweep.ts';

/** A measure's label, for the middle of a sentence. */
export const inSentence = (metric: MetricName): string => metrics[metric].label.toLowerCase();

export function showValue(metric: MetricName, value: number): string {
  if (metrics[metric].rate) return showRate(value);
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

/** What a verdict calls B, and the two together, at the start of a sentence. */
interface Sides {
  b: string;
  both: string;
}

const letters: Sides = { b: 'B', both: 'A and B' };

const headlines = ({ b }: Sides): Record<Contrast['verdict'], string> => ({
  better: `${b} is better`,
  worse: `${b} is worse`,
  same: 'No difference',
  unclear: 'Cannot tell yet',
  stuck: 'No verdict',
});

function advice({ verdict, difference, seedsToTell }: Contrast, { both }: Sides): string {
  if (verdict === 'same') return `${both} gave the same result on every seed.`;
  if (difference.spread === 0) {
    return 'Every seed gave the same difference, so chance may play no part in this scene.';
  }
  if (verdict !== 'unclear') return 'The interval leaves out zero, so luck is unlikely.';
  if (seedsToTell === undefined) {
    return 'They came out almost level. Four times the seeds would halve the interval.';
  }
  const about = roughly(seedsToTell).toLocaleString('en');
  return `Luck could explain it. If a difference this size is real, about ${about} seeds are needed to show it.`;
}

/** Upwards, to two figures. */
export function roughly(count: number): number {
  const unit = 10 ** Math.max(0, String(count).length - 2);
  return Math.ceil(count / unit) * unit;
}

/** How many new seeds to offer, if the comparison could not tell. */
export function seedsForSecondTry(comparison: Comparison): number | undefined {
  const { verdict, seedsToTell = 4 * comparison.experiment.seeds } = comparison.result() ?? {};
  return verdict === 'unclear' ? Math.min(experimentLimits.seeds, roughly(seedsToTell)) : undefined;
}

export interface Verdict {
  headline: string;
  figures: string;
  /** What other measures found that this one did not. It may be empty. */
  caution: string;
  advice: string;
}

/** For a comparison or a sweep whose measure stayed at one of its limits. */
export function stuckVerdict({ metric, a, bot }: Experiment, value: number): Verdict {
  const guarded = metric === 'wall-hits' && a.bots[bot]?.walls.guard;
  return {
    headline: headlines(letters).stuck,
    figures: `The measure, ${inSentence(metric)}, stayed at or near its limit of ${showValue(metric, Math.round(value))}, where it cannot show a difference.`,
    caution: '',
    advice: guarded
      ? 'The guard stops every wall hit. Turn it off, or choose another measure.'
      : 'Choose another measure, or other opponents.',
  };
}

const fromTo = ({ metric, a, b }: Contrast): string =>
  `went from ${showValue(metric, a)} to ${showValue(metric, b)}`;

/** None until the last seed. */
export function verdictOf(comparison: Comparison, sides = letters): Verdict | undefined {
  const result = comparison.result();
  if (!result) return undefined;
  const { metric, verdict, difference } = result;
  const others = comparison
    .disagreements()
    .map((it) => `${inSentence(it.metric)} ${fromTo(it)}, which is ${it.verdict}`);
  const caution = others.length > 0 ? `But ${others.join(', and ')}.` : '';
  if (verdict === 'stuck') return { ...stuckVerdict(comparison.experiment, result.a), caution };
  const { label, rate } = metrics[metric];
  const [gain, least, most] = [difference.mean, difference.low, difference.high].map((value) =>
    showDifference(metric, value),
  );
  const scope = caution && verdict !== 'unclear' ? ` in ${inSentence(metric)}` : '';
  return {
    headline: headlines(sides)[verdict] + scope,
    figures: `${label} ${fromTo(result)}: ${gain}${rate ? ' points' : ''}, with a 95% interval of ${least} to ${most}.`,
    caution,
    advice: advice(result, sides),
  };
}

function csv(rows: (string | number)[][]): string {
  return `${Papa.unparse(rows, { newline: '\n', escapeFormulae: true })}\n`;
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
