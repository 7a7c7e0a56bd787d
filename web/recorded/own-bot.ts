// Which bot of a recorded battle is most likely the reader's own.
import { sampleNames } from '../robots/samples.ts';
import type { RecordedBattle } from './battle.ts';

/** Without its package, its version, the number of its copy, spaces and capitals. */
const bareName = (name: string): string =>
  name
    .replace(/\*| \(\d+\)/g, '')
    .replace(/ v?\d\S*$/i, '')
    .replace(/^.*\.|\s/g, '')
    .toLowerCase();

/** Those that Tanklab runs, the rest of classic Robocode's, and Tank Royale's. */
const samples = new Set(
  [
    ...sampleNames,
    ...['Interactive', 'Interactive_v2', 'MyFirstLeader', 'MyFirstDroid', 'BorderGuard'],
    ...['MyFirstBot', 'PaintingBot', 'VelocityBot'],
  ].map(bareName),
);

/**
 * Absent if they are all samples.
 * @param ownNames of the robots that the reader has written here
 */
export function ownBotIn(
  { source, bots }: Pick<RecordedBattle, 'source' | 'bots'>,
  ownNames: readonly string[],
): number | undefined {
  if (source === 'log') return undefined;
  const own = new Set(ownNames.map(bareName));
  const likelihoods = bots.map(({ name }) => {
    const isSample = samples.has(bareName(name));
    // Classic Robocode puts a star after a robot that was built on that machine, and not packed.
    const isUnpacked = name.includes('*');
    return 4 * Number(!isSample) + 2 * Number(own.has(bareName(name))) + Number(isUnpacked);
  });
  const best = Math.max(...likelihoods);
  return best > 0 ? likelihoods.indexOf(best) : undefined;
}
