// An exercise in Java: the code on one side, and the arena on the other.
import type { ReactiveElement } from '@lit/reactive-element';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { ExerciseInput } from '../exercises/exercise.ts';
import { CodeAttempt, type CodeSetting, workSaved } from '../panels/exercise/code-attempt.ts';
import { codePane } from '../panels/exercise/code-pane.ts';
import { solutionView } from '../panels/exercise/solution.ts';
import { gaugeStrip } from '../panels/stats/gauges.ts';
import { timeline } from '../panels/timeline/timeline.ts';
import { playAction, resetAction, speedPicker } from '../panels/timeline/transport.ts';
import { buildingNote } from '../panels/write/slot.ts';
import type { Origin } from '../state/origin.ts';
import type { ReaderState } from '../state/reader-state.ts';
import { home } from '../ui/home.ts';
import { iconButton } from '../ui/widgets.ts';
import { arenaArea, type Showing } from './arena-area.ts';
import { exerciseFrame } from './exercise-frame.ts';
import { type Authored, exercisesOnShow } from './exercises-on-show.ts';

/** An iframe's address can name it, so it must lead to a page, and never run code. */
function siteAt(address: string | undefined): URL | undefined {
  if (address === undefined || address === 'none') return undefined;
  const url = new URL(address, document.baseURI);
  return ['http:', 'https:'].includes(url.protocol) ? url : undefined;
}

function noteOverArena({ player, notices }: ReaderState, attempt: CodeAttempt): unknown {
  if (player.session?.building ?? player.session?.fault ?? notices.current) return nothing;
  const progress = attempt.editor.checker.progress.value;
  if (progress?.stage === 'downloading') return buildingNote(progress);
  return attempt.isInArena ? nothing : html`<p class="not-run">Press Run to start your robot.</p>`;
}

function match(
  showing: Showing<ReaderState>,
  attempt: CodeAttempt,
  authored: Authored,
): TemplateResult {
  const { state } = showing;
  const play = playAction(state);
  // Beginners take Play for Run, and would watch code that they have changed since.
  if (attempt.hasNewCode && !state.player.playing) play.run = () => attempt.editor.run();
  return html`<div class="match">
    <div class="arena-pane"><div class="arena-area">
      ${arenaArea(showing)}${noteOverArena(state, attempt)}
    </div></div>
    <div class="transport" role="group" aria-label="Time">
      <div class="buttons">${[resetAction(state), play].map(iconButton)}</div>
      ${speedPicker(state)}${timeline(state)}
    </div>
    ${gaugeStrip(state, authored.controls.parts)}
  </div>`;
}

export function codeAttempt(
  host: ReactiveElement,
  state: ReaderState,
  { next, ...setting }: CodeSetting & { next: ExerciseInput | undefined },
): Origin {
  const attempt = new CodeAttempt(state, setting);
  const follow = (): void => attempt.followStore();
  const changes = ['storage', workSaved];
  let isResting = false;
  const listening = {
    hostConnected() {
      for (const change of changes) window.addEventListener(change, follow);
      if (isResting) attempt.renewEditor();
      isResting = false;
      host.requestUpdate();
    },
    hostDisconnected() {
      for (const change of changes) window.removeEventListener(change, follow);
      attempt.rest();
      isResting = true;
    },
  };
  host.addController(listening);
  // It may have left the page while the exercise was loading.
  if (!host.isConnected) listening.hostDisconnected();
  attempt.onClose(() => {
    listening.hostDisconnected();
    host.removeController(listening);
  });

  function runOnKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented)
      return;
    event.preventDefault();
    attempt.editor.run();
  }

  exercisesOnShow.set(attempt.origin, {
    draw(showing, authored) {
      const site = siteAt(authored.playground ?? home.playground);
      const size = Object.keys(attempt.starter.files).length > 1 ? 'large' : '';
      const body = html`<div class="work ${size}" @keydown=${runOnKey}>
        ${codePane(attempt, site)}${match(showing, attempt, authored)}
      </div>`;
      const onward = next &&
        site && {
          title: next.title,
          href: new URL(`docs/lessons/${next.chapter}.html#exercise-${next.id}`, site).href,
        };
      return exerciseFrame(attempt, body, { onward, solution: solutionView(attempt) });
    },
  });
  return attempt.origin;
}
