// The left-hand panel of a recorded battle: what it is, its bots, what one printed, and the gun on trial.

import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { ChevronRight } from 'lucide';
import { triedKey } from '../../arena/overlays/tried-bullets.ts';
import { botColour } from '../../arena/palette.ts';
import { hitRate, showRate } from '../../engine/measures.ts';
import { enemiesOf } from '../../recorded/duel.ts';
import type { Setting } from '../../scene/setting.ts';
import { RecordedViewer } from '../../state/recorded-viewer.ts';
import { count, plural } from '../../text/numbers.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import { icon, inputOf } from '../../ui/widgets.ts';
import { swatch } from '../legend/legend.ts';
import { botGroups, fieldOf, type SettingsState } from '../settings/field.ts';
import { botChips, section, whenSettingsChange } from '../settings/panel.ts';
import { header } from './header.ts';
import { botOutput } from './output.ts';
import css from './panel.css?inline';

export { botInspector } from './bot-inspector.ts';

const styles = lazyStyles(css);

/** Each shot keeps its recorded power, and there is no surfer or earlier battle to go with it. */
const withoutEffect = ['firePower', 'power', 'castShadows', 'meleeGun', 'savedTicks'];

const recordedKey = {
  label: 'Recorded gun',
  shape: 'M10.8 6a.8.8 0 1 0 0 .01M12 6a2 2 0 1 0 0 .01M13 6a3 3 0 1 0 0 .01',
};

/** A script aims from inside a live battle, so it cannot be tried. */
function withoutScript(setting: Setting): Setting {
  if (setting.kind !== 'choice') return setting;
  const options = Object.entries(setting.options).filter(([type]) => type !== 'script');
  return { ...setting, options: Object.fromEntries(options) };
}

function enemyPicker(state: SettingsState, viewer: RecordedViewer): unknown {
  const { view } = viewer;
  const enemies = enemiesOf(view.battle, state.view.selected);
  if (enemies.length < 2) return nothing;
  const choose = (event: Event): void => viewer.study(Number(inputOf(event).value));
  const option = (bot: number): TemplateResult =>
    html`<option value=${bot} .selected=${live(bot === view.pairing?.enemy)}>${state.battle.scene.bots[bot]?.name}</option>`;
  return html`<label class="against"><span>Against</span>
    <select @change=${choose}>${enemies.map(option)}</select>
  </label>`;
}

function result(label: unknown, hits: number, shots: number, colour: string): TemplateResult {
  const rate = hitRate({ hits, shots });
  return html`<div .style="--accent:${colour};--filled:${rate ?? 0}">
    <dt>${label}</dt>
    <dd><span>${count(hits)} of ${count(shots)}</span><b>${showRate(rate)}</b></dd>
  </div>`;
}

/** Why there is no result to show, if there is none. */
function noResult(
  { battle, view: { selected } }: SettingsState,
  { view }: RecordedViewer,
): string | undefined {
  const { aiming } = view;
  const nameOf = (bot: number): string => battle.scene.bots[bot]?.name ?? '';
  if (!aiming) return `${nameOf(selected)} had no enemy in this battle.`;
  if (view.battle.source === 'log' && selected === 1) {
    return `A gun log holds only the shooter’s bullets. Choose ${nameOf(0)} to aim them again.`;
  }
  if (aiming.gun.type === 'none') return 'Choose a type of gun below.';
  if (aiming.progress < 1 || aiming.fired > 0) return undefined;
  return `${nameOf(selected)} fired no shots at ${nameOf(aiming.pairing.enemy)}${view.growing ? ' yet' : ''}.`;
}

function verdict(state: SettingsState, viewer: RecordedViewer): TemplateResult {
  const { aiming, battle, growing } = viewer.view;
  const excuse = noResult(state, viewer);
  if (excuse || !aiming) return html`<div class="verdict"><p>${excuse}</p></div>`;
  const { progress, pairing, fired } = aiming;
  const { shots, hits, recordedHits } = aiming.verdict;
  const enemy = state.battle.scene.bots[pairing.enemy]?.name;
  const colour = botColour(state.view.selected);
  const recorded = html`${swatch({ ...recordedKey, colour })}${recordedKey.label}`;
  const left = fired - shots;
  return html`<div class="results">
      <dl aria-live=${growing ? 'off' : 'polite'} aria-atomic="true" aria-busy=${progress < 1}>
        ${result(html`${swatch(triedKey)}${triedKey.label}`, hits, shots, triedKey.colour)}
        ${recordedHits === undefined ? nothing : result(recorded, recordedHits, shots, colour)}
      </dl>
      <progress aria-label="Aiming the shots again" value=${progress} class=${progress < 1 ? '' : 'done'}></progress>
    </div>
    <div class="verdict">
      <p><b>${enemy} was not dodging this gun.</b> If it is a bot that learns, this rate is too kind.
        ${battle.bots.length > 2 ? 'Bullets here pass through the other bots.' : ''}</p>
      ${left > 0 && !growing ? html`<p>Left out: ${plural(left, 'shot')} whose wave had not passed by the end of the round.</p>` : nothing}
    </div>`;
}

function gunSettings(state: SettingsState): unknown {
  return whenSettingsChange(state, () => {
    const settings = botGroups.gun.settings.filter(([key]) => !withoutEffect.includes(key));
    const fields = settings.map(([key, it]) =>
      fieldOf(state, `gun.${key}`, withoutScript(it), [state.view.selected]),
    );
    // Where the panels stack, they would push the bot's profile far down.
    return section('This gun', fields, matchMedia('(width >= 920px)').matches);
  });
}

export function recordedPanel(state: SettingsState): unknown {
  const viewer = state.battle.open;
  if (!(viewer instanceof RecordedViewer)) return nothing;
  const { view } = viewer;
  const bots = (): unknown => html`${botChips(state)}${enemyPicker(state, viewer)}`;
  const toggleGun = ({ currentTarget }: Event): void => {
    viewer.tryGun(!view.triesGun);
    // What it unfolds is often below the panel's edge, and is drawn in a moment.
    requestAnimationFrame(() => {
      if (view.triesGun) (currentTarget as Element).scrollIntoView({ block: 'center' });
    });
  };
  return html`${header(viewer)}
    <div class="heading" ${styles}><h2>Bots</h2></div>
    ${whenSettingsChange(state, bots, view.pairing)}
    ${botOutput(state, view)}
    <button class="try-gun" aria-expanded=${view.triesGun} @click=${toggleGun}
      >${icon(ChevronRight)}What would another gun have hit?</button>
    ${view.triesGun ? [verdict(state, viewer), gunSettings(state)] : nothing}`;
}
