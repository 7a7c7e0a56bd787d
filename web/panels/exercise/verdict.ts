// How the last check went, with a button for each battle.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { ArrowRight, Check, Play, X } from 'lucide';
import { answerKind } from '../../exercises/exercise.ts';
import { count, plural } from '../../text/numbers.ts';
import { icon } from '../../ui/widgets.ts';
import { diagnosisView } from '../diagnosis/slot.ts';
import type { Attempt } from './attempt.ts';

export interface VerdictExtras {
  /** The exercise that follows this one. */
  onward?: { title: string; href: string } | undefined;
  /** Hands the keys to the reader's tank. */
  focus?: () => void;
}

function whileDriving(attempt: Attempt): string {
  const { session } = attempt.state.player;
  const { bot, goals } = attempt.exercise;
  if (!session || session.tick === 0) return 'Press Start, and drive with the arrow keys.';
  const left = `${plural(Math.max(0, attempt.lastTickOf(0) - session.tick), 'tick')} to go.`;
  if (!goals.some((goal) => goal.type === 'avoid' && goal.what === 'bullets')) return left;
  const hits = session
    .events(0, session.tick)
    .filter((it) => it.kind === 'hit' && it.other === bot);
  return `${left} Hits taken: ${hits.length}.`;
}

function standing(attempt: Attempt): unknown {
  const { exercise, isOutdated } = attempt;
  const { battles, verdict } = attempt.check.value ?? {};
  const { length } = exercise.battles;
  if (!battles) {
    if (answerKind(exercise) === 'hand') return whileDriving(attempt);
    return length > 1
      ? `Check plays ${length} battles, and you must meet the goal in each.`
      : 'Press Check when you are ready.';
  }
  if (!verdict)
    return length > 1 ? `Checking battle ${battles.length + 1} of ${length}…` : 'Checking…';
  if (isOutdated) return html`<strong>Before your last change:</strong> ${verdict.reason}`;
  // The compiler's errors are already in the console, and over the arena.
  const isShown = attempt.state.player.session?.fault?.message === verdict.reason;
  const reason = isShown ? 'The message over the arena says why.' : verdict.reason;
  return html`<strong>${verdict.passed ? 'You passed.' : 'Not yet.'}</strong> ${reason}`;
}

function battleButtons(attempt: Attempt): unknown {
  const { battles } = attempt.exercise;
  if (battles.length < 2 || answerKind(attempt.exercise) === 'hand') return nothing;
  const results = attempt.isOutdated ? [] : (attempt.check.value?.battles ?? []);
  const button = (_: unknown, at: number): TemplateResult => {
    const result = results[at];
    const outcome = result && (result.passed ? 'passed' : 'failed');
    const label = `Battle ${at + 1}${outcome ? `, ${outcome}` : ''}`;
    return html`<button class=${outcome ?? ''} aria-label=${label} title=${label}
      aria-pressed=${at === attempt.battle.value} @click=${() => attempt.show(at)}
      >${at + 1}${result ? icon(result.passed ? Check : X) : nothing}</button>`;
  };
  return html`<div class="battles" role="group" aria-label="Battles"><span>Battle</span>${battles.map(button)}</div>`;
}

function mainButton(attempt: Attempt, focus: VerdictExtras['focus']): unknown {
  const kind = answerKind(attempt.exercise);
  if (kind === 'java') return nothing;
  if (kind === 'settings')
    return html`<button class="solid check" @click=${() => attempt.checkAnswer()}>${icon(Check)}Check</button>`;
  const start = ({ currentTarget }: Event): void => {
    // A figure rests while it is off screen.
    (currentTarget as Element).closest('.exercise')?.scrollIntoView({ block: 'nearest' });
    attempt.start();
    focus?.();
  };
  const label = attempt.state.player.session?.latest ? 'Try again' : 'Start';
  return html`<button class="solid check" @click=${start}>${icon(Play)}${label}</button>`;
}

/** The way back to the moment of the failure, which the arena opened on. */
function failure(attempt: Attempt): unknown {
  const { battles = [], verdict } = attempt.check.value ?? {};
  const failed = battles.at(-1);
  if (!verdict || !failed || failed.passed || failed.ticks === 0 || attempt.isOutdated)
    return nothing;
  const { tick } = failed.playthrough;
  const at = battles.length - 1;
  return html`<button class="quiet" @click=${() => attempt.show(at)}>See it at tick ${count(tick)}</button>`;
}

/** What else the battle that failed shows. An error in the code says all that there is to say. */
function diagnosis(attempt: Attempt): unknown {
  const { state, exercise } = attempt;
  const { battles = [], verdict } = attempt.check.value ?? {};
  const { missed } = battles.at(-1) ?? {};
  if (!verdict || typeof missed !== 'number' || answerKind(exercise) !== 'java') return nothing;
  // It is about fighting, which says little of a robot that was only to drive somewhere.
  return html`<details class="findings" ?open=${exercise.goals[missed]?.type !== 'reach'}>
    <summary>Diagnosis</summary>${diagnosisView(state, exercise.bot)}
  </details>`;
}

export function verdictBar(attempt: Attempt, { onward, focus }: VerdictExtras): TemplateResult {
  const { verdict } = attempt.check.value ?? {};
  const mood = verdict && !attempt.isOutdated ? (verdict.passed ? 'passed' : 'failed') : '';
  const isDriving = !verdict && attempt.state.player.playing;
  const next =
    onward && mood === 'passed'
      ? html`<a class="outlined" href=${onward.href}>Next: ${onward.title}${icon(ArrowRight)}</a>`
      : nothing;
  return html`<div class="verdict ${mood} ${attempt.isChecking ? 'checking' : ''}">
    ${mainButton(attempt, focus)}
    <p role="status" aria-busy=${attempt.isChecking || isDriving}>${standing(attempt)}</p>
    ${failure(attempt)}${next}${battleButtons(attempt)}
  </div>${diagnosis(attempt)}`;
}
