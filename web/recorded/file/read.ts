import { type Footage, trimmed } from '../engine/footage.ts';
import { inPieces } from '../scene/pieces.ts';
import { headLength, kindOf } from './file-kind.ts';
import { readLogFootage } from './log-footage.ts';
import { readRecord } from './record.ts';
import { readWithinLimit } from './size-limit.ts';
import { unpackedText } from './unpack.ts';

async function headOf(file: Blob): Promise<string> {
  let head = '';
  try {
    for await (const text of unpackedText(file.stream())) {
      head += text;
      if (head.length >= headLength) break;
    }
  } catch (error) {
    if (!head) throw error;
  }
  return head;
}

/**
 * Reads a battle record or a gun log, and tells of its progress from 0 to 1. A file that looks
 * like a scene gives nothing.
 * @throws an error for the user
 */
export async function readBattleFile(
  file: Blob,
  progress: (share: number) => void,
): Promise<Footage | undefined> {
  const kind = kindOf(await headOf(file));
  if (kind === 'json') return undefined;
  let read = 0;
  const meter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(piece, out) {
      read += piece.length;
      progress(read / file.size);
      out.enqueue(piece);
    },
  });
  const reader = kind === 'xml' ? readRecord : readLogFootage;
  return trimmed(
    await readWithinLimit(file, (bytes) =>
      reader(bytes.pipeThrough(inPieces()).pipeThrough(meter)),
    ),
  );
}
