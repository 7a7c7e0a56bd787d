// Turns the messages of one game, from a replay or from a server, into a recorded battle.
import { limits } from '../../scene/limits.ts';
import {
  addBot,
  addEvent,
  addShot,
  addTick,
  checkLimits,
  emptyBattle,
  type Pose,
  type RecordedShot,
} from '../battle.ts';
import { addPrinted } from '../bot-output.ts';
import { ArenaEstimate } from './arena-estimate.ts';
import {
  type GameMessage,
  known,
  MessageError,
  type MessageOf,
  type TickEvent,
  tickEvents,
} from './messages.ts';
import { TurnOrder } from './turn-order.ts';

type Tick = MessageOf<'TickEventForObserver'>;
type Results = MessageOf<'GameEndedEventForObserver'>['results'];

interface Participant {
  id: number;
  name?: string | null | undefined;
  teamId?: number | null | undefined;
}

/** Stands for a bot until its first tick. */
const absent: Pose = {
  x: 0,
  y: 0,
  heading: 0,
  speed: 0,
  gunHeading: 0,
  radarHeading: 0,
  gunHeat: 0,
  energy: 0,
  alive: false,
};

const inTeam = (teamId: Participant['teamId']): boolean => typeof teamId === 'number';

function poseOf(state: Tick['botStates'][number]): Pose {
  const { x, y, speed, gunHeat, energy } = state;
  const { direction: heading, gunDirection: gunHeading, radarDirection: radarHeading } = state;
  return { x, y, heading, speed, gunHeading, radarHeading, gunHeat, energy, alive: energy >= 0 };
}

export class GameBuilder {
  readonly battle = emptyBattle({
    source: 'replay',
    rules: 'tank-royale',
    arena: { width: limits.largestArena, height: limits.largestArena },
    bots: [],
  });
  ending: 'finished' | 'aborted' | undefined;
  readonly #order = new TurnOrder();
  readonly #participants: Participant[] = [];
  /** By the bullet's id. */
  readonly #flying = new Map<number, RecordedShot>();
  #estimate: ArenaEstimate | undefined = new ArenaEstimate();
  #poses: Pose[] = [];
  #round = 0;

  /** @throws a MessageError, or an error for the user if the game is past a limit */
  add(message: GameMessage): void {
    switch (message.type) {
      case 'GameStartedEventForObserver':
        this.#start(message);
        break;
      case 'GameAbortedEvent':
        if (this.ending) break;
        this.ending = 'aborted';
        this.battle.warnings.push(
          'The game was aborted. Its scores are those of the rounds that ended.',
        );
        break;
      case 'GameEndedEventForObserver':
        this.ending = 'finished';
        this.#rank(message.results);
        break;
      default:
        this.#play(this.#order.add(message));
    }
  }

  /** For a replay that has been read to its end. */
  finish(): void {
    try {
      if (this.ending) this.#play(this.#order.skipGap());
    } catch (error) {
      if (!(error instanceof MessageError)) throw error;
      // The game's recorder stops at the game's end, even if that overtook the last turns.
      this.battle.warnings.push(`It was read as far as it goes: ${error.message}`);
    }
    if (!this.#estimate) return;
    this.battle.arena = this.#estimate.arena;
    this.battle.warnings.push(
      'It does not give the arena’s size or any teams. The size shown is worked out from where bots and bullets went.',
    );
  }

  #start({ gameSetup, participants }: MessageOf<'GameStartedEventForObserver'>): void {
    const arena = { width: gameSetup.arenaWidth, height: gameSetup.arenaHeight };
    checkLimits(participants.length, arena);
    this.battle.arena = arena;
    this.#estimate = undefined;
    for (const participant of participants.toSorted((a, b) => a.id - b.id)) {
      this.#enter(participant, absent);
    }
  }

  #enter(participant: Participant, pose: Pose): void {
    const { id, name, teamId } = participant;
    const earlier = this.#participants;
    if (earlier.some((it) => it.id === id)) return;
    checkLimits(earlier.length + 1, this.battle.arena);
    const copies = earlier.filter((it) => name && it.name === name).length;
    const shown = `${name?.slice(0, limits.nameLength - 5) || `Bot ${id}`}${copies > 0 ? ` (${copies + 1})` : ''}`;
    const mate = earlier.findIndex((it) => inTeam(teamId) && it.teamId === teamId);
    addBot(this.battle, { name: shown, team: mate < 0 ? earlier.length : mate }, pose);
    earlier.push(participant);
    this.#poses.push(pose);
  }

  #indexOf(id: number): number {
    return this.#participants.findIndex((it) => it.id === id);
  }

  #play(messages: Iterable<Tick | MessageOf<'RoundEndedEventForObserver'>>): void {
    for (const message of messages) {
      if (message.type === 'TickEventForObserver') this.#addTick(message);
      else this.#endRound(message.results);
    }
  }

  #addTick(tick: Tick): void {
    const { battle } = this;
    const { roundNumber, turnNumber, botStates, bulletStates } = tick;
    // All is checked first, so that a refusal leaves the battle whole.
    const events = tick.events.flatMap((event) => known(tickEvents, event) ?? []);
    this.#checkPositions(tick);
    for (const state of botStates.toSorted((a, b) => a.id - b.id)) {
      this.#enter(state, { ...poseOf(state), alive: false });
      this.#estimate?.addBot(state);
    }
    for (const bullet of bulletStates) this.#estimate?.addFlyingBullet(bullet);
    if (battle.ticks === 0 && (roundNumber > 1 || turnNumber > 1)) {
      battle.warnings.push(
        `The recording began late, on turn ${turnNumber} of round ${roundNumber}. Scores cover the whole game, and the other figures only what was recorded.`,
      );
    }

    const before = roundNumber === this.#round ? this.#poses : undefined;
    this.#round = roundNumber;
    this.#poses = this.#participants.map(({ id }, bot) => {
      const state = botStates.find((it) => it.id === id);
      return state ? poseOf(state) : { ...(this.#poses[bot] ?? absent), alive: false };
    });
    addTick(battle, { round: roundNumber - 1, roundTick: turnNumber }, this.#poses);
    for (const { id, stdOut, stdErr } of botStates) {
      addPrinted(battle, this.#indexOf(id), stdOut);
      addPrinted(battle, this.#indexOf(id), stdErr, true);
    }
    if (!before) this.#flying.clear();
    for (const [id, shot] of this.#flying) {
      if (shot.outcome === 'open') shot.endTick = battle.ticks;
      else this.#flying.delete(id);
    }
    // A shot leaves from where its owner stood a tick ago, and may hit at once.
    for (const event of before ? events : []) this.#fire(event);
    for (const event of events) this.#apply(event);
    for (const [bot, { alive }] of this.#poses.entries()) {
      if (before?.[bot]?.alive && !alive) addEvent(battle, 'death', bot);
    }
  }

  #checkPositions({ botStates }: Tick): void {
    const { width, height } = this.battle.arena;
    if (botStates.length === 0 && this.#participants.length === 0) {
      throw new MessageError('the first turn has no bots.');
    }
    const stray = botStates.find(({ x, y }) => x < 0 || y < 0 || x > width || y > height);
    if (stray)
      throw new MessageError(`bot ${stray.id} is outside the arena of ${width} × ${height}.`);
  }

  #fire(event: TickEvent): void {
    if (event.type !== 'BulletFiredEvent') return;
    const { bulletId, ownerId, power, direction: heading } = event.bullet;
    const [owner, fireTick] = [this.#indexOf(ownerId), this.battle.ticks - 2];
    if (owner >= 0)
      this.#flying.set(bulletId, addShot(this.battle, { owner, fireTick, power, heading }));
  }

  #apply(event: TickEvent): void {
    const victim = 'victimId' in event ? this.#indexOf(event.victimId) : -1;
    if (event.type === 'BulletHitBotEvent') {
      this.#land(event.bullet, 'hit', victim);
    } else if (event.type === 'BulletHitBulletEvent') {
      this.#land(event.bullet, 'bullet');
      this.#land(event.hitBullet, 'bullet');
    } else if (event.type === 'BulletHitWallEvent') {
      this.#land(event.bullet, 'miss');
      this.#estimate?.addBulletPastWall(event.bullet);
    } else if (event.type === 'BotHitWallEvent' && victim >= 0) {
      addEvent(this.battle, 'wall', victim);
    } else if (event.type === 'BotHitBotEvent' && event.rammed) {
      const rammer = this.#indexOf(event.botId);
      if (rammer >= 0) addEvent(this.battle, 'ram', rammer, victim);
    }
  }

  /** One bullet can meet several things in a tick. A hit on an enemy counts above the rest. */
  #land({ bulletId }: { bulletId: number }, outcome: RecordedShot['outcome'], victim = -1): void {
    const { bots, ticks } = this.battle;
    const shot = this.#flying.get(bulletId);
    if (!shot) return;
    const onEnemy = victim >= 0 && bots[victim]?.team !== bots[shot.owner]?.team;
    if (shot.victim < 0 || onEnemy) Object.assign(shot, { outcome, victim, endTick: ticks - 1 });
  }

  #endRound(results: Results): void {
    const living = this.battle.bots.filter((_, bot) => this.#poses[bot]?.alive);
    const won = new Set(living.map(({ team }) => team)).size === 1;
    addEvent(this.battle, 'round', won ? this.#poses.findIndex(({ alive }) => alive) : -1);
    this.#rank(results);
  }

  /** The game scores a team as one, so each member shows its team's figures. */
  #rank(results: Results): void {
    const rows = this.#participants.map(({ id, teamId }) =>
      results.find(
        (row) => row.id === (teamId ?? id) && (row.isTeam ?? inTeam(teamId)) === inTeam(teamId),
      ),
    );
    this.battle.standings.push({
      tick: this.battle.ticks - 1,
      scores: rows.map((row) => row?.totalScore ?? 0),
      wins: rows.map((row) => row?.firstPlaces ?? 0),
    });
  }
}
