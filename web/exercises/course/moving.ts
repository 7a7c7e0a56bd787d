// The exercises of three chapters, which build the Driver and the radar.
import { at, centre, practice, type Step, starts } from './step.ts';

export const moving: Step[] = [
  {
    id: 'go-to',
    title: 'GoTo',
    minutes: 15,
    goal: 'From any start, drive to (400, 300) and stop there within 100 ticks.',
    text: 'This is the robot that you will build on for the rest of the course. `MyRobot` is ready. Write the two empty methods in `Driver.java`.',
    hints: [
      'In `goTo`, work out `dx = x - robot.getX()` and `dy` in the same way. The distance is `Math.hypot(dx, dy)`.',
      'The bearing is `Math.atan2(dx, dy)`. In this game `dx` comes first.',
      'In `drive`, the turn is `Utils.normalRelativeAngle(angle - robot.getHeadingRadians())`. Give it to `robot.setTurnRightRadians`, and give the distance to `robot.setAhead`.',
    ],
    scene: practice(),
    battles: starts(
      [150, 150, 0],
      [700, 200, 340],
      [620, 450, 160],
      [200, 480, 80],
      [420, 80, 300],
    ),
    ticks: 100,
    goals: [{ type: 'reach', points: [centre], radius: 15, stop: true }],
  },
  {
    id: 'back-up',
    title: 'GoTo that backs up',
    minutes: 10,
    follows: 'go-to',
    goal: 'Stop on (400, 300) within 54 ticks, even when it is behind you.',
    text: 'There is no time to turn round. Change `drive`, so that the tank backs up when that takes less turning.',
    hints: [
      'Backing up is better when the turn is more than 90° either way. In radians, that is `Math.abs(turn) > Math.PI / 2`.',
      'To point the tail at the angle, add `Math.PI` to the turn, and wrap it again.',
      '`setAhead` with a negative distance drives backwards.',
    ],
    scene: practice(),
    battles: starts(
      [140, 300, 270],
      [660, 300, 110],
      [400, 560, 340],
      [190, 150, 55],
      [610, 450, 60],
    ),
    ticks: 54,
    goals: [{ type: 'reach', points: [centre], radius: 15, stop: true }],
  },
];

export const walls: Step[] = [
  {
    id: 'wall-smoothing',
    title: 'Wall smoothing',
    minutes: 25,
    follows: 'back-up',
    goal: 'Run along the walls for 600 ticks, fast and close, and never touch one.',
    text: 'On average, your speed must be 7.5 or more, and the nearest wall at most 100 away.\n\nWrite `double smooth(double x, double y, double angle, int side)` in `Driver.java`. A side of 1 turns the angle clockwise, and -1 the other way. `run()` uses it to go straight on. If you bring your own code, put this in yours:\n\n```\ndouble angle = getHeadingRadians();\nwhile (true) {\n    angle = driver.smooth(getX(), getY(), angle, 1);\n    driver.drive(angle, 100);\n    execute();\n}\n```',
    hints: [
      'The tip of the probe is at `x + lookahead * Math.sin(angle)` and `y + lookahead * Math.cos(angle)`.',
      'A point is safe if it is at least a margin from all four walls. Ask `robot.getBattleFieldWidth()` and `robot.getBattleFieldHeight()`.',
      'While the tip is not safe, add `side * Math.toRadians(5)` to the angle. Give up after a full circle, so that the loop always ends.',
      'The lookahead must be longer than the turning radius, which is 115. Try 140, with a margin of 30.',
    ],
    scene: practice(),
    battles: starts([400, 200, 0], [250, 300, 90], [380, 380, 175], [600, 290, 272]),
    ticks: 600,
    goals: [
      {
        type: 'avoid',
        what: 'walls',
        advice:
          'The probe must be as long as the turning radius, and the margin must leave room for error.',
      },
      { type: 'keep', what: 'speed', atLeast: 7.5, advice: 'Turn in a curve, without braking.' },
      {
        type: 'keep',
        what: 'wall-distance',
        atMost: 100,
        advice: 'A wide margin or a very long probe keeps it in the middle.',
      },
    ],
  },
];

export const seeing: Step[] = [
  {
    id: 'radar-lock',
    title: 'A radar lock',
    minutes: 15,
    follows: 'wall-smoothing',
    goal: 'Find the enemy within 20 ticks, and then never lose it for more than one tick.',
    text: 'Work in `MyRobot.java`. The tank can keep driving its laps.',
    hints: [
      'In the loop of `run()`, start a search with `setTurnRadarRight(360)`, but only if `getRadarTurnRemaining()` is 0.',
      'In `onScannedRobot`, the bearing is `getHeadingRadians() + e.getBearingRadians()`. Subtract `getRadarHeadingRadians()`, and wrap the result.',
      'Turn a little too far: `setTurnRadarRightRadians(turn + Math.copySign(0.2, turn))`.',
      'Call `setAdjustGunForRobotTurn(true)` and `setAdjustRadarForGunTurn(true)` once, before the loop.',
    ],
    scene: practice({ name: 'Runner', movement: { type: 'random' }, walls: { margin: 150 } }),
    battles: [
      { seed: 1, bots: [at(150, 300, 0), at(550, 300, 0)] },
      { seed: 2, bots: [at(650, 250, 180), at(300, 350, 90)] },
      { seed: 3, bots: [at(400, 450, 90), at(400, 200, 270)] },
    ],
    ticks: 500,
    goals: [{ type: 'see', within: 1 }],
  },
];
