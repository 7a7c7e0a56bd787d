import { limits } from '../scene/limits.ts';
import { usualOverlays } from '../scene/presets.ts';
import { cameras } from '../state/view-state.ts';
import type { AttributeName } from './attribute-names.ts';
import {
  readAxes,
  readBot,
  readChoice,
  readControls,
  readNumber,
  readOverlays,
} from './attributes.ts';
import { usualControls } from './display.ts';
import type { Internals } from './internals.ts';
import { themeChoices } from './theme.ts';

type Effect = (text: string | null, element: Internals) => void;

/** What each attribute does whenever it changes. The rest are read when a scene opens. */
export const attributeEffects: Readonly<Partial<Record<AttributeName, Effect>>> = {
  controls(text, { display }) {
    display.controls = readControls(text ?? usualControls);
  },
  theme(text, { display }) {
    display.theme.choice = readChoice('theme', text ?? 'auto', themeChoices);
  },
  playground(text, { display }) {
    display.playground = text ?? undefined;
  },
  loop(text, { display }) {
    display.loop = text ? readNumber('loop', text, 1, limits.ticks) : Infinity;
  },
  axes(text, { state }) {
    state.view.update({ axes: readAxes(text ?? '') });
  },
  view(text, { state }) {
    state.view.update({ camera: readChoice('view', text ?? '3d', cameras) });
  },
  speed(text, { state }) {
    state.player.speed = text === 'max' ? Infinity : readNumber('speed', text ?? '1', 0.01, 100);
  },
  overlays(text, { state: { doc, view } }) {
    const usual = doc.origin.preset?.overlays ?? usualOverlays;
    const overlays = text === null ? new Set(usual) : readOverlays(text);
    view.update({ overlays, overlaysFixed: text !== null });
  },
  bot(text, { state: { doc, player, view }, display }) {
    // Until its scene has arrived, there is no telling which bot a name stands for.
    if (!player.session) return;
    display.subject = text === null ? undefined : readBot(doc.scene, text);
    view.select(display.subject ?? 0);
  },
};
