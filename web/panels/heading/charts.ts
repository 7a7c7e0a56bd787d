import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { along, fullTurn } from '../../arena/geometry.ts';
import { samplesOf, topSpeed } from '../../arena/overlays/trails.ts';
import type { BattleView } from '../../engine/battle-view.ts';
import type { BotFrame } from '../../engine/frame.ts';
import type { Point, Rules } from '../../scene/schema.ts';
import { degrees } from './sentence.ts';

const dialRadius = 62;
/** In ticks. */
const chartLength = 150;

/** SVG's y runs downwards. */
const onDial = (heading: number, radius: number): Point => along({ x: 0, y: 0 }, -heading, radius);

function spoke(heading: number, from: number, to: number): string {
  const [inner, outer] = [onDial(heading, from), onDial(heading, to)];
  return `M${inner.x.toFixed(1)} ${inner.y.toFixed(1)}L${outer.x.toFixed(1)} ${outer.y.toFixed(1)}`;
}

const turned = (heading: number): string => `rotate(${(-heading * 180) / Math.PI})`;

const scale = Array.from({ length: 36 }, (_, mark) =>
  spoke((mark * fullTurn) / 36, dialRadius, dialRadius + (mark % 9 === 0 ? 7 : 3)),
).join('');

/** The decision from above: the hull, each probe, and the two headings, in the game's degrees. */
export function dial(bot: BotFrame | undefined, rules: Rules, colour: string): TemplateResult {
  const steering = bot?.steering;
  const refused = steering?.probes.filter(({ legal }) => !legal) ?? [];
  const labels = [0, 1, 2, 3].map((quarter) => {
    const heading = (quarter * fullTurn) / 4;
    const { x, y } = onDial(heading, dialRadius + (quarter % 2 === 0 ? 23 : 16));
    return svg`<text x=${x} y=${y}>${degrees(rules, heading)}</text>`;
  });
  const needle = (meaning: 'desired' | 'adjusted'): unknown =>
    steering && !['arrived', 'waiting'].includes(steering.purpose)
      ? svg`<g class=${meaning} transform=${turned(steering[meaning])}>
          <path class="shaft" d="M0 0H${dialRadius - 3}" /><path d="M${dialRadius - 10} -4l8 4-8 4" />
        </g>`
      : nothing;
  return html`<svg class="dial" viewBox="-110 -86 220 172" aria-hidden="true">
    <circle r=${dialRadius} /><path class="scale" d=${scale} />${labels}
    <path class="refused" d=${refused.map(({ heading }) => spoke(heading, 18, dialRadius)).join('')} />
    ${needle('desired')}${needle('adjusted')}
    <path class="hull" .style="fill:${colour}" d="M-10-8H6l6 8-6 8H-10Z"
      transform=${turned(bot?.motion.heading ?? 0)} />
  </svg>`;
}

/** The bot's speed over the last few seconds, in the colours of its trail. */
export function speedChart(session: BattleView | undefined, bot: number): TemplateResult {
  const tick = session?.tick ?? 0;
  const samples = session
    ? samplesOf(session.path(bot, Math.max(0, tick - chartLength), tick))
    : [];
  const line = samples.map(
    ({ speed }, at) => `${chartLength + 1 - samples.length + at},${topSpeed - Math.abs(speed)}`,
  );
  return html`<figure class="chart">
    <figcaption>Speed <span>last ${chartLength} ticks</span></figcaption>
    <div class="axis" aria-hidden="true"><span>${topSpeed}</span><span>0</span></div>
    <svg viewBox="0 0 ${chartLength} ${topSpeed}" preserveAspectRatio="none" aria-hidden="true">
      <linearGradient id="pace" gradientUnits="userSpaceOnUse" x2="0" y2=${topSpeed}>
        <stop class="fast" offset="0.1" /><stop class="slow" offset="0.6" />
      </linearGradient>
      <path class="grid" d="M0 0H${chartLength}M0 4H${chartLength}M0 8H${chartLength}" />
      <polyline points=${line.join(' ')} stroke="url(#pace)" />
    </svg>
  </figure>`;
}
