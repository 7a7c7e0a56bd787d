// From what a reader wrote to a plain script: no types, and no `export`. Every line stays where it is.
import type { Node, Program } from 'acorn';
import { languageOf } from '../files/language.ts';
import { loadPart } from '../files/own-parts.ts';
import { parsed } from './loops.ts';
import { ScriptFault } from './script.ts';

const lineAt = (code: string, offset: number): number => code.slice(0, offset).split('\n').length;

/** What `export default` gives, if it has no name. */
const exported = 'defaultExport';

function withoutExports(code: string, { body }: Program): string {
  const replaced = (text: string, start: number, end: number, by = ''): string =>
    text.slice(0, start) + by + text.slice(start, end).replace(/./g, ' ') + text.slice(end);
  return body.reduceRight((text, node) => {
    if ('source' in node && node.source) {
      throw new ScriptFault(
        `a script cannot import ${node.source.raw}. Paste the code that it needs in place of this line`,
        lineAt(code, node.start),
      );
    }
    if (node.type !== 'ExportNamedDeclaration' && node.type !== 'ExportDefaultDeclaration')
      return text;
    const { declaration, start, end } = node;
    const isNamed = node.type === 'ExportNamedDeclaration' || (declaration as { id?: Node }).id;
    if (isNamed) return replaced(text, start, declaration?.start ?? end, ';');
    const keywords = /^export\s+default/.exec(text.slice(start))?.[0].length ?? 0;
    return replaced(replaced(text, end, end, ';'), start, start + keywords, `;var ${exported} =`);
  }, code);
}

/** Valid JavaScript comes back as it is, and so does code whose error QuickJS words better. */
export async function plainScript(source: string): Promise<string> {
  const asWritten = parsed(source);
  if (!(asWritten instanceof Error) || languageOf(source)) return source;
  const { withoutTypes } = await loadPart(import('./without-types.ts'));
  const code = withoutTypes(source, asWritten.raisedAt);
  const module = parsed(code, 'module');
  if (!(module instanceof Error)) return withoutExports(code, module);
  if (!/^\s*export\b/m.test(code)) return code;
  // QuickJS would blame the first `export`.
  const reason = module.message.replace(/ \(\d+:\d+\)$/, '');
  throw new ScriptFault(`SyntaxError: ${reason}`, lineAt(code, module.raisedAt));
}

/** Of the classes and variables at the top level of a plain script. */
export function declaredNames(code: string): string[] {
  const program = parsed(code);
  if (program instanceof Error) return [];
  return program.body.flatMap((node) => {
    if (node.type === 'ClassDeclaration') return node.id.name;
    if (node.type !== 'VariableDeclaration') return [];
    return node.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
  });
}
