// Reads classic Robocode's binary battle record (.br) as a stream. It is a header and then each
// turn, as Java objects.
import { UnpackError } from '../../files/errors.ts';
import { limits } from '../../scene/limits.ts';
import type { RecordedBattle } from '../battle.ts';
import { JavaStream, type JavaValue } from './java-stream.ts';
import { Snapshot } from './snapshot.ts';
import { checkTurnSize, longestTurn, Turns } from './turns.ts';

class ObjectReader {
  readonly #turns: Turns;
  readonly #stream = new JavaStream();
  #chunks: Uint8Array[] = [];
  #chunkBytes = 0;
  #turnsLeft = 0;

  constructor(turns: Turns) {
    this.#turns = turns;
  }

  add(chunk: Uint8Array): void {
    this.#chunks.push(chunk);
    this.#chunkBytes += chunk.length;
    // An unfinished object is read again from its start, so wait until there is twice as much of it.
    const { waitingBytes } = this.#stream;
    if (this.#chunkBytes >= Math.min(waitingBytes, longestTurn - waitingBytes)) this.readObjects();
  }

  readObjects(): void {
    const [stream, turns] = [this.#stream, this.#turns];
    stream.add(this.#chunks);
    [this.#chunks, this.#chunkBytes] = [[], 0];
    while (!turns.ended && !turns.full) {
      const object = stream.next();
      if (object === undefined) {
        checkTurnSize(stream.waitingBytes);
        return;
      }
      if (turns.hasHeader) this.#readTurn(object);
      else this.#readHeader(object);
      turns.ended = this.#turnsLeft === 0;
    }
  }

  #readHeader(object: JavaValue): void {
    const info = new Snapshot(object, 'BattleRecordInfo');
    this.#turns.takeInfo(info);
    this.#turns.takeRules(info.part('battleRules', 'BattleRules'));
    for (const round of info.parts('turnsInRounds', 'Integer')) {
      this.#turnsLeft += round.whole('value', 0, limits.ticks);
    }
  }

  #readTurn(object: JavaValue): void {
    const turns = this.#turns;
    const turn = new Snapshot(object, 'TurnSnapshot');
    turns.beginTurn(turn);
    for (const robot of turn.parts('robots', 'RobotSnapshot')) {
      turns.addRobot(robot);
      turns.addScore(robot.part('robotScoreSnapshot', 'ScoreSnapshot'));
      for (const it of robot.newParts('debugProperties', 'DebugProperty')) turns.addProperty(it);
    }
    for (const bullet of turn.parts('bullets', 'BulletSnapshot')) turns.addBullet(bullet);
    turns.endTurn();
    this.#turnsLeft--;
    // Of what later turns refer back to, only the strings are needed.
    this.#stream.keepsObjects = false;
  }
}

/** @throws an error for the user, which says what is wrong and where */
export function readBinaryRecord(chunks: AsyncIterable<Uint8Array>): Promise<RecordedBattle> {
  return Turns.read(async (turns) => {
    const reader = new ObjectReader(turns);
    try {
      for await (const chunk of chunks) {
        // What follows the last turn is only unpacked, so that the archive's check is made.
        if (!turns.ended) reader.add(chunk);
        if (turns.full) return;
      }
    } catch (error) {
      if (error instanceof UnpackError) reader.readObjects();
      throw error;
    }
    reader.readObjects();
  });
}
