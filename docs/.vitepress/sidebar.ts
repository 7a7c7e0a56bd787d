import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DefaultTheme } from 'vitepress';

const chapters = 'first-robot moving walls seeing aiming clustering surfing melee'.split(' ');
const lessons = [...chapters, 'exercises', 'glossary', 'credits'].map((page) => `lessons/${page}`);

/** The pages by who reads them, in the order of reading. A test holds that none is left out. */
const groups = {
  Lessons: ['index', ...lessons],
  'For learners': ['playground', 'gallery'],
  'For bot authors': [
    'robots',
    'debugger',
    'diagnosis',
    'experiments',
    'scripts',
    'import',
    'export',
    'command',
  ],
  'For teachers': ['exercises', 'tournaments', 'bots'],
  'For documentation authors': ['figures', 'embedding', 'pictures'],
  Reference: [
    'movement',
    'radar',
    'targeting',
    'surfing',
    'rules',
    'scenes',
    'settings',
    'changelog',
  ],
  'For contributors': ['contributing', 'architecture', 'performance', 'fitting'],
};

function linkTo(docs: string, page: string): DefaultTheme.SidebarItem {
  if (page === 'index') return { text: 'Start here', link: '/' };
  const source = readFileSync(join(docs, `${page}.md`), 'utf8');
  const title = /^# (.+)$/m.exec(source)?.[1] ?? page;
  return { text: title.replaceAll('`', ''), link: `/${page}` };
}

export function sidebar(docs: string): DefaultTheme.SidebarItem[] {
  return Object.entries(groups).map(([text, pages]) => ({
    text,
    items: pages.map((page) => linkTo(docs, page)),
  }));
}
