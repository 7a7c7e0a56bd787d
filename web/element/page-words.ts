// Puts the page's own words into a figure. It works on what has been drawn, so that no panel has
// to ask for it, and it does nothing on a page that replaces no words.
import type { Uses } from '../state/reader-state.ts';
import { page, parseWords, say } from '../text/words.ts';

const worded = [
  'title',
  'placeholder',
  'label',
  'aria-label',
  'aria-description',
  'aria-valuetext',
];

/** Code, and text that is the author's own or is worded already. */
const verbatim = 'pre, code, kbd, textarea, style, .cm-editor, [translate="no"]';

const replaced = new WeakMap<Node, { original: string; text: string }>();

/** The text of a node or an attribute, as the figure wrote it. */
export function originalOf(node: Node): string {
  const known = replaced.get(node);
  return known?.text === node.nodeValue ? known.original : (node.nodeValue ?? '');
}

/** The texts and attributes within a node that hold fixed words. */
export function* wordedNodes(node: Node): Generator<Node> {
  if (node instanceof Text) yield node;
  if (!(node instanceof Element) || node.matches(verbatim)) return;
  for (const name of worded) yield* [node.getAttributeNode(name) ?? []].flat();
  for (const child of node.childNodes) yield* wordedNodes(child);
}

function changedNodes({ type, target, addedNodes, attributeName }: MutationRecord): Node[] {
  const element = target instanceof Element ? target : target.parentElement;
  if (!element || element.closest(verbatim)) return [];
  if (type === 'childList') return [...addedNodes].flatMap((it) => [...wordedNodes(it)]);
  return attributeName ? [element.getAttributeNode(attributeName) ?? []].flat() : [target];
}

export class PageWords {
  readonly root: HTMLElement;
  readonly #state: Uses<'battle' | 'notices'>;
  readonly #observer = new MutationObserver((changes) =>
    this.#replace(changes.flatMap(changedNodes)),
  );
  #replacing = false;

  constructor(root: HTMLElement, state: Uses<'battle' | 'notices'>) {
    this.root = root;
    this.#state = state;
  }

  /** Reads the page's words again. */
  refresh(): void {
    const blocks = [...document.querySelectorAll('script[data-tanklab-words]')];
    const read = ({ textContent }: Element) =>
      this.#state.notices.attempt(() => parseWords(textContent)) ?? [];
    page.words = new Map(blocks.flatMap(read));
    this.#replacing ||= page.words.size > 0;
    if (!this.#replacing) return;
    const watched = { subtree: true, childList: true, characterData: true };
    this.#observer.observe(this.root, { ...watched, attributeFilter: worded });
    this.#replace(wordedNodes(this.root));
  }

  #replace(nodes: Iterable<Node>): void {
    const names = this.#state.battle.scene.bots.map(({ name }) => name);
    for (const node of nodes) {
      const original = originalOf(node);
      const text = say(original, names);
      replaced.set(node, { original, text });
      if (text !== node.nodeValue) node.nodeValue = text;
    }
    // Those are its own changes.
    this.#observer.takeRecords();
  }
}
