import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import type { BattleView } from '../engine/battle-view.ts';
import type { Player } from '../engine/player.ts';
import {
  type MeleeShotReport,
  readGun,
  type ShotReport,
  type Vote,
} from '../engine/shot-report.ts';
import { longestFlight } from '../scene/limits.ts';
import { isSame, sceneAt } from '../scene/playthrough.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import type { Notices } from './notices.ts';
import { type Shot, type ShotStage, shotProgress } from './shot-progress.ts';
import type { ShownBattle } from './shown-battle.ts';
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

/** A wave that the reader picked, and how things stood then. */
interface PickedWave extends Wave {
  scene: Scene;
  studied: number;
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
}

export const isArmed = ({ gun }: Bot): boolean => gun.type !== 'none';

/** The shot that every view explains, and the neighbour that the reader points at. */
export class ChosenShot {
  readonly #with: Collaborators;
  readonly #pick = signal<PickedWave>();
  /** The real shot that "Each in turn" has got to. */
  readonly #followed = signal<number>();
  readonly #pointed = signal<number>();
  readonly #visit = signal<Visit>();
  #visitedAt = -Infinity;
  /** Whether the rewind of a visit is still under way. */
  #leaving = false;

  /** A pick ends on a rewind to before it, and when the gun is changed or a third bot is studied. */
  readonly #picked = computed((): Wave | undefined => {
    const { player, view } = this.#with;
    const pick = this.#pick.value;
    const session = pick && player.session;
    if (!session || ![pick.studied, pick.bot].includes(view.selected)) return undefined;
    const inReach = pick.fireTick > session.earliest && pick.fireTick <= session.tick + 1;
    const outdated = pick.scene !== session.scene && this.#isOutdated(session, pick);
    return inReach && !outdated ? pick : undefined;
  });

  readonly #shooter = computed((): number => {
    const { bots } = this.#with.battle.scene;
    const { selected } = this.#with.view;
    const first = bots.findIndex(isArmed);
    const usual = first < 0 || bots[selected]?.gun.type !== 'none' ? selected : first;
    return this.picked?.bot ?? usual;
  });

  readonly #fireTick = computed((): number => {
    const { session, seeking } = this.#with.player;
    const next = (session?.tick ?? 0) + 1;
    const followed = seeking ? undefined : this.#followed.value;
    return Math.min(next, this.picked?.fireTick ?? followed ?? next);
  });

  /** Settings changed during a visit. They act from the end on, but show at once in the aim. */
  readonly #tried = computed((): Scene | undefined => {
    if (this.wayBack === undefined) return undefined;
    const scene = sceneAt(this.#with.player.playthrough);
    return scene === this.#visit.value?.scene ? undefined : scene;
  });

  /** Explaining a past shot means playing up to it again, so this does not depend on the tick. */
  readonly #report = computed((): ShotReport | undefined => {
    const { player } = this.#with;
    const report = this.#explain(player.history, this.shooter, this.#fireTick.value);
    // A gun on trial may not have got that far yet, so a missing report is asked for again.
    if (!report) void player.session;
    return report;
  });

  readonly #melee = computed((): MeleeShotReport | undefined => {
    const session = this.#with.player.history;
    const bot = this.shooter;
    const { bots = [] } = session?.scene ?? {};
    if (!session || bots.length < 3 || !bots[bot]?.gun.meleeGun) return undefined;
    return readGun(session, this.#fireTick.value - 1, bot, (gun) => gun.melee());
  });

  readonly #current = computed((): Shot | undefined => {
    const { session } = this.#with.player;
    const bot = this.shooter;
    if (!session || session.scene.bots[bot]?.gun.type === 'script') return undefined;
    const report = this.#report.value;
    return report && shotProgress(session, bot, report);
  });

  constructor(collaborators: Collaborators) {
    this.#with = collaborators;
    effect(() => this.#dropWhatHasEnded());
    this.#followEachInTurn();
  }

  /** Whose gun is explained: that of a picked shot, or the studied bot's, or the first there is. */
  get shooter(): number {
    return this.#shooter.value;
  }

  /** The wave that the reader has picked to follow. */
  get picked(): Wave | undefined {
    return this.#picked.value;
  }

  /** The picked or followed shot, or else the one that would be fired next tick. */
  get current(): Shot | undefined {
    return this.#current.value;
  }

  /** It takes the place of `current` while a melee gun aims. */
  get melee(): MeleeShotReport | undefined {
    return this.#melee.value;
  }

  /** The tick that the reader left to visit a neighbour, until they are there again. */
  get wayBack(): number | undefined {
    const visit = this.#visit.value;
    if (!visit) return undefined;
    const { session, seeking } = this.#with.player;
    if (visit.session !== session) return undefined;
    const { tick } = visit;
    return seeking || (session.tick < tick && tick <= session.latest) ? tick : undefined;
  }

  get pointedVote(): Vote | undefined {
    const pointed = this.#pointed.value;
    return this.current?.report.votes.find(({ record }) => record === pointed);
  }

  /** The vote with the smallest gap, if that is within reach. */
  nearestVote(gapTo: (vote: Vote) => number, reach: number): Vote | undefined {
    const near = this.current?.report.votes.filter((vote) => gapTo(vote) < reach);
    return near?.sort((a, b) => gapTo(a) - gapTo(b))[0];
  }

  point(vote: Vote | undefined): void {
    this.#pointed.value = vote?.record;
  }

  /** Opens "Why this shot?" on the wave that left that bot on that tick. */
  pick(bot: number, fireTick: number): void {
    const { view } = this.#with;
    const open = view.inspector === 'why-shot';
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
    this.#visit.value = undefined;
    this.letGo();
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
    const here = { session, tick: session.tick, scene: sceneAt(player.playthrough) };
    const visit = visiting ? this.#visit.value : { ...here, picked: this.picked };
    const picked = { bot: this.shooter, fireTick: tick + 1 };
    this.#leaving = true;
    await player.seek(tick);
    this.#leaving = false;
    this.#visitedAt = performance.now();
    batch(() => {
      this.#visit.value = visit;
      this.point(undefined);
      this.#follow(picked);
    });
  }

  async goBack(): Promise<void> {
    const visit = this.#visit.value;
    if (visit) await this.#goTo(visit.tick, visit.picked);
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
    const enough: unknown[] = [stage, 'recorded', 'lost', undefined];
    const followed = this.#explain(session, bot, fireTick);
    for (let flown = 0; followed && flown < longestFlight; flown++) {
      if (enough.includes(shotProgress(session, bot, followed).stage)) break;
      session.step();
    }
    await this.#goTo(session.tick, { bot, fireTick });
  }

  #explain(session: BattleView | undefined, bot: number, fireTick: number): ShotReport | undefined {
    if (!session) return undefined;
    const guns = { gunAt: (tick: number) => session.gunAt(tick, bot, this.#tried.value) };
    return readGun(guns, fireTick - 1, bot, (gun) => gun.explain());
  }

  async #goTo(tick: number, picked: Wave | undefined): Promise<void> {
    await this.#with.player.seek(tick);
    this.#follow(picked);
  }

  #follow(picked: Wave | undefined): void {
    const { player, battle, view } = this.#with;
    const scene = player.session?.scene ?? battle.scene;
    this.#pick.value = picked && { ...picked, scene, studied: view.selected };
  }

  /** Whether the bot's gun has been changed since it aimed that shot. A gun on trial aims anew. */
  #isOutdated({ scene }: BattleView, { bot, fireTick }: Wave): boolean {
    const { player, battle } = this.#with;
    const then = battle.open.trial ? scene : sceneAt(player.playthrough, fireTick - 1);
    return !isSame(then.bots[bot]?.gun, scene.bots[bot]?.gun);
  }

  /** Otherwise a pick or a visit would come back when the reader returns to its ticks. */
  #dropWhatHasEnded(): void {
    const { session, seeking } = this.#with.player;
    if (!session || seeking) return;
    if (!this.picked) this.#pick.value = undefined;
    if (this.wayBack === undefined) this.#visit.value = undefined;
  }

  /** Which shot is next depends on which was last, so this moves on with the battle. */
  #followEachInTurn(): void {
    const { player, view } = this.#with;
    let last: { bot: number; tick: number } | undefined;
    effect(() => {
      // Only where a seek lands counts, so that a slow machine follows the same shots.
      if (player.seeking) return;
      const following = view.overlays.has('follow') && !this.picked;
      const session = following ? player.session : undefined;
      const now = session && { bot: this.shooter, tick: session.tick };
      const goesOn = now && last?.bot === now.bot && Math.abs(now.tick - last.tick) <= lingering;
      last = now;
      this.#followed.value = session && untracked(() => this.#nextInTurn(session, Boolean(goesOn)));
    });
  }

  #nextInTurn(session: BattleView, goesOn: boolean): number | undefined {
    const { tick, earliest, frame } = session;
    const bot = this.shooter;
    const suits = (fireTick: number): boolean =>
      fireTick > earliest && fireTick <= tick && !this.#isOutdated(session, { bot, fireTick });
    const flying = (frame.bots[bot]?.gun.waves ?? [])
      .filter(({ real, fireTick }) => real && suits(fireTick))
      .map(({ fireTick }) => fireTick);
    const followed = this.#followed.value;
    // Coming in fresh, the wave furthest along makes the best picture.
    if (!goesOn || followed === undefined || !suits(followed)) return flying[0];
    if (flying.includes(followed)) return followed;
    const brokeAt = this.current?.outcome?.tick ?? -Infinity;
    return tick <= brokeAt + lingering ? followed : flying.at(-1);
  }
}
