import { guard } from 'lit/directives/guard.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { BookOpen } from 'lucide';
import { botColour } from '../../arena/palette.ts';
import type { Kind } from '../../diagnosis/faults.ts';
import { type Finding, findingsOf, verdictOf } from '../../diagnosis/findings.ts';
import type { Diagnosis } from '../../engine/diagnosis.ts';
import { diagnosisOf } from '../../state/diagnosed.ts';
import { count } from '../../text/numbers.ts';
import { home } from '../../ui/home.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import { icon } from '../../ui/widgets.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import css from './panel.css?inline';
import { pictures } from './pictures.ts';

type OnTick = (tick: number, kind: Kind) => void;

const styles = lazyStyles(css);

const isGunLog = ({ battle }: InspectorState): boolean =>
  battle.open.trial?.battle.source === 'log';

export function verdict(state: InspectorState, bot: number): unknown {
  if (isGunLog(state))
    return 'A gun log holds too little for a diagnosis. Open a record of the battle.';
  const diagnosis = diagnosisOf(state, bot);
  return diagnosis && verdictOf(diagnosis);
}

function lessonLink({ lesson: { title, page, anchor } }: Finding): TemplateResult {
  const label = html`${icon(BookOpen)}<span>Lesson: ${title}</span>`;
  if (home.playground === undefined) return html`<p class="lesson">${label}</p>`;
  const href = new URL(`docs/${page}.html#${anchor}`, home.playground).href;
  return html`<a class="lesson" href=${href} target="_blank" rel="noopener">${label}</a>`;
}

function tickButtons(
  state: InspectorState,
  bot: number,
  finding: Finding,
  onTick?: OnTick,
): unknown {
  const { player, view } = state;
  const { fault, examples } = finding.numbers;
  const goTo = (tick: number): void => {
    const example = examples.find((it) => it.tick === tick);
    view.update({ example: example && { ...example, bot, ...pictures[fault].inArena } });
    if (finding.kind === 'radar') view.reveal(['radar']);
    if (onTick) onTick(tick, finding.kind);
    else void player.seek(tick);
  };
  const button = (tick: number): TemplateResult =>
    html`<button class="quiet" aria-label="Go to tick ${count(tick)}" @click=${() => goTo(tick)}
      aria-current=${view.example?.tick === tick && view.example.bot === bot}>${count(tick)}</button>`;
  return html`<div class="ticks"><span>See it on tick</span>${finding.ticks.map(button)}</div>`;
}

function offerToPlay({ battle, player }: InspectorState, { enoughTicks }: Diagnosis): unknown {
  if (enoughTicks || !battle.can.edit || player.session?.fault) return nothing;
  const playOn = (): unknown => player.seek((player.session?.latest ?? 0) + 3000);
  return html`<button class="quiet play-on" @click=${playOn}>Play 3,000 more ticks</button>`;
}

export function findings(state: InspectorState, bot: number, onTick?: OnTick): unknown {
  const diagnosis = isGunLog(state) ? undefined : diagnosisOf(state, bot);
  const battle = state.player.history;
  if (!diagnosis || !battle) return nothing;
  const card = (finding: Finding): TemplateResult => {
    const { numbers, kind, text } = finding;
    const chart = (): unknown => pictures[numbers.fault].chart({ numbers, diagnosis, battle, bot });
    return html`<li data-kind=${kind}>
      <p><b class="kind">${kind}</b>${text}</p>
      ${guard([diagnosis], chart)}
      <div class="next">${tickButtons(state, bot, finding, onTick)}${lessonLink(finding)}</div>
    </li>`;
  };
  const found = findingsOf(diagnosis);
  return html`<div class="diagnosis" ${styles} .style="--accent:${botColour(bot)}">
    ${found.length > 0 ? html`<ul>${found.map(card)}</ul>` : html`<p class="scope">It is checked for mistakes with walls, aim, radar, movement and energy.</p>`}
    ${offerToPlay(state, diagnosis)}
  </div>`;
}

export function wholeDiagnosis(state: InspectorState, bot: number, onTick?: OnTick): unknown {
  return html`<p class="diagnosis-verdict" aria-live=${state.player.playing ? 'off' : 'polite'}>${verdict(state, bot)}</p>
    ${findings(state, bot, onTick)}`;
}
