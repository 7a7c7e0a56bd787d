// As much of Tank Royale's bot API as navigator.ts uses, so that it is type-checked here.
declare module '@robocode.dev/tank-royale-bot-api' {
  export const Constants: { MAX_SPEED: number; MAX_TURN_RATE: number; DECELERATION: number };

  export class Bot {
    getArenaWidth(): number;
    getArenaHeight(): number;
    getX(): number;
    getY(): number;
    getDirection(): number;
    getSpeed(): number;
    setTargetSpeed(targetSpeed: number): void;
    setTurnRate(turnRate: number): void;
    calcBearing(direction: number): number;
    directionTo(x: number, y: number): number;
    distanceTo(x: number, y: number): number;
    normalizeAbsoluteAngle(angle: number): number;
    normalizeRelativeAngle(angle: number): number;
  }
}
