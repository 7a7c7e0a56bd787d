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
import { distinctEvents } from '../arena/distinct-events.ts';
import { type BattleEvent, type EventKind, eventKinds } from '../engine/frame.ts';
import { type Player, speeds } from '../engine/player.ts';
import type { Lab } from './lab.ts';
import { type Action, icon, inputOf } from './widgets.ts';

export function playAction({ player }: Lab): Action {
  const { playing } = player;
  const run = (): void => {
    player.playing = !player.playing;
    if (player.goal !== undefined) player.stopSeeking();
  };
  return {
    label: playing ? 'Pause' : 'Play',
    icon: playing ? Pause : Play,
    key: 'Space',
    primary: true,
    run,
  };
}

export function stepAction({ player }: Lab, ticks: -1 | 1): Action {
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
  session: NonNullable<Player['session']>,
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

export function jumpAction(lab: Lab, direction: -1 | 1): Action {
  const { player } = lab;
  const { session } = player;
  const run = (): void => {
    const event = session && eventBeside(session, direction, lab.stops ?? eventKinds);
    if (!event) return;
    if (event.kind === 'wall' || event.kind === 'guard') lab.select(event.bot);
    void player.seek(event.tick);
  };
  const disabled = !session || session.tick === (direction > 0 ? session.latest : session.earliest);
  return direction > 0
    ? { label: 'Next event', icon: SkipForward, key: ']', disabled, run }
    : { label: 'Previous event', icon: SkipBack, key: '[', disabled, run };
}

export function resetAction(lab: Lab): Action {
  return { label: 'Reset', icon: RotateCcw, key: 'R', run: () => lab.reset() };
}

export function setSpeed(lab: Lab, speed: number | undefined): void {
  lab.player.speed = speed ?? lab.player.speed;
  lab.show();
}

export function speedPicker(lab: Lab): TemplateResult {
  const { speed } = lab.player;
  const options = [...new Set([...speeds, speed])].sort((a, b) => a - b);
  return html`<select class="compact" aria-label="Speed" title="Speed (− and +)"
    @change=${(event: Event) => setSpeed(lab, Number(inputOf(event).value))}>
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
export function stopPicker(lab: Lab): TemplateResult {
  return html`<span class="stops">${icon(ListFilter)}<select class="compact" aria-label="Jump to" title="What the jumps stop at"
    @change=${(event: Event) => lab.show({ stops: stops[inputOf(event).value] })}>
    ${Object.entries(stops).map(
      ([label, kinds]) => html`<option .selected=${kinds === lab.stops}>${label}</option>`,
    )}
  </select></span>`;
}
