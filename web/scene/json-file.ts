import type { FileSource, Wanted } from '../files/open.ts';
import { loadPart } from '../files/own-parts.ts';
import { SceneError } from './parse.ts';

/**
 * Reads a JSON file, and checks it with `parse`.
 * @param warn told of each key that is written twice
 * @throws an error for the user, with the line at fault
 */
export async function readJsonFile<Value>(
  file: FileSource,
  wanted: Wanted,
  parse: (value: unknown) => Value,
  warn?: (warning: string) => void,
): Promise<Value> {
  const { openFile, wholeText } = await loadPart(import('../files/open.ts'));
  const kinds = [...wanted.kinds, 'json', 'text'] as const;
  const text = await wholeText(await openFile(file, { ...wanted, kinds }));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    const { syntaxFaultIn } = await loadPart(import('./json-faults.ts'));
    throw new Error(syntaxFaultIn(text) ?? 'It is not valid JSON.', { cause });
  }
  if (warn) {
    const { repeatedKeysIn } = await loadPart(import('./json-faults.ts'));
    for (const warning of repeatedKeysIn(text)) warn(warning);
  }
  try {
    return parse(value);
  } catch (cause) {
    if (!(cause instanceof SceneError)) throw cause;
    const { lineOf } = await loadPart(import('./json-faults.ts'));
    const line = lineOf(text, cause.place);
    throw line ? new Error(`Line ${line}: ${cause.message}`, { cause }) : cause;
  }
}
