/** The bundlers rewrite newer JavaScript and CSS for these. */
export const oldestBrowsers = ['chrome111', 'firefox121', 'safari16.4'];
