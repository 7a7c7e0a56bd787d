import { at, duel, range, type Step, seeds } from './step.ts';

/** Its energy lasts the whole battle, since a refill would hide a shot. */
const scene = range({ name: 'Turret', energy: 1000, ...at(500, 500, 0) });

const under = (type: string, ...start: Parameters<typeof at>) => ({
  bots: [at(...start), { gun: { type } }],
});

export const surfing: Step[] = [
  {
    id: 'dodge',
    title: 'Dodge the shot',
    minutes: 25,
    follows: 'peak',
    goal: 'Against a linear gun and a head-on gun, dodge three shots in four.',
    text: 'A steady orbit is easy for a linear gun to hit. Stand still instead, and take a short step each time that the enemy fires.',
    hints: [
      'Keep the enemy’s energy in a field. If it has fallen by 0.1 to 3 since the last scan, the enemy has fired.',
      'Call `orbit` only then, with a distance of about 45. The tank is at rest again before the next shot.',
      'Your own hits can hide a drop. In `onBulletHit`, subtract `Rules.getBulletDamage` from your field. In `onHitByBullet`, add `Rules.getBulletHitBonus`.',
    ],
    scene,
    battles: [
      under('linear', 500, 120, 90),
      under('head-on', 880, 500, 0),
      under('linear', 230, 770, 45),
    ],
    ticks: 900,
    goals: [{ type: 'avoid', what: 'bullets', rate: 0.25 }],
  },
  {
    id: 'surf',
    title: 'Surf a wave',
    minutes: 90,
    follows: 'dodge',
    goal: 'Dodge four shots in five from each of three guns, one of which learns.',
    text: 'A gun that learns sees through stop and go. `Surfer.java` already finds the enemy’s waves, and predicts where you would meet one. Read it, and then write `learnFrom`, `danger` and `dodge`.\n\nIf you bring your own code, give `MyRobot` the field `Surfer surfer = new Surfer(this, driver);`. Call `surfer.surf(enemy)` on each scan, in place of your dodge. Pass `e.getBullet()` to `surfer.learnFrom` in `onHitByBullet`, and to `surfer.noteOwnHit` in `onBulletHit`. If you have changed the constructor of `Wave`, make `findWave` fit it.',
    hints: [
      'In `learnFrom`, find the wave whose `gapTo` is within 50 of 0. Add its GuessFactor at the bullet’s position to `hits`.',
      '`danger` is like your gun’s density: each hit adds a bump. A width of 0.15 works well.',
      'In `dodge`, call `predict` with `direction` and with `-direction`. Call `go` with the side whose GuessFactor has less danger.',
      'A gun that learns changes its aim, so old hits should fade. Multiply the sum by 0.8 before you add each newer hit.',
    ],
    scene,
    battles: [
      under('guess-factor', 500, 120, 90),
      under('linear', 880, 500, 0),
      under('head-on', 230, 770, 45),
    ],
    ticks: 1100,
    goals: [{ type: 'avoid', what: 'bullets', rate: 0.2 }],
  },
  {
    id: 'beat-a-surfer',
    title: 'Beat a surfer',
    minutes: 180,
    follows: 'surf',
    goal: 'Win four rounds of five against a wave surfer.',
    text: 'This enemy dodges as well as you do, so few shots hit. You need 12 hits in each battle. Change anything that you like: the power, the gun’s features, the distance or the surfing.',
    hints: [
      'Watch the two energies. What does your robot lose most of its energy to?',
      'Count your shots and hits. `setFireBullet` gives `null` when no shot left, and `onBulletHit` tells you of a hit.',
      'If fewer than one shot in four hits, fire at power 0.5. Give the same power to the wave.',
    ],
    scene: duel({ name: 'Surfer', movement: { type: 'surf' }, gun: { type: 'linear' } }),
    battles: seeds(1, 2),
    rounds: 5,
    goals: [
      { type: 'win', atLeast: 4, advice: 'When few shots hit, what should a shot cost?' },
      { type: 'hit', atLeast: 12, advice: 'Dodging is only half of a duel.' },
    ],
  },
];
