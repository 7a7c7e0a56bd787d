// What a Java file declares and which classes it may use. It reads code that does not compile, too.

export interface JavaType {
  /** With its package. */
  name: string;
  isPublic: boolean;
  /** Interfaces count too. */
  isAbstract: boolean;
  /** What it extends or implements. Each is a list of the full names that it may mean. */
  parents: string[][];
}

export interface Outline {
  /** Empty for none. */
  packageName: string;
  /** Those that are not inside another. */
  types: JavaType[];
  /** Every full name that one of its words may mean. */
  mentions(): Set<string>;
}

const word = String.raw`[\p{L}\p{Sc}_][\p{L}\p{M}\p{N}\p{Sc}_]*`;
const dotted = String.raw`${word}(?:\.${word}){0,30}`;
const pattern = (source: string): RegExp => new RegExp(source, 'gu');

const commentOrText =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\r\n]){0,5000}"?|'(?:\\.|[^'\\\r\n]){0,6}'?/g;
const packageLine = pattern(String.raw`\bpackage (${dotted})`);
const importLine = pattern(String.raw`\bimport (?:static )?(${dotted})(\.\*)?`);
const declaration = pattern(String.raw`(?<![\w.])(class|interface|enum|record) (${word})(.*)`);

/** The text outside all braces, parted where a statement or a body ends. */
function outerParts(code: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  for (const piece of code.split(/([{};])/)) {
    if (piece === '{') depth++;
    else if (piece === '}') depth = Math.max(0, depth - 1);
    else if (depth === 0) parts.push(piece);
  }
  return parts;
}

/** The names after `extends` and `implements`, but not those between angle brackets. */
function parentsIn(header: string): string[] {
  let depth = 0;
  const outside = header.split(/([<>])/).filter((piece) => {
    depth += Number(piece === '<') - Number(piece === '>');
    return depth === 0;
  });
  const [, list = ''] =
    /\b(?:extends|implements) (.*?)(?: permits |$)/.exec(outside.join(' ')) ?? [];
  return (list.match(pattern(dotted)) ?? []).filter((name) => name !== 'implements');
}

export const simpleNameOf = (name: string): string => name.slice(name.lastIndexOf('.') + 1);

/** The file with its package put inside another, and every line where it was. */
export function withinPackage(outer: string, text: string): string {
  const code = text.replace(commentOrText, (it) => ' '.repeat(it.length));
  const [head] = /^\s*package\s/.exec(code) ?? [];
  if (!head) return `package ${outer};${text}`;
  const at = head.length - 1;
  return `${text.slice(0, at)} ${outer}.${text.slice(at)}`;
}

export function outlineOf(text: string): Outline {
  const tidied = (code: string): string => code.replace(/\s+/g, ' ').replace(/ ?\. ?/g, '.');
  const parts = outerParts(tidied(text.replace(commentOrText, ' ')));
  const head = parts.join(';');
  const [[, packageName = ''] = []] = head.matchAll(packageLine);
  const imports = [...head.matchAll(importLine)].map(([, name = '', all]) => ({ name, all }));
  const bySimpleName = new Map(imports.map(({ name }) => [simpleNameOf(name), name]));
  const wholePackages = imports.filter(({ all }) => all).slice(0, 100);
  const inPackage = (name: string): string => (packageName ? `${packageName}.${name}` : name);

  function meaningsOf(name: string): string[] {
    const imported = bySimpleName.get(name);
    if (imported) return [imported];
    if (name.includes('.')) return [name];
    return [inPackage(name), ...wholePackages.map((it) => `${it.name}.${name}`)];
  }

  const types = parts.flatMap((part) =>
    [...part.matchAll(declaration)].map(({ 1: keyword, 2: name = '', 3: rest = '', index }) => ({
      name: inPackage(name),
      isPublic: /\bpublic\b/.test(part.slice(0, index)),
      isAbstract: keyword !== 'class' || /\babstract\b/.test(part.slice(0, index)),
      parents: parentsIn(rest).map(meaningsOf),
    })),
  );

  function mentions(): Set<string> {
    // Strings stay, since a class may be loaded by its name.
    const code = tidied(text.replace(commentOrText, (it) => (it.startsWith('/') ? ' ' : it)));
    const names = [...new Set(code.match(pattern(dotted)))].flatMap((name) => {
      const words = name.split('.');
      return words.flatMap((_, last) => meaningsOf(words.slice(0, last + 1).join('.')));
    });
    return new Set(names);
  }
  return { packageName, types, mentions };
}
