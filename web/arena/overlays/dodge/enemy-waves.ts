// The enemy's waves as a surfer knows them, and the bullets on them that it does not know.
import type { EnemyWave } from '../../../engine/dodge-report.ts';
import {
  bulletOn,
  type DodgeState,
  dodgeOf,
  dodgerOf,
  nextWave,
  shieldOf,
  shooterOf,
} from '../../../state/explained-dodge.ts';
import { along, distance, turnBetween } from '../../geometry.ts';
import type { InterpolatedFrame } from '../../interpolated-frame.ts';
import type { Drawing, Stroke } from '../../render/drawing.ts';
import { breakingOf, drawRidge, type RidgeSample } from '../../render/ridge.ts';
import { drawShield } from './shield.ts';

/** The height of a wave's greatest danger, in arena units. */
const tallest = 70;
/** The waves behind the next are fainter, since they count for less. */
const laterOpacity = 0.5;
/** How long the energy drop is named at a new wave's origin, in ticks. */
const dropShown = 12;

type Arc = EnemyWave['arc'];

const widthOf = ({ from, to }: Arc): number => turnBetween(from, to);

function samplesOf({ arc, danger }: EnemyWave, greatest: number): RidgeSample[] {
  // A record holds no danger, so its waves lie flat.
  const heights = danger.length > 0 ? danger : Array<number>(40).fill(0);
  const slice = widthOf(arc) / heights.length;
  return heights.map((chance, at) => ({
    heading: arc.from + (at + 0.5) * slice,
    height: chance / greatest,
  }));
}

/** A stretch of the front, with a bar across each end. */
function drawBracket(
  drawing: Drawing,
  wave: EnemyWave,
  arc: Arc,
  radius: number,
  stroke: Stroke,
): void {
  drawing.arc(wave.origin, radius, arc.from, widthOf(arc), stroke);
  for (const heading of [arc.from, arc.to]) {
    const [inner, outer] = [radius - 6, radius + 6];
    drawing.line(along(wave.origin, heading, inner), along(wave.origin, heading, outer), {
      ...stroke,
      width: 1.25,
    });
  }
}

export function drawDanger(drawing: Drawing, shown: InterpolatedFrame, state: DodgeState): void {
  const report = dodgeOf(state);
  const dodger = shown.bots[dodgerOf(state)];
  if (!report || !dodger) return;
  const shield = shieldOf(state, dodgerOf(state));
  if (shield) {
    drawShield(drawing, shown, shield, { position: dodger.position, target: report.enemy });
    return;
  }
  const { palette, frame, time, scene } = shown;
  const next = nextWave(report);
  for (const wave of report.waves.toReversed()) {
    const { origin, fireTick, power } = wave;
    const colour = palette.bot(shooterOf(wave, report));
    const radius = Math.max(0, wave.radius - (frame.tick - time) * wave.speed);
    const opacity = wave === next ? 1 : laterOpacity;
    const breaking = breakingOf(radius, distance(origin, dodger.position));
    // In a melee, a wave that may be meant for another bot stands lower.
    const compared = (report.melee ? report.waves : [wave]).flatMap(({ danger }) => danger);
    const samples = samplesOf(wave, Math.max(...compared) || 1);
    drawRidge(drawing, {
      origin,
      radius,
      samples,
      colour,
      opacity,
      breaking,
      tallest,
      arena: scene.arena,
    });
    for (const { arc, strength } of wave.shadows) {
      const stroke = { colour: palette.ink, width: 2.5, opacity: opacity * (0.3 + 0.7 * strength) };
      drawBracket(drawing, wave, arc, radius, stroke);
    }
    if (wave.crossing && wave === next) {
      drawBracket(drawing, wave, wave.crossing, radius, { colour: palette.adjusted, width: 4 });
    }
    if (wave.foreseen) {
      drawing.circle(origin, 30, { colour, width: 1.5, dash: 8 });
      drawing.label('Gun nearly cool', origin, colour, 'note');
    } else if (!report.melee && frame.tick - fireTick <= dropShown) {
      drawing.label(`Energy −${power.toFixed(1)}`, origin, colour, 'note');
    }
  }
}

/** The line that each real bullet is on, from where it left to where it will pass the bot. */
export function drawUnseenBullets(
  drawing: Drawing,
  { palette, frame, bots }: InterpolatedFrame,
  state: DodgeState,
): void {
  const report = dodgeOf(state);
  const dodger = bots[dodgerOf(state)];
  if (!report || !dodger) return;
  for (const wave of report.waves) {
    const bullet = bulletOn(wave, report, frame);
    if (!bullet) continue;
    const reach = Math.max(wave.radius, distance(wave.origin, dodger.position));
    const opacity = wave === nextWave(report) ? 0.9 : 0.35;
    const stroke = { colour: palette.bot(shooterOf(wave, report)), width: 1.5, dash: 5, opacity };
    drawing.line(wave.origin, along(wave.origin, bullet.heading, reach), stroke);
  }
}
