// JSON in a URL fragment: KIND=VERSION.LENGTH.DATA, where DATA is deflated and in base64url.
// The length tells a link that was cut off from one that was damaged; the checksum finds the rest.
import { zlibSync } from 'fflate/browser';
import { checkSize, TooLargeError } from '../files/errors.ts';
import { inSmallChunks } from '../files/small-chunks.ts';
import { count } from '../text/numbers.ts';
import { limits } from './limits.ts';

export interface FragmentFormat {
  kind: string;
  version: number;
}

export const damagedLink = 'This link is damaged: some of its characters have been changed.';

function isFragmentOf({ kind }: FragmentFormat, fragment: string): boolean {
  return fragment.replace(/^#/, '').startsWith(`${kind}=`);
}

/**
 * It waits for nothing, so that a link can be made in the very click that follows it.
 * @returns the fragment, without its `#`
 */
export function pack({ kind, version }: FragmentFormat, value: unknown): string {
  const json = new TextEncoder().encode(JSON.stringify(value));
  if (json.length > limits.sceneBytes) {
    throw new TooLargeError(`A link holds at most ${limits.sceneBytes / 1e6} MB once unpacked.`);
  }
  const bytes = Array.from(zlibSync(json, { level: 9 }), (byte) => String.fromCharCode(byte));
  const data = btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${kind}=${version}.${data.length}.${data}`;
}

/** It gives up as soon as the text is past the limit. */
async function inflated(bytes: Blob): Promise<string> {
  const reader = bytes
    .stream()
    .pipeThrough(inSmallChunks())
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    checkSize(size, limits.sceneBytes);
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}

export async function unpack(format: FragmentFormat, fragment: string): Promise<unknown> {
  if (!isFragmentOf(format, fragment)) throw new Error('This is not a Tanklab link.');
  // Mail programs wrap long lines, and prose puts a full stop or a bracket after a link.
  const body = fragment.slice(fragment.indexOf('=') + 1).replace(/\s|%20|%0A|%0D/gi, '');
  const [version = '', length = '', data] = body.split('.');
  if (Number(version) > format.version) {
    throw new Error(
      `This link is from a newer Tanklab: it has version ${version}, and this one reads version ${format.version}.`,
    );
  }
  if (data === undefined || data.length < Number(length)) {
    throw new Error('This link was cut off before its end. Ask for it again, or for a scene file.');
  }
  try {
    const text = atob(data.slice(0, Number(length)).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);
    return JSON.parse(await inflated(bytes));
  } catch (error) {
    const tooLarge = `This link, once unpacked, is over the limit of ${limits.sceneBytes / 1e6} MB.`;
    throw new Error(error instanceof TooLargeError ? tooLarge : damagedLink);
  }
}

/** Chat programs start to cut or refuse messages at this many characters. */
const longLink = 2000;

export function lengthWarning(link: string): string | undefined {
  if (link.length < longLink) return undefined;
  return `This link has ${count(link.length)} characters, and chat programs may cut it off.`;
}
