// Some ticks of a battle as a GIF. It plays a copy, so the reader's own battle stays where it is.
import type { BattleView } from '../../engine/battle-view.ts';
import { type Player, ticksPerSecond } from '../../engine/player.ts';
import { limits } from '../../scene/limits.ts';
import type { CameraMove } from '../../scene/link.ts';
import { createReaderState, type ReaderState } from '../../state/reader-state.ts';
import { legendUnder } from '../flat/legend.ts';
import { loadOverlays, pictureFor, plainPicture, shownKeys } from '../flat/still.ts';
import { interpolateFrame } from '../interpolated-frame.ts';
import type { Palette } from '../palette.ts';
import { loadRenderer, Stage } from '../render/stage.ts';
import { Gif } from './gif.ts';
import { blankCanvas, paintStage } from './raster.ts';

export const longestLoopSeconds = 20;
/** In milliseconds. A GIF counts in hundredths of a second. */
const frameTime = 40;
/** In pixels: about as wide as a README's text. */
const room = { width: 720, height: 540 };

export interface Loop {
  from: number;
  to: number;
  /** 1 is the game's own. */
  speed: number;
}

export interface Recording {
  palette: Palette;
  /** What the reader has done to the camera. */
  move: CameraMove | undefined;
  signal: AbortSignal;
  /** Gets the share that is done, from 0 to 1. */
  onProgress(share: number): void;
}

export const secondsOf = ({ from, to, speed }: Loop): number =>
  (to - from) / speed / ticksPerSecond;

/** The last tick that a loop can reach. */
export const furthestTick = ({ from, speed }: Omit<Loop, 'to'>): number =>
  from + Math.floor(longestLoopSeconds * ticksPerSecond * speed);

/** Why that loop cannot be saved, if it cannot. */
export function faultOf(loop: Loop): string | undefined {
  const { from, to } = loop;
  if (![from, to].every((tick) => Number.isInteger(tick) && tick >= 0 && tick <= limits.ticks)) {
    return 'Both ticks must be whole numbers, from 0 up.';
  }
  if (to <= from) return 'The last tick must come after the first.';
  if (to <= furthestTick(loop)) return undefined;
  return `A loop can be ${longestLoopSeconds} seconds long at most. End it by tick ${furthestTick(loop)}.`;
}

/** Opens the reader's battle on that tick, and looks at it as they do. */
async function follow(copy: ReaderState, reader: ReaderState, tick: number): Promise<void> {
  const { doc, view, shot } = reader;
  const { picked } = shot;
  const playthrough = { ...doc.playthrough, tick, latest: tick };
  await copy.doc.load({ ...doc.origin, playthrough, bot: view.selected, end: undefined });
  copy.view.update({ ...view, embedded: true });
  await copy.player.start();
  if (picked) copy.shot.pick(picked.bot, picked.fireTick);
}

/** Plays one frame on. A slow bot may leave the player behind that tick, and then it catches up. */
async function playFrame(player: Player, session: BattleView, tick: number): Promise<void> {
  player.advance(frameTime);
  await session.pending;
  if (session.tick >= tick || !player.playing) return;
  await player.seek(tick);
  player.playing = session.tick < session.end;
}

async function film(
  copy: ReaderState,
  stage: Stage,
  loop: Loop,
  recording: Recording,
): Promise<Blob> {
  const { palette, move, signal, onProgress } = recording;
  const { player, view, battle } = copy;
  const { session } = player;
  signal.throwIfAborted();
  if (session?.fault) throw session.fault;
  if (!session || session.tick === session.end) {
    throw new Error(`The battle ends on tick ${session?.tick}. Start the loop before that.`);
  }
  await loadOverlays(copy, palette);
  const isPlan = view.camera === 'top' || (stage.renderer.flat && view.camera === '3d');
  const picture = isPlan
    ? pictureFor(battle.scene.arena, room)
    : plainPicture(room.width, 0.625 * room.width);
  const legend = legendUnder(picture, shownKeys(copy), palette);
  const context = blankCanvas(picture.width, legend.height);
  const framing = { view: view.camera, linked: move, picture, embedded: true, frozen: false };
  const frames = Math.max(1, Math.round((1000 * secondsOf(loop)) / frameTime));
  const gif = new Gif();
  player.speed = loop.speed;
  player.playing = true;
  for (let frame = 1; frame <= frames && player.playing; frame++) {
    const shown = interpolateFrame(copy, palette);
    if (!shown) break;
    stage.compose(shown, copy, framing);
    await paintStage(context, stage, shown, picture, 1, legend.nodes);
    signal.throwIfAborted();
    if (stage.renderer.lost) throw new Error('The graphics context was lost. Try again.');
    gif.add(context.getImageData(0, 0, picture.width, legend.height), frameTime);
    onProgress(frame / frames);
    // Painting may not have left the page a turn, and Cancel needs one.
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    await playFrame(
      player,
      session,
      loop.from + Math.floor(((loop.to - loop.from) * frame) / frames),
    );
  }
  signal.throwIfAborted();
  return gif.finish();
}

/** @throws an error for the reader, or the signal's reason */
export async function recordLoop(
  reader: ReaderState,
  loop: Loop,
  recording: Recording,
): Promise<Blob> {
  const fault = faultOf(loop);
  if (fault) throw new Error(fault);
  const { signal } = recording;
  const stage = new Stage(await loadRenderer(), document.createElement('div'), () => undefined);
  const copy = createReaderState();
  const stop = (): void => copy.player.stop();
  signal.addEventListener('abort', stop);
  try {
    signal.throwIfAborted();
    await follow(copy, reader, loop.from);
    return await film(copy, stage, loop, recording);
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
    stage.dispose();
  }
}
