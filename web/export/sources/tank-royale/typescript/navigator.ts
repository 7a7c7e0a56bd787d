// Steering for Tank Royale. Angles are degrees: 0 is east, and a left turn is positive.
// Make a Navigator at the start of each round, and give it one order on every turn:
//
//     override onTick(tick: TickEvent) {
//       if (tick.turnNumber === 1) this.navigator = new Navigator(this);
//       this.navigator.followRoute();
//     }
//
// For a point of your own, call setDestination(x, y) once, and goToDestination() on every turn.
// onTick comes even while run() waits in a call such as turnGunLeft(360).

import type { Bot } from '@robocode.dev/tank-royale-bot-api';
import { Settings } from './settings.js';

export type Point = [x: number, y: number];

export const COUNTERCLOCKWISE = 1;
export const CLOCKWISE = -1;
export const RADIANS_PER_DEGREE = Math.PI / 180;
const TOP_SPEED = 8;
const TOP_TURN_RATE = 10;
const TURN_LOST_PER_SPEED = 0.75;
const FLOW_REACH = 60;
const STOP_REACH = 1;
const ROUNDING = 1e-9;
const WALL_GAP = 18.01; // Half a bot, and a hair.
const PATIENCE = 60; // Ticks.
const NOTCHES = 8;
const DEGREES_WORTH_A_SPEED = 4;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function project([x, y]: Point, direction: number, units: number): Point {
  const angle = direction * RADIANS_PER_DEGREE;
  return [x + units * Math.cos(angle), y + units * Math.sin(angle)];
}

function grantedTurn(turn: number, speed: number): number {
  const limit = TOP_TURN_RATE - TURN_LOST_PER_SPEED * Math.abs(speed);
  return clamp(turn, -limit, limit);
}

/** The highest speed from which braking by 2 a tick ends exactly this far ahead. */
function arrivalSpeed(distance: number): number {
  const ticks = Math.ceil((Math.sqrt(4 * distance + 1) - 1) / 2);
  return distance / ticks + ticks - 1;
}

export class Navigator {
  private readonly bot: Bot;
  private readonly flows = Settings.ARRIVAL === 'flow';
  private chosen: Point = [0, 0];
  private destination: Point = [0, 0];
  private enemy?: Point;
  private reach = 0;
  private waypoint = 0;
  private ticksOnLeg = 0;
  private lastPlace: Point = [0, 0];
  private pinned = false;

  constructor(bot: Bot) {
    this.bot = bot;
    this.takeWaypoint(0);
  }

  followRoute(): void {
    const count = Settings.WAYPOINTS.length;
    if (count === 0) {
      this.drive(this.bot.getDirection(), 0);
      return;
    }
    for (let taken = 0; taken < count && this.hasArrived(); taken++) {
      if (this.flows || this.waypoint < count - 1) this.takeWaypoint((this.waypoint + 1) % count);
    }
    this.goToDestination();
  }

  setDestination(x: number, y: number): void {
    this.chosen = this.avoidWalls([x, y]);
    this.destination = this.chosen;
    this.ticksOnLeg = 0;
    this.lastPlace = this.position();
    this.pinned = false;
    // A short leg is still driven for half its length.
    this.reach = clamp(this.remaining() / 2, TOP_SPEED, FLOW_REACH);
  }

  hasArrived(): boolean {
    this.settleForSafePoint();
    if (this.flows) return this.remaining() <= this.reach;
    return this.remaining() <= STOP_REACH && Math.abs(this.bot.getSpeed()) <= 2;
  }

  goToDestination(): void {
    this.settleForSafePoint();
    const distance = this.remaining();
    if (distance <= STOP_REACH) {
      this.drive(this.bot.getDirection(), 0);
      return;
    }
    if (this.mustFreeItself()) {
      this.drive(this.bot.directionTo(...this.centre()), Settings.MAX_SPEED);
      return;
    }
    const direction = this.bot.directionTo(...this.destination);
    let speed = Math.min(Settings.MAX_SPEED, this.corneringSpeed(distance, direction));
    if (!this.flows) speed = Math.min(speed, arrivalSpeed(distance));
    // The probe would overshoot a near destination, and the bot would never arrive.
    const nearlyThere = distance < Settings.LOOKAHEAD && this.isSafe(this.destination);
    this.drive(nearlyThere ? direction : this.smoothAsSet(direction), speed);
  }

  /** Turns to a direction or, if that is more than 90 degrees away, backs along it. */
  drive(direction: number, speed: number): void {
    const backs = Settings.REVERSE && Math.abs(this.bot.calcBearing(direction)) > 90;
    const turn = this.bot.calcBearing(backs ? direction + 180 : direction);
    const target = backs ? -speed : speed;
    if (Settings.GUARD && !this.staysInside(this.nextSpeed(target))) this.guard(target, turn);
    else this.order(target, turn);
  }

  /** The directions 'orbit' and 'away-from-enemy' need this after each scan. */
  setEnemy(x: number, y: number): void {
    this.enemy = [x, y];
  }

  /** Smooths to the side that the settings ask for. An orbit gives the way that it goes. */
  smoothAsSet(desired: number, orbitSide?: number): number {
    if (Settings.SMOOTHING === 'none') return desired;
    if (Settings.DIRECTION === 'counterclockwise') return this.smooth(desired, COUNTERCLOCKWISE);
    if (Settings.DIRECTION === 'clockwise') return this.smooth(desired, CLOCKWISE);
    if (Settings.DIRECTION === 'nearest' || !this.enemy) {
      return this.smooth(desired, COUNTERCLOCKWISE, CLOCKWISE);
    }
    const toEnemy = this.bot.directionTo(...this.enemy);
    if (Settings.DIRECTION === 'orbit') {
      return this.smooth(desired, orbitSide ?? this.wayRound(toEnemy, desired));
    }
    const offEnemy = (direction: number): number =>
      Math.abs(this.bot.normalizeRelativeAngle(direction - toEnemy));
    const left = this.smooth(desired, COUNTERCLOCKWISE);
    const right = this.smooth(desired, CLOCKWISE);
    return offEnemy(right) > offEnemy(left) ? right : left;
  }

  /** Wall smoothing: the least turn, to one of these sides, that keeps the probe safe. */
  smooth(desired: number, ...sides: number[]): number {
    if (this.isLegal(desired)) return desired;
    if (Settings.SMOOTHING === 'stepwise') return this.smoothStepwise(desired, sides);
    return this.smoothExactly(desired, sides);
  }

  private smoothStepwise(desired: number, sides: number[]): number {
    for (let steps = 1; steps * Settings.STEP < 360; steps++) {
      for (const side of sides) {
        const direction = desired + side * steps * Settings.STEP;
        if (this.isLegal(direction)) return direction;
      }
    }
    return desired; // No direction is legal.
  }

  private smoothExactly(desired: number, sides: number[]): number {
    const [x, y] = this.position();
    const toWall = [this.bot.getArenaWidth() - x, this.bot.getArenaHeight() - y, x, y];
    // If no direction is legal, make for the nearest safe point.
    let best = this.isSafe([x, y]) ? desired : this.bot.directionTo(...this.nearestSafe([x, y]));
    let leastTurn = 360;
    for (const side of sides) {
      for (const [quarterTurns, distance] of toWall.entries()) {
        const cosine = (distance - Settings.MARGIN) / Settings.LOOKAHEAD;
        if (Math.abs(cosine) > 1) continue;
        // In this direction, the probe ends just on that wall's margin.
        const direction = 90 * quarterTurns + (side * Math.acos(cosine)) / RADIANS_PER_DEGREE;
        const turn = this.bot.normalizeAbsoluteAngle(side * (direction - desired));
        if (turn < leastTurn - ROUNDING && this.isLegal(direction)) {
          best = direction;
          leastTurn = turn;
        }
      }
    }
    return best;
  }

  private isLegal(direction: number): boolean {
    const tip = project(this.position(), direction, Settings.LOOKAHEAD);
    return this.toNearestWall(tip) >= Settings.MARGIN - ROUNDING;
  }

  /** With the enemy on the left, a left turn keeps the bot going round it. */
  private wayRound(toEnemy: number, desired: number): number {
    const speed = this.bot.getSpeed();
    const travel = speed === 0 ? desired : this.bot.getDirection() + (speed < 0 ? 180 : 0);
    return this.bot.normalizeRelativeAngle(toEnemy - travel) < 0 ? CLOCKWISE : COUNTERCLOCKWISE;
  }

  /** Gives the order nearest to this one that touches no wall. A bot can always stop dead. */
  private guard(speed: number, turn: number): void {
    const wishedSpeed = this.nextSpeed(speed);
    const wishedTurn = grantedTurn(turn, wishedSpeed);
    const fastestTurn = grantedTurn(TOP_TURN_RATE, this.bot.getSpeed());
    let leastChange = Number.POSITIVE_INFINITY;
    for (let slower = 0; slower <= NOTCHES; slower++) {
      const target = wishedSpeed * (1 - slower / NOTCHES);
      const next = this.nextSpeed(target);
      if (!this.staysInside(next)) continue;
      // First the wanted turn, then each from hard right to hard left.
      for (let notch = -1; notch <= NOTCHES; notch++) {
        const other = notch < 0 ? turn : fastestTurn * ((2 * notch) / NOTCHES - 1);
        const swerve = Math.abs(grantedTurn(other, next) - wishedTurn);
        const change = Math.abs(next - wishedSpeed) + swerve / DEGREES_WORTH_A_SPEED;
        if (change < leastChange - ROUNDING) {
          leastChange = change;
          this.order(target, other);
        }
      }
    }
  }

  /** A bot moves before it turns. One that is against a wall already may follow it. */
  private staysInside(nextSpeed: number): boolean {
    const next = project(this.position(), this.bot.getDirection(), nextSpeed);
    return this.toNearestWall(next) >= Math.min(WALL_GAP, this.toNearestWall(this.position()));
  }

  private nextSpeed(target: number): number {
    const speed = this.bot.getSpeed();
    if (speed === 0 || target === 0) return clamp(target, -1, 1);
    const sign = Math.sign(speed);
    if (target * sign < 0) return speed / 2 - sign;
    const gain = clamp(Math.abs(target) - Math.abs(speed), -2, 1);
    return sign * Math.min(TOP_SPEED, Math.abs(speed) + gain);
  }

  private order(speed: number, turn: number): void {
    this.bot.setTargetSpeed(speed);
    this.bot.setTurnRate(turn);
  }

  /** Walls and smoothing can pin a bot. One that has got nowhere makes for the open floor. */
  private mustFreeItself(): boolean {
    if (++this.ticksOnLeg % PATIENCE === 0) {
      this.pinned = this.bot.distanceTo(...this.lastPlace) < 4 * Settings.MAX_SPEED;
      this.lastPlace = this.position();
    }
    return this.pinned && this.ticksOnLeg % PATIENCE < PATIENCE / 2;
  }

  private centre(): Point {
    return [this.bot.getArenaWidth() / 2, this.bot.getArenaHeight() / 2];
  }

  private takeWaypoint(index: number): void {
    const point = Settings.WAYPOINTS[index];
    if (point) this.setDestination(...point);
    this.waypoint = index;
  }

  private avoidWalls([x, y]: Point): Point {
    if (Settings.AVOIDANCE === 'none' || this.isSafe([x, y])) return [x, y];
    const [safeX, safeY] = this.nearestSafe([x, y]);
    if (Settings.AVOIDANCE !== 'project') return [safeX, safeY];
    // Pull the point back along the line from the bot, or from the centre if the bot is unsafe.
    const [fromX, fromY] = this.isSafe(this.position()) ? this.position() : this.centre();
    const shareX = x === fromX ? 1 : (safeX - fromX) / (x - fromX);
    const shareY = y === fromY ? 1 : (safeY - fromY) / (y - fromY);
    const share = Math.min(shareX, shareY);
    return this.nearestSafe([fromX + (x - fromX) * share, fromY + (y - fromY) * share]);
  }

  /** Smoothing never lets the bot reach an unsafe point, so the nearest safe one stands in. */
  private settleForSafePoint(): void {
    this.destination = this.chosen;
    if (Settings.SMOOTHING === 'none' || this.isSafe(this.chosen)) return;
    const nearestSafe = this.nearestSafe(this.chosen);
    const near = Math.max(Settings.LOOKAHEAD, FLOW_REACH);
    if (this.bot.distanceTo(...nearestSafe) <= near) {
      this.destination = nearestSafe;
      this.reach = near;
    }
  }

  /** Any faster, and the bot would go round its destination for ever. */
  private corneringSpeed(distance: number, direction: number): number {
    const bearing = this.bot.calcBearing(direction) * RADIANS_PER_DEGREE;
    const sideways = distance * Math.abs(Math.sin(bearing));
    const slack = this.flows ? 0.9 * this.reach : 0;
    if (sideways <= slack) return TOP_SPEED;
    const curvature = (2 * (sideways - slack)) / (distance ** 2 - slack ** 2);
    return TOP_TURN_RATE / (curvature / RADIANS_PER_DEGREE + TURN_LOST_PER_SPEED);
  }

  private position(): Point {
    return [this.bot.getX(), this.bot.getY()];
  }

  private remaining(): number {
    return this.bot.distanceTo(...this.destination);
  }

  private toNearestWall([x, y]: Point): number {
    return Math.min(x, this.bot.getArenaWidth() - x, y, this.bot.getArenaHeight() - y);
  }

  private isSafe(point: Point): boolean {
    return this.nearestSafe(point).every((coordinate, axis) => coordinate === point[axis]);
  }

  private nearestSafe([x, y]: Point): Point {
    return [
      clamp(x, Settings.MARGIN, this.bot.getArenaWidth() - Settings.MARGIN),
      clamp(y, Settings.MARGIN, this.bot.getArenaHeight() - Settings.MARGIN),
    ];
  }
}
