import { onChange } from '../engine/signals.ts';
import type { Uses } from '../state/reader-state.ts';
import { browserStore } from './storage.ts';

/** It lists the panels that are open. A newcomer has none. */
const key = 'tanklab.panels';

/** Folds the panels as the reader last left them, and keeps note of each change. */
export function rememberPanels({ view }: Uses<'view'>): void {
  const stored = browserStore.get(key) ?? '';
  view.update({
    settingsOpen: stored.includes('settings'),
    inspectorOpen: stored.includes('inspector'),
  });
  onChange(
    () => `${view.settingsOpen ? 'settings' : ''} ${view.inspectorOpen ? 'inspector' : ''}`.trim(),
    (open) => browserStore.set(key, open),
  );
}
