import { ref } from 'lit/directives/ref.js';

/**
 * For the styles of a part that loads late. Put the result on its outer element, and the page or
 * shadow root that holds it adopts them.
 */
export function lazyStyles(...texts: string[]): ReturnType<typeof ref> {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(texts.join('\n'));
  // The element is not in its tree yet when a `ref` is given it.
  return ref((element) =>
    queueMicrotask(() => {
      const root = element?.getRootNode();
      const isRoot = root instanceof ShadowRoot || root instanceof Document;
      if (isRoot && !root.adoptedStyleSheets.includes(sheet)) {
        root.adoptedStyleSheets.push(sheet);
      }
    }),
  );
}
