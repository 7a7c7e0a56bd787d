import { at, centre, duel, practice, type Step, sample, seeds, starts } from './step.ts';

const duck = sample('SittingDuck');
const once = (...start: Parameters<typeof at>) => starts(start);

/** Code that stands beside a figure. It has no goal. */
export const examples: Step[] = [
  {
    id: 'example-moves',
    title: 'Four orders',
    scene: practice(),
    battles: once(250, 200, 0),
    ticks: 130,
  },
  {
    id: 'example-loop',
    title: 'A loop',
    scene: practice(),
    battles: once(280, 150, 0),
    ticks: 500,
  },
  {
    id: 'example-fire',
    title: 'Firing',
    scene: duel({ ...duck, ...at(200, 300, 0) }),
    battles: once(600, 300, 0),
    rounds: 1,
  },
  {
    id: 'example-scan',
    title: 'Scanning',
    scene: duel({ ...duck, ...at(550, 230, 0) }),
    battles: once(300, 370, 0),
    rounds: 1,
  },
  {
    id: 'example-blocking',
    title: 'One thing at a time',
    scene: practice(),
    battles: once(350, 250, 0),
    ticks: 400,
  },
  {
    id: 'example-advanced',
    title: 'All at once',
    scene: practice(),
    battles: once(313, 369, 0),
    ticks: 400,
  },
];

export const firstRobot: Step[] = [
  {
    id: 'drive-ahead',
    title: 'Drive to the ring',
    minutes: 2,
    goal: 'Drive to the ring, which is 250 units ahead, and stop in it.',
    text: 'Write one order inside `run()`.',
    hints: [
      'The order `ahead(100);` drives 100 units. Put it between the { and } of `run()`.',
      'Write `ahead(250);` in place of the line that starts with //. Do not forget the semicolon.',
    ],
    scene: practice(),
    battles: starts([150, 300, 90], [400, 50, 0], [650, 300, 270]),
    ticks: 150,
    goals: [{ type: 'reach', points: [centre], radius: 20, stop: true }],
  },
  {
    id: 'fix-the-errors',
    title: 'Fix three errors',
    minutes: 5,
    goal: 'Fix the code, so that the tank drives round the corner and stops in the ring.',
    text: 'The numbers are right, but each order has one mistake in its Java.',
    hints: [
      'Each error names its line. Fix the first one, and then look again.',
      'Every order ends with a semicolon, and capital letters matter.',
      'In the first order, the number needs no quotes. The second is `turnRight`, with a capital R.',
    ],
    scene: practice(),
    battles: starts([250, 100, 0], [200, 450, 90], [550, 500, 180]),
    ticks: 200,
    goals: [{ type: 'reach', points: [centre], radius: 20, stop: true }],
  },
  {
    id: 'drive-a-square',
    title: 'Drive a square',
    minutes: 5,
    follows: 'fix-the-errors',
    goal: 'Keep driving round the square, so that you pass its four corners in order.',
    text: 'Each side is 200 units long. The tank does not always start at the same corner, so it may need more than one lap.',
    hints: [
      'One side of a square is a drive and a turn. The other sides are the same again.',
      'Put `ahead(200);` and `turnRight(90);` inside `while (true) { … }`.',
    ],
    scene: practice(),
    battles: starts([300, 200, 0], [500, 400, 180], [500, 200, 270]),
    ticks: 600,
    goals: [
      {
        type: 'reach',
        points: [
          { x: 300, y: 400 },
          { x: 500, y: 400 },
          { x: 500, y: 200 },
          { x: 300, y: 200 },
        ],
        radius: 20,
      },
    ],
  },
  {
    id: 'first-shots',
    title: 'First shots',
    minutes: 5,
    goal: 'Hit SittingDuck five times.',
    text: 'It is always straight to your right, but not always equally far away.',
    hints: [
      'Turn the gun before you fire. A quarter of a circle is 90 degrees.',
      'Five `fire` orders in a row do not make five shots, since the gun must cool after each. Use a loop.',
      'Put `turnGunRight(90);` before the loop, and `fire(1);` inside it.',
    ],
    scene: practice(duck),
    battles: [
      { bots: [at(200, 300, 0), at(600, 300, 0)] },
      { bots: [at(400, 500, 90), at(400, 200, 45)] },
      { bots: [at(700, 150, 180), at(150, 150, 0)] },
    ],
    ticks: 400,
    goals: [{ type: 'hit', atLeast: 5 }],
  },
  {
    id: 'beat-sitting-duck',
    title: 'Beat SittingDuck',
    minutes: 10,
    follows: 'first-shots',
    goal: 'Find SittingDuck wherever it starts, and shoot it down in two rounds of three.',
    text: 'This is a real battle: both tanks start in a new place in every round.',
    hints: [
      'The radar sees only what it sweeps over, and it turns with the gun. So keep the gun turning in `run()`.',
      'The game calls `onScannedRobot` when the radar sees the duck. Fire there.',
      'It is quicker to stop and keep firing. Put the three lines that turn the gun into `onScannedRobot`, and then call `fire(3)`. Remember their import.',
    ],
    scene: duel(duck),
    battles: seeds(1, 2, 3),
    rounds: 3,
    ticks: 30_000,
    goals: [
      { type: 'win', atLeast: 2 },
      { type: 'hit', atLeast: 4, advice: 'Find the duck with the radar, and keep firing at it.' },
    ],
  },
  {
    id: 'all-at-once',
    title: 'Fire on the move',
    minutes: 10,
    follows: 'beat-sitting-duck',
    goal: 'Hit SittingDuck three times in 600 ticks, while you keep an average speed of 7 or more.',
    text: 'The top speed is 8, so there is no time to stop. Make your robot an `AdvancedRobot`.',
    hints: [
      'Write `extends AdvancedRobot`. Use `setAhead`, `setTurnRight` and `setFire`, and end the loop with `execute();`.',
      'A tank that always drives and turns goes round in a circle, and so keeps off the walls.',
      'The gun and the radar turn with the body, so a circle is a search too. Call `setFire(1)` in `onScannedRobot`.',
    ],
    scene: practice(duck),
    battles: [
      { bots: [at(285, 270, 0), at(680, 420, 0)] },
      { bots: [at(400, 300, 90), at(130, 200, 0)] },
      { bots: [at(450, 330, 180), at(350, 215, 30)] },
    ],
    ticks: 600,
    goals: [
      {
        type: 'keep',
        what: 'speed',
        atLeast: 7,
        advice:
          'An order such as ahead() or turnGunRight() waits until it is done. Use the set orders.',
      },
      { type: 'hit', atLeast: 3 },
    ],
  },
];
