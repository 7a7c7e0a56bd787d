// The header's right-hand side on the pages for experiments and tournaments.
import { html, render } from 'lit/html.js';
import { Menu, SunMoon } from 'lucide';
import { icon, iconButton, menu } from '../ui/widgets.ts';
import { restoreAppearance, switchAppearance } from './appearance.ts';

export function showPageTools(): void {
  restoreAppearance();
  const theme = iconButton({ label: 'Switch theme', icon: SunMoon, run: switchAppearance });
  // A phone has room only for the two pages' own links.
  const links = [...document.querySelectorAll('nav > a')].map((link) => link.cloneNode(true));
  const rest = html`<span class="phone-only">${menu('Menu', icon(Menu), links)}</span>`;
  render([theme, rest], document.getElementById('tools') as HTMLElement);
}
