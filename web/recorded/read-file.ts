import type { FileKind } from '../files/kind.ts';
import { type FileSource, openFile, type Wanted } from '../files/open.ts';
import { limits } from '../scene/limits.ts';
import { type RecordedBattle, trimmed } from './battle.ts';
import { readBinaryRecord } from './classic/read-binary.ts';
import { readXmlRecord } from './classic/read-xml.ts';
import { readLogAsBattle } from './gun-log/as-battle.ts';
import { gunLogKinds } from './gun-log/read.ts';
import { readReplay } from './tank-royale/read.ts';

const gameKinds: readonly FileKind[] = ['record', 'binary-record', 'replay'];
const sceneKinds: readonly FileKind[] = ['scene', 'json'];

async function read(file: FileSource, wanted: Wanted): Promise<RecordedBattle | undefined> {
  const { kind, text, bytes } = await openFile(file, wanted);
  if (sceneKinds.includes(kind)) return undefined;
  if (kind === 'record') return trimmed(await readXmlRecord(text));
  if (kind === 'binary-record') return trimmed(await readBinaryRecord(bytes));
  return trimmed(await (kind === 'replay' ? readReplay(text) : readLogAsBattle(text)));
}

const gameFile = {
  name: 'a battle record or a replay',
  kinds: gameKinds,
};

/** By its first bytes. What is wrong with a file of another kind is for its own reader to say. */
export function isGameFile(file: FileSource): Promise<boolean> {
  return openFile(file, { ...gameFile, mostBytes: Infinity }).then(Boolean, () => false);
}

/**
 * Reads a battle as one of the games wrote it.
 * @throws an error for the user
 */
export async function readGameFile(file: FileSource): Promise<RecordedBattle> {
  return (await read(file, { ...gameFile, mostBytes: limits.logBytes })) as RecordedBattle;
}

/**
 * Reads that or a gun log, and tells of its progress from 0 to 1. A scene gives nothing.
 * @throws an error for the user
 */
export function readBattleFile(
  file: FileSource,
  progress?: (share: number) => void,
): Promise<RecordedBattle | undefined> {
  const name = 'a scene, a battle record, a replay or a gun log';
  const kinds = [...gameKinds, ...gunLogKinds, ...sceneKinds];
  return read(file, { name, kinds, mostBytes: limits.logBytes, progress });
}
