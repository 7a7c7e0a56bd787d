import type { BattleView } from '../engine/battle-view.ts';
import type { Frame } from '../engine/frame.ts';
import type { Player } from '../engine/player.ts';
import { readGun, type Vote } from '../engine/shot-report.ts';
import { longestFlight } from '../scene/limits.ts';
import { isSame, sceneAt } from '../scene/recording.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import type { Notices } from './notices.ts';
import { type Shot, type ShotStage, shotProgress } from './shot-progress.ts';
import type { ShownBattle } from './shown-battle.ts';
import type { Signal } from './signal.ts';
import type { ViewState } from './view-state.ts';

/** How long a broken wave stays in view before the next is followed, in ticks. */
const lingering = 25;
/** No gun takes longer to cool, in ticks. */
const longestWait = 40;
/** A second visit this soon is the other half of a double click. In milliseconds. */
const doubleClick = 500;

/** The wave that left a bot on a tick. */
interface Wave {
  bot: number;
  fireTick: number;
}

/** What was last worked out, and what from. */
interface Known extends Wave {
  scene: Scene;
  tried: Scene | undefined;
  frame: Frame;
  shot: Shot | undefined;
}

/** Where the reader was before they went to look at a neighbour's moment. */
interface Visit {
  session: BattleView;
  tick: number;
  /** The reader's scene when they left. */
  scene: Scene;
  picked: Wave | undefined;
}

interface Collaborators {
  player: Player;
  battle: ShownBattle;
  view: ViewState;
  notices: Notices;
  changes: Signal;
}

export const isArmed = ({ gun }: Bot): boolean => gun.type !== 'none';

/** The shot that every view explains, and the neighbour that the reader points at. */
export class ChosenShot {
  readonly #with: Collaborators;
  #picked: (Wave & { scene: Scene }) | undefined;
  #pointed: number | undefined;
  #known: Known | undefined;
  #visit: Visit | undefined;
  #visitedAt = -Infinity;
  /** Whether the rewind of a visit is still under way. */
  #leaving = false;

  constructor(collaborators: Collaborators) {
    this.#with = collaborators;
  }

  /** Whose gun is explained: the chosen bot's, or the first there is. */
  get shooter(): number {
    const { bots } = this.#with.battle.scene;
    const { selected } = this.#with.view;
    const first = bots.findIndex(isArmed);
    return first < 0 || bots[selected]?.gun.type !== 'none' ? selected : first;
  }

  /** The wave that the reader has picked to follow. */
  get picked(): Wave | undefined {
    return this.#picked;
  }

  /** The picked or followed shot, or else the one that would be fired next tick. */
  get current(): Shot | undefined {
    const { session } = this.#with.player;
    const bot = this.shooter;
    if (!session || session.scene.bots[bot]?.gun.type === 'script') return undefined;
    const { frame, scene } = session;
    const known = this.#known?.bot === bot ? this.#known : undefined;
    const fireTick = this.#pickedIn(session) ?? this.#followed(session, bot, known);
    const tried = this.#tried;
    const same = known?.fireTick === fireTick && known.scene === scene && known.tried === tried;
    if (same && known.frame === frame) return known.shot;

    // Explaining a past shot means playing up to it again, so that is not done on every tick.
    const kept = same && known.frame.tick < frame.tick ? known.shot?.report : undefined;
    const guns = { gunAt: (tick: number) => session.gunAt(tick, bot, tried) };
    const report = kept ?? readGun(guns, fireTick - 1, bot, (gun) => gun.explain());
    const shot = report && shotProgress(session, bot, report);
    this.#known = { scene, tried, frame, bot, fireTick, shot };
    return shot;
  }

  /** The tick that the reader left to visit a neighbour, until they are there again. */
  get wayBack(): number | undefined {
    const { session, seeking } = this.#with.player;
    if (!this.#visit || this.#visit.session !== session) return undefined;
    const { tick } = this.#visit;
    return seeking || (session.tick < tick && tick <= session.latest) ? tick : undefined;
  }

  get pointedVote(): Vote | undefined {
    return this.current?.report.votes.find(({ record }) => record === this.#pointed);
  }

  /** The vote with the smallest gap, if that is within reach. */
  nearestVote(gapTo: (vote: Vote) => number, reach: number): Vote | undefined {
    const near = this.current?.report.votes.filter((vote) => gapTo(vote) < reach);
    return near?.sort((a, b) => gapTo(a) - gapTo(b))[0];
  }

  point(vote: Vote | undefined): void {
    if (this.#pointed === vote?.record) return;
    this.#pointed = vote?.record;
    this.#with.changes.send();
  }

  /** Opens "Why this shot?" on the wave that left that bot on that tick. */
  pick(bot: number, fireTick: number): void {
    const { view } = this.#with;
    const open = view.inspector === 'why-shot';
    if (this.shooter !== bot || !open) view.explain(bot);
    // A figure's overlays are its author's choice.
    if (view.embedded) view.update({ inspector: 'why-shot' });
    else if (!open) view.openTab('why-shot');
    this.#follow({ bot, fireTick });
  }

  letGo(): void {
    this.#follow(undefined);
  }

  /** For when the battle is another one. */
  forget(): void {
    this.#visit = undefined;
    this.letGo();
  }

  /** Drops a pick or a visit that the last change has put an end to. */
  settle(): void {
    const { session, seeking } = this.#with.player;
    if (!session || seeking) return;
    if (this.#pickedIn(session) === undefined) this.#picked = undefined;
    if (this.wayBack === undefined) this.#visit = undefined;
  }

  /** Rewinds to the moment that a neighbour recorded, and follows its wave from there. */
  async visit({ tick }: Vote): Promise<void> {
    const { player, notices } = this.#with;
    const { session } = player;
    const visiting = this.wayBack !== undefined;
    const justVisited = visiting && performance.now() - this.#visitedAt < doubleClick;
    if (!session || this.#leaving || justVisited) return;
    if (tick < session.earliest) {
      const age = tick < 0 ? 'from the saved log' : 'older than the timeline';
      notices.refuse(`That record is ${age}, so there is no going back to it.`);
      return;
    }
    const here = { session, tick: session.tick, scene: sceneAt(player.recording) };
    const visit = visiting ? this.#visit : { ...here, picked: this.#picked };
    const picked = { bot: this.shooter, fireTick: tick + 1 };
    this.#leaving = true;
    await player.seek(tick);
    this.#leaving = false;
    this.#visit = visit;
    this.#visitedAt = performance.now();
    this.#pointed = undefined;
    this.#follow(picked);
  }

  async goBack(): Promise<void> {
    if (this.#visit) await this.#goTo(this.#visit.tick, this.#visit.picked);
  }

  /** Goes to the first tick on which the shot is at that stage, playing on if need be. */
  async goToStage(stage: Exclude<ShotStage, 'lost'>): Promise<void> {
    const { session } = this.#with.player;
    if (!session || !this.current) return;
    const { bot, report } = this.current;
    let { fireTick } = report.wave;
    if (stage === 'aiming') return this.#goTo(fireTick - 1, { bot, fireTick });

    session.seek(fireTick + 1);
    // A gun may send no wave from this moment. Then the next that it does send is followed.
    const leaving = (): boolean | undefined =>
      session.frame.bots[bot]?.gun.waves.some((wave) => wave.fireTick === session.tick - 1);
    for (let waited = 0; waited < longestWait && !leaving(); waited++) session.step();
    if (leaving()) fireTick = session.tick - 1;
    this.#picked = { bot, fireTick, scene: session.scene };
    const enough: unknown[] = [stage, 'recorded', 'lost', undefined];
    const followed = this.current?.report;
    for (let flown = 0; followed && flown < longestFlight; flown++) {
      if (enough.includes(shotProgress(session, bot, followed).stage)) break;
      session.step();
    }
    await this.#goTo(session.tick, { bot, fireTick });
  }

  /** Settings changed during a visit. They act from the end on, but show at once in the aim. */
  get #tried(): Scene | undefined {
    if (this.wayBack === undefined) return undefined;
    const scene = sceneAt(this.#with.player.recording);
    return scene === this.#visit?.scene ? undefined : scene;
  }

  async #goTo(tick: number, picked: Wave | undefined): Promise<void> {
    await this.#with.player.seek(tick);
    this.#follow(picked);
  }

  #follow(picked: Wave | undefined): void {
    const { player, battle, changes } = this.#with;
    this.#picked = picked && { ...picked, scene: player.session?.scene ?? battle.scene };
    changes.send();
  }

  /** Whether the bot's gun has been changed since it aimed that shot. A gun on trial aims anew. */
  #isOutdated({ scene }: BattleView, { bot, fireTick }: Wave): boolean {
    const { player, battle } = this.#with;
    const then = battle.recorded ? scene : sceneAt(player.recording, fireTick - 1);
    return !isSame(then.bots[bot]?.gun, scene.bots[bot]?.gun);
  }

  /** A pick ends on a rewind to before it, and when the gun is changed: that must show at once. */
  #pickedIn(session: BattleView): number | undefined {
    if (this.#picked?.bot !== this.shooter) return undefined;
    const { fireTick, scene } = this.#picked;
    const inReach = fireTick > session.earliest && fireTick <= session.tick + 1;
    const outdated = scene !== session.scene && this.#isOutdated(session, this.#picked);
    return inReach && !outdated ? fireTick : undefined;
  }

  #followed(session: BattleView, bot: number, known: Known | undefined): number {
    const { tick, earliest, frame } = session;
    const { view, player } = this.#with;
    if (!view.overlays.has('follow') || player.seeking) return tick + 1;
    const suits = (fireTick: number): boolean =>
      fireTick > earliest && fireTick <= tick && !this.#isOutdated(session, { bot, fireTick });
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
