import { textStore } from '../ui/text-store.ts';

/** Shared by all of the site's tabs. */
export const browserStore = textStore(() => localStorage);
/** This tab's own. It outlasts a reload. */
export const tabStore = textStore(() => sessionStorage);
