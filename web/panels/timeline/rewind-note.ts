// While rewound: what a change would cut off, what was different then, and the way back.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { History, Undo2 } from 'lucide';
import { valueAt } from '../../scene/edit.ts';
import { isSame } from '../../scene/playthrough.ts';
import type { Scene } from '../../scene/schema.ts';
import { isArmed } from '../../state/chosen-shot.ts';
import type { Uses } from '../../state/reader-state.ts';
import { count } from '../../text/numbers.ts';
import { icon } from '../../ui/widgets.ts';
import { inWords } from '../settings/controls.ts';
import { botSettings, sceneSettings } from '../settings/field.ts';

/** More would crowd the arena. Each control says so for itself too. */
const mostListed = 2;

/** Such as "Violet’s Margin was 60", for each setting that has been changed since. */
function differences(then: Scene, now: Scene): string[] {
  if (then === now) return [];
  const ofBots = now.bots.flatMap((bot, index) =>
    [...botSettings].flatMap(([name, setting]) => {
      const [earlier, later] = [then.bots[index], bot].map((it) => valueAt(it, name.split('.')));
      if (name === 'name' || name === 'start' || isSame(earlier, later)) return [];
      return setting.kind === 'custom'
        ? `${bot.name} had different ${setting.label.toLowerCase()}`
        : `${bot.name}’s ${setting.label} was ${inWords(setting, earlier)}`;
    }),
  );
  const rules = sceneSettings.get('rules');
  if (then.rules === now.rules || !rules) return ofBots;
  return [`the physics were ${inWords(rules, then.rules)}’s`, ...ofBots];
}

function inForce(then: Scene, now: Scene): unknown {
  const all = differences(then, now);
  if (all.length === 0) return nothing;
  const more = all.length > mostListed ? [`${all.length - mostListed} more settings differed`] : [];
  const listed = new Intl.ListFormat('en').format([...all.slice(0, mostListed), ...more]);
  return html` <b>At this tick ${listed}.</b>`;
}

function note(text: unknown, button: string, go: () => unknown): TemplateResult {
  return html`<div class="rewind-note">
    ${icon(History)}<p>${text}</p>
    <button class="quiet" @click=${go}>${icon(Undo2)}${button}</button>
  </div>`;
}

export function rewindNote(state: Uses<'doc' | 'player' | 'battle' | 'shot'>): unknown {
  const { doc, player, battle, shot } = state;
  const { session, seeking } = player;
  const { wayBack } = shot;
  if (!session || seeking) return nothing;
  if (wayBack !== undefined) {
    const text = 'A neighbour’s moment. A change here keeps the later ticks.';
    return note(text, `Back to tick ${count(wayBack)}`, () => shot.goBack());
  }
  if (!battle.can.edit || !player.rewound || doc.restart.onEdit) return nothing;
  const { latest } = player.playthrough;
  const ticks = latest - session.tick;
  const learned = session.scene.bots.some(isArmed) ? ', and what the guns learn there' : '';
  const cut = `A change here cuts off the next ${ticks > 1 ? `${count(ticks)} ticks` : 'tick'}${learned}. Undo brings it back.`;
  const text = html`${cut}${inForce(session.scene, doc.scene)}`;
  return note(text, `To tick ${count(latest)}`, () => player.seek(latest));
}
