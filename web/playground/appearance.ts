import { browserStore } from './storage.ts';

// VitePress's key and values, so that the playground and the lessons keep one theme.
const key = 'vitepress-theme-appearance';

const systemIsDark = (): boolean => matchMedia('(prefers-color-scheme: dark)').matches;

export function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === 'dark' : systemIsDark();
}

function apply(choice: string | null): void {
  const { dataset } = document.documentElement;
  if (choice === 'dark' || choice === 'light') dataset.theme = choice;
  else delete dataset.theme;
}

export function restoreAppearance(): void {
  apply(browserStore.get(key));
}

/** Switching back to the system's theme goes back to following it. */
export function switchAppearance(): void {
  const dark = !isDark();
  const choice = dark === systemIsDark() ? 'auto' : dark ? 'dark' : 'light';
  apply(choice);
  browserStore.set(key, choice);
}
