import { inSmallChunks } from '../../scene/small-chunks.ts';
import { type RecordedBattle, trimmed } from '../battle.ts';
import { readRecord } from '../classic/read.ts';
import { readLogAsBattle } from '../gun-log/as-battle.ts';
import { headLength, kindOf } from './kind.ts';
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
): Promise<RecordedBattle | undefined> {
  const kind = kindOf(await headOf(file));
  if (kind === 'json') return undefined;
  let read = 0;
  const meter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, out) {
      read += chunk.length;
      progress(read / file.size);
      out.enqueue(chunk);
    },
  });
  const reader = kind === 'xml' ? readRecord : readLogAsBattle;
  return trimmed(
    await readWithinLimit(file, (bytes) =>
      reader(bytes.pipeThrough(inSmallChunks()).pipeThrough(meter)),
    ),
  );
}
