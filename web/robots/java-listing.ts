// Makes a robot of a Java listing as it is compiled. The reader's files stay as they were pasted.
import { languageOf } from '../files/language.ts';
import { codeOnly, listingTank } from '../scene/listing.ts';
import { optionsOf } from '../scripting/listing-options.ts';
import type { Problem } from './built.ts';
import { outlineOf } from './java-outline.ts';
import tankSource from './ListingTank.java?raw';
import { playableAmong } from './main-class.ts';

type Files = Record<string, string>;

export interface JavaListing {
  /** Of the file that declares smoothHeading. */
  path: string;
  /** The full name of the robot that calls it. */
  main: string;
  declaration: RegExpExecArray;
}

const declarations = /\b(?:double|float|int|long|Double|Float)\s+smoothHeading\s*\(([^(){};]*)/g;
const parametersOf = ([, list = '']: RegExpExecArray): string[] => list.split(',');

/** Nothing if they hold a robot, which calls its own smoothHeading. */
export function javaListingIn(files: Files): JavaListing | undefined {
  for (const [path, text] of Object.entries(files)) {
    if (!text.includes('smoothHeading') || languageOf(text) === 'C#') continue;
    const all = [...codeOnly(text).matchAll(declarations)];
    const declaration = all.find((it) => parametersOf(it).length === 6) ?? all[0];
    if (!declaration) continue;
    const types = Object.values(files).flatMap((it) => outlineOf(it).types);
    const isBot = types.some(({ parents }) => parents.flat().some((it) => /\bBot$/.test(it)));
    if (isBot || playableAmong(types).robots.size > 0) return undefined;
    const main = [outlineOf(text).packageName, listingTank].filter(Boolean).join('.');
    return { path, main, declaration };
  }
  return undefined;
}

/** The classes that are still open at the end of that code, outermost first. */
function openClasses(code: string): string[] {
  const open: string[] = [];
  let name = '';
  for (const [mark, declared] of code.matchAll(
    /[{}]|\b(?:class|interface|enum|record)\s+([^\s{<(]+)/g,
  )) {
    if (mark === '{') open.push(name);
    else if (mark === '}') open.pop();
    name = declared ?? '';
  }
  return open.filter(Boolean);
}

/** It stands beside smoothHeading, so that it can call a private one, and its errors have that line. */
function caller(declaration: RegExpExecArray, owner: string, isStatic: boolean): string {
  const types = parametersOf(declaration).map((it) => /\b(float|int|long)\b/i.exec(it)?.[1]);
  const names = [...'abcdef'];
  const values = names.map((name, at) => `(${types[at]?.toLowerCase() ?? 'double'}) ${name}`);
  return [
    isStatic ? '' : `static final ${owner} listingOwner = new ${owner}();`,
    `static double callListing(${names.map((name) => `double ${name}`)}) {`,
    `double answer = ${isStatic ? '' : 'listingOwner.'}smoothHeading(${values});`,
    'if (answer - answer == 0) return answer;',
    'throw new ArithmeticException("smoothHeading must return a finite number, not " + answer); } ',
  ].join(' ');
}

const wrapper = 'PastedListing';
/** A method that is printed by itself comes without its imports. */
const usualImports = 'import java.awt.geom.*; import robocode.*; import robocode.util.*;';

type Insertion = [at: number, text: string];

/** Every line stays where it is. */
function insertionsInto(text: string, declaration: RegExpExecArray) {
  const code = codeOnly(text);
  const before = code.slice(0, declaration.index);
  const afterLast = Math.max(...[...';{}'].map((mark) => before.lastIndexOf(mark))) + 1;
  const start = afterLast + code.slice(afterLast).search(/\S/);
  const classes = openClasses(before);
  const owner = classes.join('.') || wrapper;
  const isStatic = /\bstatic\b/.test(before.slice(start));
  const insertions: Insertion[] = [[start, caller(declaration, owner, isStatic)]];
  if (classes.length === 0) {
    const last = [...before.matchAll(/\b(?:package|import)\s[^;]{1,300};/g)].at(-1);
    insertions.unshift([
      last ? last.index + last[0].length : 0,
      `${usualImports} class ${wrapper} { `,
    ]);
    insertions.push([code.trimEnd().length, '}']);
  }
  return { owner, insertions, start };
}

const cannotCall =
  'Tanklab cannot call this. It must take desiredHeading, x, y, battlefieldWidth, battlefieldHeight and margin, and be static or in a class that is made with no values.';

/** What to compile in place of those files, and what the compiler's problems mean in them. */
export function asCompiled(files: Files): {
  files: Files;
  located(problems: Problem[]): Problem[];
} {
  const listing = javaListingIn(files);
  if (!listing) return { files, located: (problems) => problems };
  const { path, main, declaration } = listing;
  const text = files[path] ?? '';
  const { owner, insertions, start } = insertionsInto(text, declaration);
  const whole = insertions.reduceRight(
    (it, [at, added]) => it.slice(0, at) + added + it.slice(at),
    text,
  );
  const values: Record<string, unknown> = { ...optionsOf(text), owner };
  const { packageName } = outlineOf(text);
  const tankPath = `${main.replaceAll('.', '/')}.java`;
  const tank =
    (packageName && `package ${packageName};`) +
    tankSource.replace(/\$(\w+)/g, (_, name: string) => String(values[name]));

  /** An offset within added text becomes the place where that was added. */
  const pasted = (offset: number): number =>
    insertions.reduce((it, [at, { length }]) => (it < at ? it : Math.max(at, it - length)), offset);

  function located(problems: Problem[]): Problem[] {
    const moved = problems.map((it) =>
      it.file === path ? { ...it, from: pasted(it.from), to: pasted(it.to) } : it,
    );
    const own = moved.filter(
      ({ file, from, to }) =>
        file !== tankPath && !(file === path && from === start && to === start),
    );
    const isError = ({ severity }: Problem): boolean => severity === 'error';
    if (own.some(isError) || !moved.some(isError)) return own;
    const { index: from, 0: written } = declaration;
    const line = text.slice(0, from).split(/\r\n?|\n/).length;
    const to = from + written.length;
    return [{ file: path, line, from, to, severity: 'error', message: cannotCall }];
  }
  return { files: { ...files, [path]: whole, [tankPath]: tank }, located };
}
