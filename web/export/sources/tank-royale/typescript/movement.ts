// Chooses where to go. Navigator gets there, and keeps off the walls.
import type { Bot, ScannedBotEvent } from '@robocode.dev/tank-royale-bot-api';
import { COUNTERCLOCKWISE, clamp, Navigator, RADIANS_PER_DEGREE } from './navigator.js';
import { Settings } from './settings.js';

const BACK_OFF_TURNS = 10;
const COMMITMENT_TURNS = 30; // Long enough to leave a corner, where both ways look cut off.

const between = (low: number, high: number): number => low + (high - low) * Math.random();

export class Movement {
  private readonly bot: Bot;
  private readonly navigator: Navigator;
  private hasDestination = false;
  private side = COUNTERCLOCKWISE;
  private keepSideUntil = COMMITMENT_TURNS;
  private backOffUntil = 0;
  private backOffDirection = 0;

  constructor(bot: Bot) {
    this.bot = bot;
    this.navigator = new Navigator(bot);
  }

  move(enemy: ScannedBotEvent | undefined): void {
    if (enemy) this.navigator.setEnemy(enemy.x, enemy.y);
    if (Settings.MOVEMENT === 'still') return;
    if (this.bot.getTurnNumber() < this.backOffUntil) {
      this.navigator.drive(this.backOffDirection, Settings.MAX_SPEED);
    } else if (Settings.MOVEMENT === 'goto') {
      this.navigator.followRoute();
    } else if (Settings.MOVEMENT === 'orbit' && enemy) {
      this.orbit(enemy.x, enemy.y);
    } else {
      this.roam();
    }
  }

  /** Two bots that push on would stay locked for good. */
  backAwayFrom(x: number, y: number): void {
    if (this.bot.getTurnNumber() < this.backOffUntil) return;
    this.backOffUntil = this.bot.getTurnNumber() + BACK_OFF_TURNS;
    this.backOffDirection = this.bot.directionTo(x, y) + between(120, 240);
    this.hasDestination = false;
  }

  private roam(): void {
    if (!this.hasDestination || this.navigator.hasArrived()) {
      // Drawing until a point is safe comes to drawing in the safe rectangle.
      const gap = Settings.AVOIDANCE === 'reroll' ? Settings.MARGIN : 0;
      const x = between(gap, this.bot.getArenaWidth() - gap);
      this.navigator.setDestination(x, between(gap, this.bot.getArenaHeight() - gap));
      this.hasDestination = true;
    }
    this.navigator.goToDestination();
  }

  private orbit(x: number, y: number): void {
    const { bot, navigator } = this;
    if (Math.random() < Settings.REVERSAL_CHANCE) this.side = -this.side;
    // Along the circle, leaning out when too near and in when too far.
    const tooFar = bot.distanceTo(x, y) / Settings.DISTANCE - 1;
    const lean = clamp((2 * tooFar) / RADIANS_PER_DEGREE, -50, 50);
    const desired = bot.directionTo(x, y) - this.side * (90 - lean);
    const direction = navigator.smoothAsSet(desired, this.side);
    navigator.drive(direction, Settings.MAX_SPEED);

    const turned = this.side * bot.normalizeRelativeAngle(direction - desired);
    const cutOff = bot.getSpeed() === 0 || turned < -50 || turned > 90 - lean;
    if (cutOff && bot.getTurnNumber() >= this.keepSideUntil) {
      this.side = -this.side;
      this.keepSideUntil = bot.getTurnNumber() + COMMITMENT_TURNS;
    }
  }
}
