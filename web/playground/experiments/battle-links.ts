// The ways from an experiment to one of its battles.

import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import { html, nothing } from 'lit/html.js';
import type { Match } from '../../experiments/opponents.ts';
import { loadPart } from '../../files/own-parts.ts';
import { playthroughOf } from '../../scene/playthrough.ts';
import { usualOverlays } from '../../scene/presets.ts';
import { sharedLink } from '../../state/shared-link.ts';

const playground = new URL('../', location.href).href;

function linkToMatch({ scene, bot }: Match, extras: { title?: string; end?: number }): string {
  const outlook = { bot, tab: '', overlays: [...usualOverlays], ...extras };
  return sharedLink(playthroughOf(scene), outlook).fragment;
}

export function battleFigure(
  match: Match,
  end: number | undefined,
  failed: (error: unknown) => void,
): unknown {
  const key = JSON.stringify([match, end]);
  const figure = async (): Promise<unknown> => {
    await loadPart(import('../../element/index.ts'));
    const link = linkToMatch(match, end === undefined ? {} : { end });
    return html`<tank-lab autoplay bot=${match.bot + 1} playground=${playground} link=${link}
      controls="play reset speed timeline stats"></tank-lab>`;
  };
  return guard([key], () =>
    keyed(key, html`<div class="battle">${until(figure().catch(failed), nothing)}</div>`),
  );
}

/** In a new tab, so that the results stay. */
export async function openInPlayground(match: Match, title?: string): Promise<void> {
  window.open(`${playground}#${linkToMatch(match, title === undefined ? {} : { title })}`);
}
