// The site's `element.js`: one script tag for plain pages, whose figures open in this playground.
import { fixedScripts } from '../ui/reload.ts';
import '../element/index.ts';
import { internals } from '../element/internals.ts';
import { home } from '../ui/home.ts';

fixedScripts.push(import.meta.url);
home.playground = import.meta.url.replace(/[^/]*$/, '');
for (const element of document.querySelectorAll('tank-lab'))
  internals.get(element)?.display.refresh();
