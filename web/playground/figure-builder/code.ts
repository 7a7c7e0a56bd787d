// A figure as HTML for somebody's page. Whatever its author typed stays text.
import { withoutUnusedCode } from '../../scene/earlier-code.ts';
import { writeSceneFile } from '../../scene/file.ts';
import { playthroughOf } from '../../scene/playthrough.ts';
import { sharedLink } from '../../state/shared-link.ts';
import { attributesOf, type Figure } from './figure.ts';

/** It shows in the figure's place until the script has run. */
export const fallback = 'This Tanklab figure could not be loaded.';

type Attributes = Record<string, string | undefined>;

/** Braces too, which the templates of many site generators would run. */
const escaped = (text: string): string =>
  text.replace(/[&<>"{}]/g, (it) => (it === '&' ? '&amp;' : `&#${it.charCodeAt(0)};`));

const given = (attributes: Attributes): [string, string][] =>
  Object.entries(attributes).filter((it): it is [string, string] => it[1] !== undefined);

function element(name: string, attributes: Attributes, html = ''): string {
  const written = given(attributes).map(([key, it]) =>
    it ? ` ${key}="${escaped(it)}"` : ` ${key}`,
  );
  return `<${name}${written.join('')}>${html}</${name}>`;
}

function withCaption({ caption }: Figure, html: string): string {
  if (!caption.trim()) return html;
  return `<figure>\n  ${html}\n  ${element('figcaption', {}, escaped(caption.trim()))}\n</figure>`;
}

/** For a file's name, and safe in an address. */
export function stemOf({ name }: Figure): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 40) ?? 'figure';
}

/** Its name ends in a checksum, so that a tag never shows another scene that has the same name. */
export function sceneFileOf(figure: Figure): { name: string; text: string } {
  const text = writeSceneFile(withoutUnusedCode(figure.scene));
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (31 * sum + text.charCodeAt(at)) % 1_679_609;
  return { name: `${stemOf(figure)}-${sum.toString(36).padStart(4, '0')}.json`, text };
}

/** @throws a TooLargeError if the scene has too much code */
const linkOf = ({ scene }: Figure): string => sharedLink(playthroughOf(scene)).fragment;

export function wordsBlock(words: Figure['words']): string {
  // No text can then close the block.
  const json = JSON.stringify(words, null, 2).replaceAll('<', '\\u003c');
  return `<script type="application/json" data-tanklab-words>\n${json}\n</script>`;
}

const hasWords = ({ words }: Figure): boolean => Object.keys(words).length > 0;

function withScript(figure: Figure, site: string, source: Attributes): string {
  const attributes = { ...source, ...attributesOf(figure) };
  attributes.playground ??= source.playground;
  // Plain words in the tag would be printed as its caption.
  const inside = element('span', {}, escaped(figure.words[fallback] ?? fallback));
  const tag = element('tank-lab', attributes, inside);
  return [
    element('script', { type: 'module', src: `${site}element.js` }),
    ...(hasWords(figure) ? [wordsBlock(figure.words)] : []),
    withCaption(figure, tag),
  ].join('\n');
}

/**
 * @param site the address of the playground, with a slash at its end
 * @param holdsScene whether the tag is to need no file beside it
 */
export function tagCode(figure: Figure, site: string, holdsScene = false): string {
  const { preset } = figure;
  if (preset) return withScript(figure, site, { preset });
  const source = holdsScene ? { link: linkOf(figure) } : { src: sceneFileOf(figure).name };
  return withScript(figure, site, source);
}

export function iframeCode(figure: Figure, site: string, height: number): string {
  const { preset, name } = figure;
  const words = hasWords(figure) ? JSON.stringify(figure.words) : undefined;
  const query = new URLSearchParams(given({ preset, ...attributesOf(figure), words }));
  const frame = {
    title: name.trim() || 'Tanklab figure',
    width: '100%',
    height: String(height),
    style: 'border:0',
    allow: 'fullscreen',
    src: `${site}embed.html?${query}${preset ? '' : `#${linkOf(figure)}`}`,
  };
  return withCaption(figure, element('iframe', frame));
}

/** The first page of a folder that has the scene's file, and Tanklab in `tanklab/`. */
export function pageCode(figure: Figure): string {
  const source = { src: sceneFileOf(figure).name, playground: 'here' };
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${element('title', {}, escaped(figure.name))}
<style>
  body { max-width: 720px; margin: 2em auto; padding: 0 1em; font-family: system-ui, sans-serif; }
  figure { margin: 0; }
  figcaption { margin-top: 0.5em; }
</style>

${withScript(figure, './tanklab/', source)}
`;
}
