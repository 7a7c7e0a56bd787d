// Made with Tanklab. Angles are degrees: 0 is east, and a left turn is positive.
import {
  Bot,
  HitBotEvent,
  ScannedBotEvent,
  type TickEvent,
} from '@robocode.dev/tank-royale-bot-api';
import { Gun } from './gun.js';
import { Movement } from './movement.js';
import { RADIANS_PER_DEGREE } from './navigator.js';

const HALF_BOT = 18;
const FASTEST_RADAR_TURN = 45;

/** Lets a turn that you ordered yourself, such as turnGunLeft(360), go first. */
class OwnTurn {
  private underWay = false;

  /** It waits for one tick more, without which your call might never return. */
  isOver(remaining: number): boolean {
    const was = this.underWay;
    this.underWay = remaining !== 0 && Number.isFinite(remaining);
    return !this.underWay && !was;
  }
}

class MyRobot extends Bot {
  private readonly gunTurn = new OwnTurn();
  private readonly radarTurn = new OwnTurn();
  private round = 0;
  private movement!: Movement;
  private gun!: Gun;

  override onGameStarted(): void {
    this.round = 0;
  }

  override run(): void {
    // Your own code goes here. The bot drives on, whatever this waits for.
  }

  override onTick(tick: TickEvent): void {
    if (tick.roundNumber !== this.round) this.startRound(tick.roundNumber);
    for (const event of tick.events) {
      if (event instanceof HitBotEvent) this.movement.backAwayFrom(event.x, event.y);
    }
    const [enemy] = tick.events
      .filter((event) => event instanceof ScannedBotEvent)
      .filter((scan) => !this.isTeammate(scan.scannedBotId))
      .sort((a, b) => this.distanceTo(a.x, a.y) - this.distanceTo(b.x, b.y));
    this.movement.move(enemy);
    if (this.gunTurn.isOver(this.getGunTurnRemaining())) this.gun.aimAndFire(enemy);
    if (this.radarTurn.isOver(this.getRadarTurnRemaining())) this.lockRadar(enemy);
  }

  private startRound(number: number): void {
    this.round = number;
    this.setAdjustGunForBodyTurn(true);
    this.setAdjustRadarForBodyTurn(true);
    this.setAdjustRadarForGunTurn(true);
    this.movement = new Movement(this);
    this.gun = new Gun(this);
  }

  private lockRadar(enemy: ScannedBotEvent | undefined): void {
    if (!enemy) {
      this.setRadarTurnRate(FASTEST_RADAR_TURN);
      return;
    }
    // Passing the enemy by more than it can move keeps it in the beam.
    const turn = this.radarBearingTo(enemy.x, enemy.y);
    const beyond = Math.atan2(HALF_BOT, this.distanceTo(enemy.x, enemy.y)) / RADIANS_PER_DEGREE;
    this.setRadarTurnRate(turn < 0 ? turn - beyond : turn + beyond);
  }
}

new MyRobot().start();
