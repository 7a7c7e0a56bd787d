/**
 * A Java source's lines, less those that are not for this export. The lines after `// With name`
 * stay only if `names` has that name. They run to the next such mark, or to `// End`.
 */
export function linesFor(source: string, names: string[]): string[] {
  let keeps = true;
  return source.split(/\r?\n/).filter((line) => {
    const [slashes, word, name = '', more] = line.trim().split(' ');
    const isMark = slashes === '//' && (word === 'With' || word === 'End') && more === undefined;
    if (isMark) keeps = word === 'End' || names.includes(name);
    return keeps && !isMark;
  });
}
