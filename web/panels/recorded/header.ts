// What is on show: a file, or a server's game.

import { live as liveValue } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Download, TriangleAlert, X } from 'lucide';
import { clockAt } from '../../recorded/battle.ts';
import type { LiveGames, RecordedViewer } from '../../state/recorded-viewer.ts';
import { plural } from '../../text/numbers.ts';
import { download } from '../../ui/download.ts';
import { icon, iconButton, inputOf } from '../../ui/widgets.ts';

const sources = { record: 'Battle record', replay: 'Tank Royale replay', log: 'Gun log' };

const warning = (text: string): TemplateResult =>
  html`<p class="warning" role="alert">${icon(TriangleAlert)}<span>${text}</span></p>`;

function gamePicker(live: LiveGames): unknown {
  const { games } = live.watch;
  if (games.length < 2) return nothing;
  const choose = (event: Event): void => {
    const game = games.find(({ number }) => number === Number(inputOf(event).value));
    if (game) live.show(game);
  };
  return html`<select aria-label="Game" @change=${choose}>
    ${games.map((game) => html`<option value=${game.number} .selected=${liveValue(game === live.game)}>Game ${game.number}</option>`)}
  </select>`;
}

function connection(live: LiveGames): TemplateResult {
  const { watch, game } = live;
  const running = watch.games.at(-1)?.growing;
  const status = {
    connecting: 'Connecting…',
    connected: running
      ? live.following
        ? 'Live'
        : 'The game goes on'
      : 'Waiting for the next game',
    disconnected: 'Disconnected',
  }[watch.status];
  const save = async (): Promise<void> => game && download(await game.replay(), game.fileName);
  return html`<div class="connection">
      <p role="status" class=${running ? 'running' : ''}>${status}</p>
      ${running && !live.following ? html`<button class="solid" @click=${() => live.follow()}>Go live</button>` : nothing}
      ${watch.status === 'disconnected' ? html`<button class="solid" @click=${() => watch.connect()}>Connect again</button>` : nothing}
    </div>
    ${watch.failure ? warning(`${watch.failure} What was seen so far is kept.`) : nothing}
    <div class="connection">${gamePicker(live)}
      <button class="quiet" @click=${save}>${icon(Download)}<span>Save the replay</span></button>
    </div>`;
}

export function header(viewer: RecordedViewer): TemplateResult {
  const { live, name, view } = viewer;
  const { battle } = view;
  const { source, arena, warnings } = battle;
  const facts = [
    live?.watch.url ?? sources[source],
    plural(clockAt(battle, view.latest).round - clockAt(battle, 0).round + 1, 'round'),
    `${arena.width} × ${arena.height}`,
  ];
  const label = live ? 'Stop watching' : 'Close the file';
  return html`<div class="heading recorded-name">
      <h2 title=${name}>${name}</h2>${iconButton({ label, icon: X, run: () => viewer.close() })}
    </div>
    <div class="recorded-facts">
      <p>${facts.join(' · ')}</p>
      ${live ? connection(live) : nothing}${warnings.map(warning)}
    </div>`;
}
