// The debugger's own copy of a battle. A robot cannot be rewound, so to see one on any tick the copy
// plays up to it. The reader's battle is never touched, and pays nothing while nobody looks.
import { type DebuggedRobot, debugRobot } from '../robots/debug/debugged-robot.ts';
import { bytesOfMoment, type Moment } from '../robots/debug/moment.ts';
import type { DebuggableRobot } from '../robots/debug/traced-robot.ts';
import type { RobotOptions } from '../robots/instance.ts';
import type { Input } from '../scene/playthrough.ts';
import type { Scene } from '../scene/schema.ts';
import type { BattleView } from './battle-view.ts';
import { Session } from './session.ts';
import type { Work } from './slices.ts';

/** Of the moments that are kept. The oldest go first. */
const mostBytes = 32 << 20;
/** On the way to a tick, so many before it are kept too, so that a step back is instant. */
const mostLead = 3000;

export class RobotReplay {
  readonly scene: Scene;
  readonly bot: number;
  readonly built: DebuggableRobot;
  readonly #mostBytes: number;
  readonly #moments = new Map<number, Moment>();
  #bytes = 0;
  #inputs: readonly Input[] = [];
  #copy: Session | undefined;
  #opening: Promise<void> | undefined;
  #robot: DebuggedRobot | undefined;
  /** The last tick on which the copy's robots have had their turns. */
  #tick = -1;
  #applied = 0;

  /** @param scene as the battle began */
  constructor(scene: Scene, bot: number, built: DebuggableRobot, bytes = mostBytes) {
    this.scene = scene;
    this.bot = bot;
    this.built = built;
    this.#mostBytes = bytes;
  }

  /** About how much memory the kept moments take. */
  get bytes(): number {
    return this.#bytes;
  }

  momentAt(tick: number): Moment | undefined {
    return this.#moments.get(tick);
  }

  /** Whether the copy's robot has gone where the one in that battle did. */
  agreesWith(battle: Pick<BattleView, 'path'>): boolean {
    // On the copy's own tick, the reader may have dragged it since.
    const tick = this.#tick - 1;
    if (!this.#copy || tick < 0) return true;
    const path = battle.path(this.bot, tick, tick);
    return path.length === 0 || String(path) === String(this.#copy.path(this.bot, tick, tick));
  }

  /** Takes what the reader has done in the battle. No work may be under way. */
  follow(inputs: readonly Input[]): void {
    const before = this.#inputs;
    if (inputs === before) return;
    this.#inputs = inputs;
    const index = before.findIndex((input, at) => input !== inputs[at]);
    const common = index < 0 ? before.length : index;
    const changed = Math.min(before[common]?.tick ?? Infinity, inputs[common]?.tick ?? Infinity);
    // An input comes after its tick's turns. But on tick 0, it starts the robots again.
    const firstWrong = changed === 0 ? 0 : changed + 1;
    for (const moment of this.#moments.values()) if (moment.tick >= firstWrong) this.#drop(moment);
    if (common < this.#applied || (this.#copy?.tick ?? 0) >= firstWrong) this.#close();
  }

  /** Plays until it has that tick's moment. The tick must be one that the battle has played. */
  *reach(tick: number): Work<Moment> {
    if (!this.#moments.has(tick) && (this.#copy?.tick ?? 0) > tick) this.#close();
    for (;;) {
      const moment = this.#moments.get(tick);
      if (moment) return moment;
      if (this.#tick < tick) yield* this.#playTick();
      const usualBytes = this.#bytes / this.#moments.size || 1;
      if (tick - this.#tick <= Math.min(mostLead, this.#mostBytes / usualBytes)) this.#keep();
    }
  }

  /**
   * The nearest tick after `from` on which a line ran, going as far as `last`, which may be earlier.
   * @param line its number in the robot's `Symbols`
   */
  *find(line: number, from: number, last: number): Work<number | undefined> {
    const step = Math.sign(last - from);
    if (step === 0) return undefined;
    let next = from + step;
    for (; next !== last + step && this.#moments.has(next); next += step) {
      if (this.#moments.get(next)?.lines.includes(line)) return next;
    }
    if (next === last + step) return undefined;

    const [low, high] = step > 0 ? [next, last] : [last, next];
    if ((this.#copy?.tick ?? 0) > low) this.#close();
    let found: number | undefined;
    for (;;) {
      if (this.#tick >= low && this.#robot?.hasRun(line)) found = this.#tick;
      if (found !== undefined && step > 0) this.#keep();
      if (this.#tick >= high || (found !== undefined && step > 0)) return found;
      yield* this.#playTick();
    }
  }

  dispose(): void {
    this.#close();
    this.#moments.clear();
    this.#bytes = 0;
  }

  #close(): void {
    this.#copy?.dispose();
    this.#copy = this.#opening = this.#robot = undefined;
    this.#tick = -1;
    this.#applied = 0;
  }

  #open(): Promise<void> {
    let copy: Session | undefined;
    const start = async (setting: RobotOptions): Promise<DebuggedRobot> => {
      const robot = await debugRobot(this.built, setting, () => copy?.tick ?? 0);
      if (this.#opening === opening) this.#robot = robot;
      return robot;
    };
    const opening: Promise<void> = Session.create(this.scene, {
      standIn: { bot: this.bot, start },
    }).then((made) => {
      copy = made;
      if (this.#opening === opening) this.#copy = made;
      else made.dispose();
    });
    return opening;
  }

  /** It may be given up wherever it pauses, and goes on from there the next time. */
  *#playTick(): Work<void> {
    yield;
    this.#opening ??= this.#open();
    while (!this.#copy) yield this.#opening;
    const copy = this.#copy;
    const tick = this.#tick + 1;
    for (;;) {
      const input = this.#inputs[this.#applied];
      if (copy.pending) yield copy.pending;
      else if (input && input.tick < Math.max(1, tick)) this.#applyAllOf(input.tick, copy);
      else if (copy.tick === tick) break;
      else if (copy.fault || copy.tick === copy.end) throw new Error('The battle ends earlier.');
      else copy.step();
    }
    this.#tick = tick;
  }

  /** On tick 0 only the last input need start the programs. On others, each may have to wait. */
  #applyAllOf(tick: number, copy: Session): void {
    for (let input = this.#inputs[this.#applied]; input?.tick === tick; ) {
      copy.apply(input);
      input = this.#inputs[++this.#applied];
      if (tick > 0 && copy.pending) return;
    }
  }

  #keep(): void {
    if (!this.#robot) throw new Error('The robot did not start.');
    if (this.#moments.has(this.#tick)) return;
    const moment = this.#robot.moment();
    this.#bytes += bytesOfMoment(moment);
    for (const oldest of this.#bytes > this.#mostBytes ? this.#moments.values() : []) {
      // Many at once, since each search for the oldest passes the holes that the others left.
      if (this.#bytes > 0.9 * this.#mostBytes) this.#drop(oldest);
    }
    this.#moments.set(this.#tick, moment);
  }

  #drop(moment: Moment): void {
    this.#moments.delete(moment.tick);
    this.#bytes -= bytesOfMoment(moment);
  }
}
