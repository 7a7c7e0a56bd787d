import { live } from 'lit/directives/live.js';
import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { canPickShots, shotsToPick } from '../../arena/input/shot-picking.ts';
import { type BattleEvent, type EventKind, eventKinds } from '../../engine/frame.ts';
import type { Uses } from '../../state/reader-state.ts';
import { count } from '../../text/numbers.ts';
import { inputOf } from '../../ui/widgets.ts';

type TimelineState = Uses<'battle' | 'player' | 'view' | 'shot'>;

const slices = 400;
/** The shortest stretch of time on show, in ticks. */
const shortestSpan = 600;

/** Grows in steps, so that the marks stay put while the battle plays. */
function spanFor(ticks: number): number {
  const steps = Math.ceil(Math.log(Math.max(1, ticks / shortestSpan)) / Math.log(1.5));
  return Math.ceil(shortestSpan * 1.5 ** steps);
}

function marksOf(bits: readonly number[]): TemplateResult {
  const where = (kind: EventKind, gap = 1): number[] => {
    const mask = 1 << eventKinds.indexOf(kind);
    const found: number[] = [];
    bits.forEach((slice, at) => {
      if (slice & mask && at + 0.5 - (found.at(-1) ?? -gap) >= gap) found.push(at + 0.5);
    });
    return found;
  };
  const strokes = (kind: EventKind, gap: number, top: number, length: number): TemplateResult =>
    svg`<path class=${kind} d=${where(kind, gap)
      .map((x) => `M${x} ${top}v${length}`)
      .join('')} />`;
  const crosses = where('wall', 4).map(
    (x) => html`<span class="wall" .style="left:${(100 * x) / slices}%"></span>`,
  );
  return html`<svg viewBox="0 0 ${slices} 32" preserveAspectRatio="none">
      ${strokes('shot', 2, 22, 4)}${strokes('hit', 3, 24, 0.01)}${strokes('round', 1, 3, 26)}
    </svg>${crosses}`;
}

/** Goes to the nearest shot within so many ticks of the present one, and follows it. The explained gun's come first. */
async function pickShotNear(state: TimelineState, reach: number): Promise<void> {
  const { session } = state.player;
  if (!session || !canPickShots(state)) return;
  const gap = ({ tick }: BattleEvent): number => Math.abs(tick - session.tick);
  const shots = shotsToPick(state, session.tick - reach, session.tick + reach).sort(
    (a, b) => gap(a) - gap(b),
  );
  const shot = shots.find(({ bot }) => bot === state.shot.shooter) ?? shots[0];
  if (!shot) return;
  await state.player.seek(shot.tick);
  state.shot.pick(shot.bot, shot.fireTick);
}

/**
 * A slider over all that has been played, with a mark for each event.
 * @param pickWallHit for a click among the wall hits' marks, which reaches so many ticks each way
 */
export function timeline(
  state: TimelineState,
  pickWallHit?: (reach: number) => void,
): TemplateResult {
  const { player, battle } = state;
  const { frame, scene } = battle;
  const { session, goal } = player;
  const end = player.stopsAt;
  const { tick = 0, earliest = 0, latest = 0 } = session ?? {};
  const span = Math.max(
    1,
    Math.min(spanFor(Math.max(latest, end ?? 0) - earliest), session?.end ?? Infinity),
  );
  const share = (at: number): number => (at - earliest) / span;
  const branch = session?.branch;
  const scrub = (event: Event): void =>
    void player.seek(Math.min(session?.latest ?? 0, inputOf(event).valueAsNumber));
  const pickMark = (click: MouseEvent): void => {
    const { clientWidth, clientHeight } = inputOf(click);
    const pixel = span / clientWidth;
    // Shots are marked below the line, and wall hits above it. On the line, a click only seeks.
    if (click.offsetY > 0.65 * clientHeight) void pickShotNear(state, 5 * pixel);
    else if (click.offsetY < 0.4 * clientHeight) pickWallHit?.(7 * pixel);
  };
  const round = scene.mode === 'battle' && frame ? `round ${count(frame.round + 1)} · ` : '';
  return html`<div class="timeline" .style="--now:${share(tick)};--played:${share(latest)}">
      <div class="marks" aria-hidden="true">
        ${marksOf(session?.marks(earliest, earliest + span, slices) ?? [])}
        ${branch ? html`<span class="fork" .style="left:${100 * share(branch.tick)}%"></span>` : nothing}
        ${end ? html`<span class="end" .style="left:${100 * share(end)}%"></span>` : nothing}
      </div>
      <input type="range" aria-label="Timeline" min=${earliest} max=${earliest + span}
        aria-valuetext=${player.playing ? 'Playing' : `Tick ${tick} of ${latest}`}
        .value=${live(String(tick))} @input=${scrub} @click=${pickMark}
        @pointerdown=${() => {
          player.playing = false;
        }} />
    </div>
    <span class="clock">${round}tick <b>${count(tick)}</b>${goal ? ` of ${count(goal)}` : ''}</span>`;
}
