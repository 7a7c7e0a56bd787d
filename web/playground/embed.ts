// The page inside an iframe. Its query gives the element's attributes and words, and its fragment the scene.
import { attributeNames } from '../element/attribute-names.ts';
import '../element/index.ts';
import { home } from '../ui/home.ts';

// A frame cannot see its host's theme, so it follows the system's unless it is told.
const theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
const element = document.createElement('tank-lab');
element.setAttribute('theme', theme);
home.playground = new URL('./', location.href).href;
const query = new URLSearchParams(location.search);
for (const name of attributeNames) {
  const value = query.get(name);
  if (value !== null) element.setAttribute(name, value);
}
const words = query.get('words');
if (words) {
  const block = Object.assign(document.createElement('script'), { type: 'application/json' });
  block.toggleAttribute('data-tanklab-words');
  block.textContent = words;
  document.head.append(block);
}
if (location.hash) element.setAttribute('link', location.hash);
window.addEventListener('hashchange', () => element.setAttribute('link', location.hash));
document.body.append(element);
