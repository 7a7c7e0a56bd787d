// The recorded Tank Royale games.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export const replayNames = ['duel', 'melee', 'teams', 'aborted', 'late'];

const packed = (file) => readFileSync(new URL(`../fixtures/replays/${file}`, import.meta.url));
const linesOf = (bytes) => gunzipSync(bytes).toString().trimEnd().split('\n');

export const packedReplay = (name) => packed(`${name}.battle.gz`);
export const replayLines = (name) => linesOf(packedReplay(name));

/** All that a real server told one bot in a game, after its handshake. */
export const linesForBot = () => linesOf(packed('for-a-bot.jsonl.gz'));
