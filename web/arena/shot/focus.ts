import type { Frame } from '../../engine/frame.ts';
import type { BattleView } from '../../engine/session.ts';
import { readGun, type Vote } from '../../engine/shot-report.ts';
import { longestFlight } from '../../scene/limits.ts';
import { isSame } from '../../scene/recording.ts';
import type { Scene } from '../../scene/schema.ts';
import type { Desk } from '../desk.ts';
import { shooterOf } from '../input/shot-picking.ts';
import { type Shot, type ShotStage, shotProgress } from '../overlays/shot/shot-outcome.ts';

/** How long a broken wave stays in view before the next is followed, in ticks. */
const lingering = 25;
/** No gun takes longer to cool, in ticks. */
const longestWait = 40;

/** What was last worked out, and what from. */
interface Known {
  scene: Scene;
  frame: Frame;
  bot: number;
  fireTick: number;
  shot: Shot | undefined;
}

/** Whether the bot's gun has been changed since it aimed that shot. */
function isOutdated({ recording, scene }: BattleView, bot: number, fireTick: number): boolean {
  const edit = recording.inputs.findLast((input) => input.tick < fireTick && 'scene' in input);
  const then = edit && 'scene' in edit ? edit.scene : recording.scene;
  return then !== scene && !isSame(then.bots[bot]?.gun, scene.bots[bot]?.gun);
}

/** The shot that every view of one desk explains, and the neighbour that the reader points at. */
export class ShotFocus {
  static readonly #byDesk = new WeakMap<Desk, ShotFocus>();

  /** A record's number. */
  pointed: number | undefined;
  readonly #desk: Desk;
  #known: Known | undefined;
  #detour: { tick: number; shot: Desk['shot'] } | undefined;

  static of(desk: Desk): ShotFocus {
    const focus = ShotFocus.#byDesk.get(desk) ?? new ShotFocus(desk);
    ShotFocus.#byDesk.set(desk, focus);
    return focus;
  }

  private constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** The picked or followed shot, or else the one that would be fired next tick. */
  get shot(): Shot | undefined {
    const { session } = this.#desk.player;
    const bot = shooterOf(this.#desk);
    if (!session || session.scene.bots[bot]?.gun.type === 'script') return undefined;
    const { frame, scene } = session;
    const known = this.#known?.bot === bot ? this.#known : undefined;
    const fireTick = this.#picked(session, bot, known) ?? this.#followed(session, bot, known);
    const same = known?.fireTick === fireTick && known.scene === scene;
    if (same && known.frame === frame) return known.shot;

    // Explaining a past shot means playing up to it again, so that is not done on every tick.
    const kept = same && known.frame.tick < frame.tick ? known.shot?.report : undefined;
    const report = kept ?? readGun(session, fireTick - 1, bot, (gun) => gun.explain());
    this.#known = {
      scene,
      frame,
      bot,
      fireTick,
      shot: report && shotProgress(session, bot, report),
    };
    return this.#known.shot;
  }

  /** The tick that the reader left to visit a neighbour, while there is still a way back. */
  get wayBack(): number | undefined {
    const { player, shot } = this.#desk;
    const { tick = 0, latest = 0 } = player.session ?? {};
    const left = this.#detour?.tick;
    return shot && left !== undefined && left > tick && left <= latest ? left : undefined;
  }

  get pointedVote(): Vote | undefined {
    return this.shot?.report.votes.find(({ record }) => record === this.pointed);
  }

  /** The vote with the smallest gap, if that is within reach. */
  nearestVote(gapTo: (vote: Vote) => number, reach: number): Vote | undefined {
    const near = this.shot?.report.votes.filter((vote) => gapTo(vote) < reach);
    return near?.sort((a, b) => gapTo(a) - gapTo(b))[0];
  }

  point(vote: Vote | undefined): void {
    if (this.pointed === vote?.record) return;
    this.pointed = vote?.record;
    this.#desk.show();
  }

  /** Rewinds to the moment that a neighbour recorded, and follows its wave from there. */
  async visit({ tick }: Vote): Promise<void> {
    const desk = this.#desk;
    const { session } = desk.player;
    if (!session) return;
    if (tick < session.earliest) {
      desk.refuse('That record is older than the timeline, so there is no going back to it.');
      return;
    }
    if (this.wayBack === undefined) this.#detour = { tick: session.tick, shot: desk.shot };
    this.pointed = undefined;
    await this.#goTo(tick, { bot: shooterOf(desk), fireTick: tick + 1 });
  }

  async goBack(): Promise<void> {
    const detour = this.#detour;
    this.#detour = undefined;
    if (detour) await this.#goTo(detour.tick, detour.shot);
  }

  /** Goes to the first tick on which the shot is at that stage, playing on if need be. */
  async goToStage(stage: Exclude<ShotStage, 'lost'>): Promise<void> {
    const { session } = this.#desk.player;
    if (!session || !this.shot) return;
    const { bot, report } = this.shot;
    let { fireTick } = report.wave;
    if (stage === 'aiming') return this.#goTo(fireTick - 1, { bot, fireTick });

    session.seek(fireTick + 1);
    // A gun may send no wave from this moment. Then the next that it does send is followed.
    const leaving = (): boolean | undefined =>
      session.frame.bots[bot]?.gun.waves.some((wave) => wave.fireTick === session.tick - 1);
    for (let waited = 0; waited < longestWait && !leaving(); waited++) session.step();
    if (leaving()) fireTick = session.tick - 1;
    this.#desk.shot = { bot, fireTick };
    const enough: unknown[] = [stage, 'recorded', 'lost', undefined];
    const followed = this.shot?.report;
    for (let flown = 0; followed && flown < longestFlight; flown++) {
      if (enough.includes(shotProgress(session, bot, followed).stage)) break;
      session.step();
    }
    await this.#goTo(session.tick, { bot, fireTick });
  }

  async #goTo(tick: number, shot: Desk['shot']): Promise<void> {
    await this.#desk.player.seek(tick);
    this.#desk.show({ shot });
  }

  /** A pick is let go on a rewind to before it, and when the gun is changed: that must show at once. */
  #picked(session: BattleView, bot: number, known: Known | undefined): number | undefined {
    const { shot } = this.#desk;
    if (!shot) return undefined;
    const { fireTick } = shot;
    const kept = shot.bot === bot && fireTick > session.earliest && fireTick <= session.tick + 1;
    const edited = known?.fireTick === fireTick && known.scene !== session.scene;
    if (kept && !(edited && isOutdated(session, bot, fireTick))) return fireTick;
    this.#desk.shot = undefined;
    return undefined;
  }

  #followed(session: BattleView, bot: number, known: Known | undefined): number {
    const { tick, earliest, frame } = session;
    const { overlays, player } = this.#desk;
    if (!overlays.has('follow') || player.goal !== undefined) return tick + 1;
    const suits = (fireTick: number): boolean =>
      fireTick > earliest && fireTick <= tick && !isOutdated(session, bot, fireTick);
    const flying = (frame.bots[bot]?.gun.waves ?? [])
      .filter(({ real, fireTick }) => real && suits(fireTick))
      .map(({ fireTick }) => fireTick);
    // Coming in fresh, the wave furthest along makes the best picture.
    const jumped = Math.abs(tick - (known?.frame.tick ?? 0)) > lingering;
    if (jumped || !known?.shot?.bullet || !suits(known.fireTick)) return flying[0] ?? tick + 1;
    const brokeAt = known.shot.outcome?.tick ?? -Infinity;
    const inView = flying.includes(known.fireTick) || tick <= brokeAt + lingering;
    return inView ? known.fireTick : (flying.at(-1) ?? tick + 1);
  }
}
