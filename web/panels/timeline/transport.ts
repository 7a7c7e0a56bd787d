// The buttons that play, step and jump. The keyboard's shortcuts run the same actions.

import { html, type TemplateResult } from 'lit/html.js';
import {
  ChevronLeft,
  ChevronRight,
  ListFilter,
  Pause,
  Play,
  RotateCcw,
  SkipBack,
  SkipForward,
} from 'lucide';
import { distinctEvents } from '../../arena/distinct-events.ts';
import type { BattleView } from '../../engine/battle-view.ts';
import { type BattleEvent, type EventKind, eventKinds } from '../../engine/frame.ts';
import { speeds } from '../../engine/player.ts';
import type { Uses } from '../../state/reader-state.ts';
import { type Action, icon, inputOf } from '../../ui/widgets.ts';

export function playAction({ player }: Uses<'player'>): Action {
  const { playing } = player;
  const run = (): void => {
    player.playing = !player.playing;
    if (player.seeking) player.stopSeeking();
  };
  return {
    label: playing ? 'Pause' : 'Play',
    icon: playing ? Pause : Play,
    key: 'Space',
    primary: true,
    run,
  };
}

export function stepAction({ player }: Uses<'player'>, ticks: -1 | 1): Action {
  const { session } = player;
  const run = (): void => {
    if (session) void player.seek(Math.max(session.earliest, session.tick + ticks));
  };
  if (ticks > 0) return { label: 'Step', icon: ChevronRight, key: '.', run };
  const disabled = !session || session.tick <= session.earliest;
  return { label: 'Back one tick', icon: ChevronLeft, key: ',', disabled, run };
}

/** The nearest event before (-1) or after (1) this tick, with a run of wall hits counted as one. */
function eventBeside(
  session: BattleView,
  direction: -1 | 1,
  kinds: readonly EventKind[],
): BattleEvent | undefined {
  const nearest = session.findEvent(direction, kinds);
  if (!nearest) return undefined;
  const nearby = session.events(Math.max(0, nearest.tick - 500), nearest.tick + 500);
  const beyond = distinctEvents(nearby).filter(
    ({ kind, tick }) => kinds.includes(kind) && (tick - session.tick) * direction > 0,
  );
  return beyond.at(direction > 0 ? 0 : -1) ?? nearest;
}

export function jumpAction({ player, view }: Uses<'player' | 'view'>, direction: -1 | 1): Action {
  const { session } = player;
  const run = (): void => {
    const event = session && eventBeside(session, direction, view.stops ?? eventKinds);
    if (event) void player.seek(event.tick);
  };
  const disabled = !session || session.tick === (direction > 0 ? session.latest : session.earliest);
  return direction > 0
    ? { label: 'Next event', icon: SkipForward, key: ']', disabled, run }
    : { label: 'Previous event', icon: SkipBack, key: '[', disabled, run };
}

export function resetAction({ battle, shot }: Uses<'battle' | 'shot'>): Action {
  const run = (): void => {
    shot.forget();
    void battle.open.reset();
  };
  return { label: 'Reset', icon: RotateCcw, key: 'R', run };
}

export function setSpeed({ player }: Uses<'player'>, speed: number | undefined): void {
  player.speed = speed ?? player.speed;
}

export function speedPicker(state: Uses<'player'>): TemplateResult {
  const { speed } = state.player;
  const options = [...new Set([...speeds, speed])].sort((a, b) => a - b);
  return html`<select class="compact" aria-label="Speed" title="Speed (− and +)"
    @change=${(event: Event) => setSpeed(state, Number(inputOf(event).value))}>
    ${options.map(
      (option) =>
        html`<option value=${option} .selected=${option === speed}>${option === Infinity ? 'Max' : `${option}×`}</option>`,
    )}
  </select>`;
}

const stops: Readonly<Record<string, readonly EventKind[] | undefined>> = {
  'Any event': undefined,
  '× Wall hits': ['wall'],
  '◇ Guard': ['guard'],
  '╵ Shots': ['shot'],
  '● Hits': ['hit'],
  '│ Rounds': ['round'],
};

/** It is also the key to the timeline's marks. */
export function stopPicker({ view }: Uses<'view'>): TemplateResult {
  return html`<span class="stops">${icon(ListFilter)}<select class="compact" aria-label="Jump to" title="What the jumps stop at"
    @change=${(event: Event) => view.update({ stops: stops[inputOf(event).value] })}>
    ${Object.entries(stops).map(
      ([label, kinds]) =>
        html`<option value=${label} .selected=${kinds === view.stops}>${label}</option>`,
    )}
  </select></span>`;
}
