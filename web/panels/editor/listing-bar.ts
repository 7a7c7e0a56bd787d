// Under a listing's code: how it is called, and the reader's say in that.
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { listingKeys } from '../../arena/overlays/listing-keys.ts';
import {
  callOf,
  conventions,
  type ListingCall,
  type ListingOptions,
  margins,
  optionsOf,
  withOptions,
} from '../../scripting/listing-options.ts';
import type { Uses } from '../../state/reader-state.ts';
import { inputOf } from '../../ui/widgets.ts';
import { keyList } from '../legend/legend.ts';

const described = (convention: number): string =>
  `${conventions[convention]}, ${convention < 2 ? 'counter-clockwise' : 'clockwise'}`;

function findings({ convention, isAssumed, lookahead }: ListingCall, isChosen: boolean): string {
  const angles = described(convention);
  const taken = isAssumed
    ? `Its angles are unclear, so it is given ${angles}.`
    : `It uses ${angles}.`;
  const reach = lookahead ? `It looks ${lookahead} ahead.` : 'It does not turn from the west wall.';
  return isChosen ? reach : `${taken} ${reach}`;
}

/** For one that was pasted where it cannot run. */
export const listingOffer = html`<div class="bar offer">
  <p>This is a listing of wall smoothing. Run opens it with a tank of its own.</p>
</div>`;

/** @param run runs that text in place of this one */
export function listingBar(
  { player }: Uses<'player'>,
  bot: number,
  text: string,
  run: (text: string) => void,
): TemplateResult {
  const options = optionsOf(text);
  const report = player.session?.notes?.findLast((it) => it.bot === bot && it.listing)?.listing;
  const choose = (change: Partial<ListingOptions>): void =>
    run(withOptions(text, { ...options, ...change }));
  const chooseAngles = (event: Event): void => choose({ convention: Number(inputOf(event).value) });
  const chooseMargin = (event: Event): void => {
    if (inputOf(event).reportValidity()) choose({ margin: inputOf(event).valueAsNumber });
  };
  const option = (label: string, index: number): TemplateResult =>
    html`<option value=${index} .selected=${live(index === options.convention)}>${label}</option>`;
  const capital = (words: string): string => words.replace(/^./, (first) => first.toUpperCase());
  return html`<div class="listing-bar" role="group" aria-label="Listing">
    <div class="choices">
      <label>Angles <select @change=${chooseAngles}>
        ${option('Work them out', -1)}${conventions.map((it, index) => option(capital(it), index))}
      </select></label>
      <label>Margin <input type="number" required min="0" max=${margins.most} .value=${String(options.margin)} @change=${chooseMargin} /></label>
    </div>
    <p>Only your smoothHeading turns this tank.
      ${report ? findings(callOf(report), options.convention >= 0) : nothing}</p>
    ${keyList(listingKeys, 'Arrows')}
  </div>`;
}
