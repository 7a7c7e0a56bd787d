// The path that a bot will really take to the destination that the reader is pointing at.
import type { BattleView, Forecast } from '../engine/battle-view.ts';
import type { Scene } from '../scene/schema.ts';
import { plural } from '../text/numbers.ts';
import { bearing, distance } from './geometry.ts';
import { shareRoute } from './input/scene-edits.ts';
import type { InterpolatedFrame, ShownBot } from './interpolated-frame.ts';
import type { Drawing } from './render/drawing.ts';

export interface Destination {
  bot: number;
  waypoint: number;
}

/** In ticks: a lap of the largest usual arena. */
const longestForecast = 600;
/** In ticks. The arrows bunch up where the bot will be slow. */
const arrowEvery = 9;
/** However slow the bots are to play, forecasts take no more than one part in so many of the time. */
const forecastShare = 3;

interface Made extends Destination {
  scene: Scene;
  tick: number;
  /** By bot, for each that shares the route. */
  forecasts: Map<number, Forecast>;
}

function drawPath(
  drawing: Drawing,
  { palette, frame }: InterpolatedFrame,
  bot: ShownBot,
  { path, wallHits, arrives }: Forecast,
  elapsed: number,
): void {
  const colour = palette.bot(bot.index);
  const ahead = [bot.position, ...path.slice(elapsed + 1)];
  drawing.path(ahead, { colour, width: 13, opacity: 0.16 });
  drawing.path(ahead, { colour, width: 2.5, round: true });
  for (let at = path.length - 1 - arrowEvery; at > elapsed; at -= arrowEvery) {
    const [from, to] = [path[at - 1], path[at]];
    if (!from || !to || distance(from, to) < 0.5) continue;
    drawing.arrowhead(to, bearing(from, to), { colour, width: 2 });
  }

  const coming = wallHits.filter(({ tick }) => tick > frame.tick);
  for (const { position } of coming) {
    drawing.dot(position, { colour: palette.floor, width: 26, opacity: 0.9 });
    drawing.cross(position, 9, { colour: palette.ink, width: 3 });
  }
  if (coming[0]) drawing.label('Will hit the wall', coming[0].position, palette.ink, 'note');
  const end = ahead.at(-1);
  if (!end || !arrives || ahead.length < 3) return;
  drawing.dot(end, { colour, width: 10 });
  drawing.label(plural(ahead.length - 1, 'tick'), end, colour, 'note');
}

export class DestinationPreview {
  #made: Made | undefined;
  #nextForecast = 0;

  /** Says whether what it drew is up to date. If not, it should be drawn again soon. */
  draw(drawing: Drawing, shown: InterpolatedFrame, destination: Destination | undefined): boolean {
    if (!destination) {
      this.#made = undefined;
      return true;
    }
    const current = this.#holds(shown, destination) || this.#forecast(shown.session, destination);
    const elapsed = Math.max(0, shown.frame.tick - (this.#made?.tick ?? 0));
    for (const [index, forecast] of this.#made?.forecasts ?? []) {
      const bot = shown.bots[index];
      if (bot?.alive) drawPath(drawing, shown, bot, forecast, elapsed);
    }
    return current;
  }

  /** A forecast holds for as long as the scene is the same and the bot is still on its path. */
  #holds({ session, frame }: InterpolatedFrame, { bot, waypoint }: Destination): boolean {
    const made = this.#made;
    if (made?.scene !== session.scene || made.bot !== bot || made.waypoint !== waypoint)
      return false;
    const expected = made.forecasts.get(bot)?.path[frame.tick - made.tick];
    const position = frame.bots[bot]?.motion.position;
    return (
      frame.tick === made.tick ||
      Boolean(expected && position && distance(expected, position) === 0)
    );
  }

  #forecast(session: BattleView, { bot, waypoint }: Destination): boolean {
    const start = performance.now();
    if (start < this.#nextForecast) return false;
    const { scene, tick } = session;
    const owner = scene.bots[bot];
    const forecasts = new Map<number, Forecast>();
    for (const [index, other] of scene.bots.entries()) {
      if (!owner || !shareRoute(owner, other)) continue;
      const forecast = session.forecast?.(index, waypoint, longestForecast);
      if (forecast) forecasts.set(index, forecast);
    }
    this.#made = { bot, waypoint, scene, tick, forecasts };
    this.#nextForecast = start + forecastShare * (performance.now() - start);
    return true;
  }
}
