// The dialog that saves a loop of an element's battle. It is loaded on demand.
import { effect, signal } from '@preact/signals-core';
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import {
  faultOf,
  furthestTick,
  type Loop,
  longestLoopSeconds,
  recordLoop,
  secondsOf,
} from '../arena/saving/loop.ts';
import { ticksPerSecond } from '../engine/player.ts';
import { dialog } from '../ui/dialog.ts';
import { download } from '../ui/download.ts';
import { lazyStyles } from '../ui/lazy-styles.ts';
import { inputOf } from '../ui/widgets.ts';
import type { Internals } from './internals.ts';
import css from './save-loop.css?inline';
import { pictureName } from './save-picture.ts';

const styles = lazyStyles(css);
const usualSeconds = 5;
/** At a greater speed, a tank would jump across the picture from one frame to the next. */
const fastest = 16;

/** A figure's own loop, or else a few seconds from this tick. */
function suggestedLoop({ state: { doc, player }, display }: Internals): Loop {
  const speed = Math.min(player.speed, fastest);
  const { tick: opening } = doc.restart;
  if (display.loop > opening && display.loop < Infinity) {
    return {
      from: opening,
      to: Math.min(display.loop, furthestTick({ from: opening, speed })),
      speed,
    };
  }
  const ticks = Math.ceil(usualSeconds * ticksPerSecond * speed);
  const { tick = 0, end = Infinity } = player.session ?? {};
  const from = Math.max(0, Math.min(tick, end - ticks));
  return { from, to: Math.min(end, from + ticks), speed };
}

/** Asks which ticks to save, and saves them as a GIF. The page must have the widgets' styles. */
export function showSaveLoop(inside: Internals, name = pictureName(inside)): void {
  const { state, display } = inside;
  const host = document.body.appendChild(document.createElement('div'));
  const loop = signal(suggestedLoop(inside));
  const first = loop.value;
  const progress = signal<number>();
  const failure = signal<string>();
  let recording: AbortController | undefined;

  const close = (): void => host.querySelector('dialog')?.close();
  const closed = (): void => {
    recording?.abort();
    stopDrawing();
    host.remove();
  };
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (progress.value !== undefined || faultOf(loop.value)) return;
    recording = new AbortController();
    failure.value = undefined;
    // The button is about to go, and would take the focus with it.
    host.querySelector<HTMLElement>('.actions .quiet')?.focus();
    progress.value = 0;
    try {
      const gif = await recordLoop(state, loop.value, {
        palette: display.theme.palette,
        move: display.arena.viewpoint?.move,
        signal: recording.signal,
        onProgress(share) {
          progress.value = share;
        },
      });
      download(gif, `${name}.gif`);
      close();
    } catch (error) {
      failure.value = (error as Error).message;
      progress.value = undefined;
    }
  };

  function form(): TemplateResult {
    const busy = progress.value !== undefined;
    const fault = faultOf(loop.value);
    const field = (label: string, end: 'from' | 'to'): TemplateResult => {
      const take = (event: Event): void => {
        loop.value = { ...loop.value, [end]: Number(inputOf(event).value.trim() || Number.NaN) };
        failure.value = undefined;
      };
      return html`<label>${label}
        <input type="text" inputmode="numeric" value=${first[end]} ?readonly=${busy} @input=${take} /></label>`;
    };
    const length = `It lasts ${secondsOf(loop.value).toFixed(1)} s at speed ${first.speed}×. The limit is ${longestLoopSeconds} s.`;
    return html`<form class="save-loop" ${styles} @submit=${save}>
      <p>An animated GIF of this view and its legend, for a README or a slide.</p>
      <div class="ticks">${field('First tick', 'from')}${field('Last tick', 'to')}</div>
      <p role="status" class=${fault || failure.value ? 'fault' : ''}>${fault ?? failure.value ?? length}</p>
      <div class="actions">
        ${busy ? html`<progress aria-label="Saving the loop" value=${progress.value || nothing}></progress>` : nothing}
        <button type="button" class="quiet" @click=${close}>Cancel</button>
        ${busy ? nothing : html`<button class="solid">Save the GIF</button>`}
      </div>
    </form>`;
  }

  const stopDrawing = effect(() => void render(dialog('Save a loop', form(), closed), host));
}
