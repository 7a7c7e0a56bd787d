import { signal } from '@preact/signals-core';

/** A page that replaces the figures' fixed words sets this: see element/page-words.ts. */
export const wording = signal((text: string): string => text);

/** For a fixed word in a picture. Those in the page's own elements are replaced without asking. */
export const say = (text: string): string => wording.value(text);
