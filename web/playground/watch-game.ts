// "Watch a game": asks for a server, and waits for its first game. It is loaded on the first click.

import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import { loadCore } from '../engine/core.ts';
import { onChange } from '../engine/signals.ts';
import { serverUrl, usualServer } from '../recorded/tank-royale/connection.ts';
import { howToAllow, networkPermission } from '../recorded/tank-royale/network-permission.ts';
import { LiveViewer } from '../state/live-viewer.ts';
import type { Uses } from '../state/reader-state.ts';
import type { ViewerNeeds } from '../state/recorded-viewer.ts';
import { dialog } from '../ui/dialog.ts';
import { gunToTry, ownNames, removeDialog } from './recorded-page.ts';
import { keepGamesOf } from './unsaved-games.ts';

/** The last that was typed, for as long as the page is open. */
let server = usualServer;

function status(
  live: LiveViewer | undefined,
  refusal: string | undefined,
  mayAsk: boolean,
): unknown {
  const failure = refusal ?? live?.watch.failure;
  if (failure) return html`<p class="failure" role="alert">${failure}</p>`;
  if (!live) return nothing;
  const waiting = html`<b>Connected.</b> Start a battle in the game, and it appears here.`;
  const connecting = mayAsk ? `Connecting… ${howToAllow}` : 'Connecting…';
  return html`<p role="status">${live.watch.status === 'connected' ? waiting : connecting}</p>
    <progress aria-label="Waiting for a game"></progress>`;
}

export async function watchGame(state: ViewerNeeds & Uses<'doc'>): Promise<void> {
  await state.player.start();
  const core = await loadCore();
  const host = document.body.appendChild(document.createElement('div'));
  let live: LiveViewer | undefined;
  let refusal: string | undefined;
  let browserMayAsk = false;

  function close(): void {
    if (!live?.game) live?.close();
    removeDialog(host);
  }

  function connect(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    server = String(form.get('server'));
    live?.close();
    refusal = undefined;
    try {
      const address = { url: serverUrl(server), secret: String(form.get('secret')).trim() };
      live = new LiveViewer(state, core, address, gunToTry(state), ownNames(state));
      const { updates } = live;
      onChange(
        () => updates.value,
        () => (live?.game ? close() : draw()),
      );
      keepGamesOf(live);
      void live.watch.connect();
      void networkPermission(address.url).then((permission) => {
        browserMayAsk = permission === 'prompt';
        draw();
      });
    } catch (error) {
      refusal = (error as Error).message;
    }
    draw();
  }

  function form(): TemplateResult {
    const busy = !refusal && live !== undefined && live.watch.status !== 'disconnected';
    return html`<form class="reading watching" @submit=${connect}>
      <p>See your own bot fight in Tank Royale, with its wall hits and its profile growing. You can
        rewind the game, study it, and save it as a replay.</p>
      <label>Server
        <input name="server" type="text" value=${server} ?readonly=${busy} required spellcheck="false" autocapitalize="off" autofocus>
      </label>
      <label>Controller secret, if it has one
        <input name="secret" type="password" ?readonly=${busy} autocomplete="off">
        <small>It goes only to that server, and is never stored.</small>
      </label>
      ${status(live, refusal, browserMayAsk)}
      ${busy ? html`<button type="button" class="solid" @click=${close}>Cancel</button>` : html`<button class="solid">Connect</button>`}
    </form>`;
  }

  function draw(): void {
    if (host.isConnected) render(dialog('Watch a game', form(), close), host);
  }
  draw();
}
