// Puts a figure's flat picture on paper. The browser does not wait, so all that it needs is fetched before.
import { html, nothing, render } from 'lit/html.js';
import { showSvg } from '../arena/flat/show-svg.ts';
import { loadOverlays, pictureFor, stillNode } from '../arena/flat/still.ts';
import { legend } from '../panels/legend/legend.ts';
import type { Internals } from './internals.ts';
import css from './print.css?inline';
import { paperWidth } from './theme.ts';

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** Five seconds of play. Its trails still reach back to the start. */
const ticksAhead = 150;

const block = (className: string): HTMLElement =>
  Object.assign(document.createElement('div'), { className });

export function readyToPrint({ state, display }: Internals): Promise<void> {
  return loadOverlays(state, display.theme.palette);
}

/** Plain words inside the tag say what the figure shows. Anything more is for when it fails. */
function captionOf(host: HTMLElement): string | undefined {
  const hasOwn = host.closest('figure')?.querySelector('figcaption');
  return hasOwn || host.childElementCount > 0 ? undefined : host.textContent?.trim();
}

/**
 * A figure that starts by itself, and has not yet been seen, has nothing to show on its first tick.
 * @returns what takes it back there
 */
function playAhead(host: HTMLElement, { state: { player }, display }: Internals): () => void {
  const { session, playthrough } = player;
  const autoplay = (host.getAttribute('autoplay') ?? 'false') !== 'false';
  if (!session || !autoplay || session.runsCode || playthrough.latest > 0) return () => undefined;
  session.seek(Math.min(ticksAhead, Math.ceil(display.loop) - 1));
  player.moved();
  display.drawPanels();
  return () => void player.open(playthrough);
}

/** @returns what takes it away again */
export function putOnPaper(host: HTMLElement, inside: Internals): () => void {
  const { state, display } = inside;
  const { element: arena, viewpoint } = display.arena;
  const root = host.shadowRoot;
  if (!root || !state.player.session || display.failure) return () => undefined;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);

  const goBack = playAhead(host, inside);
  const [picture, notes] = [block('on-paper'), block('paper-notes')];
  // Its labels are in the page's own words already, and an author's text must stay as it is.
  picture.translate = false;
  const room = { width: paperWidth, height: Math.max(arena.clientHeight, 300) };
  const size = pictureFor(state.battle.scene.arena, room);
  const move = viewpoint ? viewpoint.move : state.doc.origin.camera;
  showSvg(picture, [stillNode(state, display.theme.palette, size, move)]);
  // First, since a gradient is looked up by name, and those of a hidden picture do not paint.
  arena.prepend(picture);
  const caption = captionOf(host);
  render(html`${legend(state)}${caption ? html`<p>${caption}</p>` : nothing}`, notes);
  root.querySelector('.figure-frame > .arena-pane')?.after(notes);

  const { style } = host.closest('figure') ?? host;
  const { breakInside } = style;
  style.breakInside = 'avoid';
  return () => {
    picture.remove();
    notes.remove();
    goBack();
    style.breakInside = breakInside;
  };
}
