import { html } from 'lit/html.js';
import { turnBetween } from '../../arena/geometry.ts';
import { botColour } from '../../arena/palette.ts';
import type { BotFrame, Drive, Steering } from '../../engine/frame.ts';
import type { Rules } from '../../scene/schema.ts';
import { count } from '../../text/numbers.ts';
import { readings } from '../../ui/widgets.ts';
import type { Inspector } from '../inspector/inspector.ts';
import { whyOutOfPlay } from '../out-of-play.ts';
import { dial, speedChart } from './charts.ts';
import { degrees, headingSentence } from './sentence.ts';

const purposes: Readonly<Record<Steering['purpose'], string>> = {
  destination: 'Destination',
  arrived: 'Arrived',
  orbit: 'Orbiting',
  waiting: 'Waiting',
  surf: 'Surfing',
  shield: 'Shielding',
  pattern: 'Its pattern',
  search: 'Finding an enemy',
  hand: 'Steered by you',
  collision: 'Backing off a bot',
  freeing: 'Freeing itself',
  pushed: 'Going with the pushes',
  'least-risk': 'The least risk',
  melee: 'The least risk',
  script: 'Following its script',
};

/** In words, since the two games give a turn opposite signs. */
function turn(radians: number): string {
  const size = Math.abs((radians * 180) / Math.PI);
  if (size < 0.05) return 'straight';
  return `${size.toFixed(size < 10 ? 1 : 0)}° ${radians > 0 ? 'left' : 'right'}`;
}

const order = (drive: Drive): string => `${drive.speed.toFixed(1)}, ${turn(drive.turn)}`;

/** Only what it does can be seen, and not why. */
function robotSentence({ motion }: BotFrame, rules: Rules): string {
  const facing = `Its Java code drives it. It faces ${degrees(rules, motion.heading)}`;
  if (motion.speed === 0) return `${facing}, and stands still.`;
  const way = motion.speed < 0 ? 'backs' : 'goes ahead';
  return `${facing}, and ${way} at speed ${Math.abs(motion.speed).toFixed(1)}.`;
}

function robotReadings(bot: BotFrame, rules: Rules): unknown {
  return readings([
    ['Position', `${count(bot.motion.position.x)}, ${count(bot.motion.position.y)}`],
    ['Body heading', degrees(rules, bot.motion.heading)],
    ['Gun heading', degrees(rules, bot.gunHeading)],
    ['Radar heading', degrees(rules, bot.radarHeading)],
    ['Speed', bot.motion.speed.toFixed(1)],
    ['Gun heat', bot.gunHeat.toFixed(1)],
    ['Energy', Math.max(0, bot.energy).toFixed(1)],
  ]);
}

export const whyHeading: Inspector = {
  name: 'why-heading',
  label: 'Why this heading?',

  sentence({ battle, view: { selected }, player }) {
    const { frame, scene } = battle;
    const bot = frame?.bots[selected];
    const outOfPlay = whyOutOfPlay({ battle, player }, selected);
    if (outOfPlay || !frame || !bot) return outOfPlay;
    const call = player.session?.notes?.findLast((it) => it.bot === selected && it.listing);
    const [asked, answered] =
      call?.listing?.slice(0, 2).map((it) => degrees(scene.rules, it)) ?? [];
    if (asked && bot.steering?.purpose !== 'hand') {
      return html`Wanted <b class="desired">${asked}</b>, straight on. Your listing ${
        asked === answered ? 'kept that heading' : `turned that to ${answered}`
      }.`;
    }
    if (scene.bots[selected]?.robot) return robotSentence(bot, scene.rules);
    if (!bot.steering)
      return `It ${bot.motion.speed === 0 ? 'stands still' : 'is coming to a stop'}, so it has no heading to choose.`;
    const crash = player.session
      ?.events(frame.tick, frame.tick)
      .find((event) => event.kind === 'wall' && event.bot === selected);
    const phrases = headingSentence(bot.steering, bot.field, scene, selected).map((phrase) =>
      typeof phrase === 'string' ? phrase : html`<b class=${phrase.meaning}>${phrase.text}</b>`,
    );
    return [crash ? `It hit a wall at speed ${Math.abs(crash.amount).toFixed(1)}. ` : '', phrases];
  },

  details({ battle, view: { selected }, player }) {
    const { frame, scene } = battle;
    const bot = frame?.bots[selected];
    if (bot && scene.bots[selected]?.robot) {
      return html`${dial(bot, scene.rules, botColour(selected))}${robotReadings(bot, scene.rules)}
        ${speedChart(player.session, selected)}`;
    }
    const steering = whyOutOfPlay({ battle, player }, selected) ? undefined : bot?.steering;
    // A Tank Royale bot first sees tick 1.
    const tooEarly = scene.rules === 'tank-royale' && frame?.roundTick === 0;
    const read = (show: (steering: Steering) => string): string =>
      steering ? show(steering) : '–';
    const goal = ({ purpose, waypoint }: Steering): string =>
      purpose === 'destination' && waypoint >= 0 ? `Point ${waypoint + 1}` : purposes[purpose];
    const bend = ({ desired, adjusted }: Steering): string =>
      desired === adjusted ? 'none' : turn(turnBetween(desired, adjusted));
    return html`${dial(bot, scene.rules, botColour(selected))}
      ${readings([
        ['Goal', read(goal)],
        ['Body heading', bot ? degrees(scene.rules, bot.motion.heading) : '–'],
        ['Smoothed by', read(bend)],
        ['Probes tried', read(({ probes }) => count(probes.length))],
        ['Speed', bot?.motion.speed.toFixed(1) ?? '–'],
        ['Turning radius', read(({ turningRadius }) => count(turningRadius))],
        ['Braking distance', read(({ brakingDistance }) => count(brakingDistance))],
        ['Order: speed, turn', read(({ ordered }) => (tooEarly ? 'none yet' : order(ordered)))],
        ['Before the guard', read(({ guarded, wanted }) => (guarded ? order(wanted) : 'the same'))],
      ])}
      ${speedChart(player.session, selected)}`;
  },
};
