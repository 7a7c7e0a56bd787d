// The recorded battles, and ways to make other files from them.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';

export const recordNames = [
  'spinbot-vs-walls',
  'melee-ramfire-tracker-crazy',
  'three-rounds',
  'ten-bots',
  'team',
  'small-arena-console',
  'large-arena',
];

export const recordUrl = (name) => new URL(`../fixtures/records/${name}.xml.gz`, import.meta.url);
export const packedRecord = (name) => readFileSync(recordUrl(name));
export const recordText = (name) => gunzipSync(packedRecord(name)).toString();
export const fileOf = (contents) => new Blob([contents]);
/** A file whose bytes arrive in these chunks. */
export const pipeOf = (chunks) => ({ size: 0, stream: () => ReadableStream.from(chunks) });

/** A record of one round, played so many times over. */
export function repeated(name, rounds) {
  const text = recordText(name);
  const [start, end] = [text.indexOf('<turn '), text.lastIndexOf('</turns>')];
  const round = (number) => text.slice(start, end).replaceAll('round="0"', `round="${number}"`);
  const copies = Array.from({ length: rounds }, (_, number) => round(number));
  return [text.slice(0, start), ...copies, text.slice(end)].join('');
}

export const zippedBinary = (name) =>
  readFileSync(new URL(`../fixtures/records/${name}.br`, import.meta.url));
export const plainBinary = (name) => Buffer.from(Object.values(unzipSync(zippedBinary(name)))[0]);
