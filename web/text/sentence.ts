/** With a full stop, unless it ends as a sentence already. */
export const asSentence = (text: string): string => text.trim().replace(/[^.?!]$/, '$&.');
