// Takes the place of Lit's stand-in DOM in the package. On a server the element is imported but
// never made, so it needs only something to extend, and should add no globals to the host.
export class HTMLElement {}
export const customElements = undefined;
