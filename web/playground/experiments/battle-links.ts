// The ways from an experiment to one of its battles.

import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import { html, nothing } from 'lit/html.js';
import type { Match } from '../../experiments/opponents.ts';
import { loadPart } from '../../files/own-parts.ts';
import { encodeLink } from '../../scene/link.ts';
import { usualOverlays } from '../../scene/presets.ts';

const playground = new URL('../', location.href).href;

function linkToMatch(
  { scene, bot }: Match,
  extras: { title?: string; end?: number },
): Promise<string> {
  const outlook = { bot, tab: '', overlays: [...usualOverlays], ...extras };
  return encodeLink({ scene, inputs: [], tick: 0, outlook });
}

export function battleFigure(
  match: Match,
  end: number | undefined,
  failed: (error: unknown) => void,
): unknown {
  const key = JSON.stringify([match, end]);
  const figure = async (): Promise<unknown> => {
    const [link] = await Promise.all([
      linkToMatch(match, end === undefined ? {} : { end }),
      loadPart(import('../../element/index.ts')),
    ]);
    return html`<tank-lab autoplay bot=${match.bot + 1} playground=${playground} link=${link}
      controls="play reset speed timeline stats"></tank-lab>`;
  };
  return guard([key], () =>
    keyed(key, html`<div class="battle">${until(figure().catch(failed), nothing)}</div>`),
  );
}

/** In a new tab, so that the results stay. */
export async function openInPlayground(match: Match, title?: string): Promise<void> {
  window.open(`${playground}#${await linkToMatch(match, title === undefined ? {} : { title })}`);
}
