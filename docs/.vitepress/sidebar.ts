import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DefaultTheme } from 'vitepress';

/** The order of reading. A page that is not named here comes last in its group. */
const order = [
  ...[
    ...['first-robot', 'moving', 'walls', 'seeing', 'aiming', 'clustering', 'surfing', 'melee'],
    ...['exercises', 'glossary', 'credits'],
  ].map((page) => `lessons/${page}`),
  ...[
    'gallery',
    'playground',
    'robots',
    'bots',
    'debugger',
    'diagnosis',
    'movement',
    'radar',
    'targeting',
    'surfing',
    'rules',
    'experiments',
    'tournaments',
    'exercises',
    'scripts',
    'import',
    'export',
  ],
  ...['figures', 'embedding', 'pictures', 'command', 'scenes', 'settings', 'changelog'],
  ...['contributing', 'architecture', 'performance'],
];

function rank(link: string): number {
  const place = order.indexOf(link.slice(1));
  return place < 0 ? order.length : place;
}

/** Every page of a folder, under its own title. */
function pagesOf(docs: string, folder: string): DefaultTheme.SidebarItem[] {
  return readdirSync(join(docs, folder))
    .filter((file) => file.endsWith('.md') && file !== 'index.md')
    .map((file) => file.slice(0, -'.md'.length))
    .sort((a, b) => rank(folder + a) - rank(folder + b))
    .map((page) => {
      const source = readFileSync(join(docs, folder, `${page}.md`), 'utf8');
      const title = /^# (.+)$/m.exec(source)?.[1] ?? page;
      return { text: title.replaceAll('`', ''), link: `${folder}${page}` };
    });
}

export function sidebar(docs: string): DefaultTheme.SidebarItem[] {
  return [
    { text: 'Lessons', items: [{ text: 'Start here', link: '/' }, ...pagesOf(docs, '/lessons/')] },
    { text: 'Manual', items: pagesOf(docs, '/') },
  ];
}
