// Single readings, for a figure that is about just one or two numbers.

import { html, nothing } from 'lit/html.js';
import { botColour, isCrowded } from '../../arena/palette.ts';
import type { BotFrame } from '../../engine/frame.ts';
import { hitRate, showRate } from '../../engine/measures.ts';
import { canFire, type Rules } from '../../scene/schema.ts';
import type { Uses } from '../../state/reader-state.ts';
import { count, plural } from '../../text/numbers.ts';
import { botDot } from '../bot-dot.ts';
import { degrees } from '../heading/sentence.ts';

interface Gauge {
  label: string;
  read(bot: BotFrame, rules: Rules, tick: number): unknown;
  /** It is shown for every bot with a gun. The rest are for the chosen bot and the ghosts. */
  ofGuns?: boolean;
  /** It comes from a built-in bot's own decisions, so a robot has none. */
  ofDecisions?: boolean;
}

/** A bar that a shot of full power fills, and that is empty when the gun can fire. */
function heatGauge({ gunHeat, alive }: BotFrame): unknown {
  if (!alive) return '–';
  const filled = `--filled:${Math.min(1, gunHeat / 1.6)}`;
  return html`${gunHeat.toFixed(1)}<span class="heat" .style=${filled}></span>`;
}

/** By their names in the `controls` attribute. */
export const gauges: Readonly<Record<string, Gauge>> = {
  'stats.speed': { label: 'Speed', read: ({ motion }) => motion.speed.toFixed(1) },
  'stats.heading': {
    label: 'Heading',
    read: ({ motion }, rules) => degrees(rules, motion.heading),
  },
  'stats.radius': {
    label: 'Turning radius',
    ofDecisions: true,
    read: ({ steering }) => count(steering?.turningRadius ?? 0),
  },
  'stats.braking': {
    label: 'Braking distance',
    ofDecisions: true,
    read: ({ steering }) => count(steering?.brakingDistance ?? 0),
  },
  'stats.energy': { label: 'Energy', read: ({ energy }) => count(energy) },
  'stats.gun-heat': { label: 'Gun heat', ofGuns: true, read: heatGauge },
  'stats.oldest-scan': {
    label: 'Oldest scan',
    ofDecisions: true,
    read: ({ radar }, _rules, tick) => {
      const ages = radar?.contacts.map((contact) => tick - contact.tick) ?? [];
      return ages.length > 0 ? plural(Math.max(...ages), 'tick') : '–';
    },
  },
  'stats.rounds-won': { label: 'Rounds won', ofGuns: true, read: ({ tally }) => count(tally.wins) },
  'stats.mean-speed': { label: 'Mean speed', read: ({ tally }) => tally.meanSpeed.toFixed(1) },
  'stats.wall-hits': { label: 'Wall hits', read: ({ tally }) => count(tally.wallHits) },
  'stats.hit-rate': {
    label: 'Hit rate',
    ofGuns: true,
    read: ({ tally }) =>
      tally.shots > 0 ? `${showRate(hitRate(tally))} of ${count(tally.shots)}` : '–',
  },
};

/** Those of `names` that are gauges, in that order. */
export function gaugeStrip(
  { battle, view }: Uses<'battle' | 'view'>,
  names: Iterable<string>,
): unknown {
  const { scene, frame } = battle;
  const picked = [...names].flatMap((name) => gauges[name] ?? []);
  if (picked.length === 0) return nothing;
  const values = ({ read, ofGuns, ofDecisions }: Gauge): unknown =>
    scene.bots.map((settings, index) => {
      const { name, ghost, robot } = settings;
      const isOther = index !== view.selected;
      if (isOther && isCrowded(scene)) return nothing;
      if (ofGuns ? !canFire(settings) : !ghost && isOther) return nothing;
      const bot = robot && ofDecisions ? undefined : frame?.bots[index];
      return html`<dd class="who" title=${name} .style="--accent:${botColour(index)}">
        <span class="who" role="img" aria-label=${name}>${botDot(index)}</span>
        <span>${frame && bot ? read(bot, scene.rules, frame.tick) : '–'}</span>
      </dd>`;
    });
  return html`<dl class="gauges">
    ${picked.map((gauge) => html`<div><dt>${gauge.label}</dt>${values(gauge)}</div>`)}
  </dl>`;
}
