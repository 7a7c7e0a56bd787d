import { type SvgNode, svgNamespace } from './svg.ts';

const shown = new WeakMap<Element, SvgNode>();

function update(element: Element, next: SvgNode): void {
  const before = shown.get(element);
  shown.set(element, next);
  for (const key in before?.attributes) {
    if (next.attributes[key] === undefined) element.removeAttribute(key);
  }
  for (const [key, value] of Object.entries(next.attributes)) {
    if (value !== undefined && value !== before?.attributes[key])
      element.setAttribute(key, `${value}`);
  }
  if (typeof next.content !== 'string') showSvg(element, next.content);
  else if (next.content !== before?.content) element.textContent = next.content;
}

/**
 * Makes those nodes the children of an element, and touches only what differs from last time. It
 * parses no markup, so a page's content policy has nothing to refuse.
 */
export function showSvg(parent: Element, nodes: readonly SvgNode[]): void {
  const children = [...parent.children];
  nodes.forEach((next, at) => {
    const old = children[at];
    const element =
      old?.localName === next.name ? old : document.createElementNS(svgNamespace, next.name);
    update(element, next);
    if (!old) parent.append(element);
    else if (old !== element) old.replaceWith(element);
  });
  for (const spare of children.slice(nodes.length)) spare.remove();
}
