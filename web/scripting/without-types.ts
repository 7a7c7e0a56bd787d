// Strips TypeScript's types. It is loaded only for a script that is not valid JavaScript.
import { transform } from 'sucrase';
import { codeOnly } from '../scene/listing.ts';
import { budget } from './budget.ts';
import { ScriptFault } from './script.ts';

const tooNested = 'its brackets or types are nested too deeply to read';

/**
 * The parser goes back to try another reading, and each level of some nestings doubles its work.
 * So the characters that it reads are counted.
 */
function counted(source: string): string {
  let left: number = budget.charactersRead;
  const charCodeAt = (at: number): number => {
    if (--left < 0) throw new ScriptFault(tooNested);
    return source.charCodeAt(at);
  };
  return Object.assign(Object(source), { charCodeAt });
}

/** Sucrase would drop it, with all that it holds. */
function refuseNamespace(source: string): void {
  const lines = codeOnly(source).split('\n');
  const index = lines.findIndex((it) => /^\s*(export )?namespace [\w.]+/.test(it));
  if (index >= 0)
    throw new ScriptFault('a script cannot have a namespace. Move its code out of it', index + 1);
}

/** @param readAsJavaScript how far the source is valid JavaScript */
export function withoutTypes(source: string, readAsJavaScript: number): string {
  refuseNamespace(source);
  try {
    return transform(counted(source), { transforms: ['typescript'], disableESTransforms: true })
      .code;
  } catch (error) {
    if (error instanceof ScriptFault) throw error;
    const { message, pos = 0, loc } = error as Error & { pos?: number; loc?: { line: number } };
    // Then types are not to blame.
    if (pos <= readAsJavaScript) return source;
    throw new ScriptFault(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}
