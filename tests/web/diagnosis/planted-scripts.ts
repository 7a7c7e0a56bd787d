// A bot made of scripts, which is sound unless a mistake is named.

const movement = `
let way = 1, corner = 0, since = 0;
function tick(bot) {
  const { enemy, arena } = bot;
  if (is('radarCreeps')) bot.turnRadar(0.15);
  if (is('radarSwings')) bot.turnRadar(bot.tick % 16 < 8 ? 0.7 : -0.7);
  if (is('radarParked')) bot.turnRadar(bot.tick % 400 < 10 ? 0.7 : 0);
  if (is('patrols')) {
    const goal = [[120, 120], [680, 120], [680, 480], [120, 480]][corner];
    if (Math.hypot(goal[0] - bot.x, goal[1] - bot.y) < 60) corner = (corner + 1) % 4;
    return bot.drive(Math.atan2(goal[1] - bot.y, goal[0] - bot.x));
  }
  if (is('goesHome')) return bot.goTo({ x: 400, y: 40 });
  if (is('spinsOnTheSpot')) return bot.drive(bot.heading + 1, 2);
  if (is('metronome') ? ++since % 40 === 0 : Math.random() < 0.04) way = -way;
  const to = enemy ?? { x: arena.width / 2, y: arena.height / 2 };
  const near = Math.hypot(to.x - bot.x, to.y - bot.y) < 380;
  const heading = Math.atan2(to.y - bot.y, to.x - bot.x) + way * (near ? 1.9 : 1.5);
  const walls = { margin: is('thinMargin') ? 18 : 40, lookahead: is('thinMargin') ? 50 : 150 };
  const skips = is('neverSmooths') || (is('smoothsInTheWest') && bot.x > 400);
  const smoothed = skips ? heading : bot.smooth(heading, walls);
  bot.drive(smoothed, is('stopsToFire') && bot.tick % 90 < 45 ? 0 : 8);
}`;

const gun = `
let mean;
function tick(bot) {
  const { enemy, next } = bot;
  if (!enemy) return;
  const power = is('alwaysThree') ? 3 : 1.7;
  const ticks = Math.hypot(enemy.x - next.x, enemy.y - next.y) / (is('slowBullet') ? 9 : 20 - 3 * power);
  const speed = is('assumesTopSpeed') ? 8 : enemy.speed;
  const lead = speed * ticks * (is('thirdOfLead') ? 1 / 3 : 1);
  const course = is('compassMixed') ? Math.PI / 2 - enemy.heading : enemy.heading;
  mean = { x: 0.94 * (mean ?? enemy).x + 0.06 * enemy.x, y: 0.94 * (mean ?? enemy).y + 0.06 * enemy.y };
  const from = is('fromTheCentre') ? { x: 400, y: 300 } : next;
  const [x, y] = is('averagesPlace')
    ? [mean.x, mean.y]
    : [enemy.x + Math.cos(course) * lead, enemy.y + Math.sin(course) * lead * (is('yFlipped') ? -1 : 1)];
  bot.aim(Math.atan2(y - from.y, x - from.x) - (is('offByTen') ? 0.17 : 0), power);
}`;

export const scriptCases = {
  sound: ['usual'],
  walls: ['neverSmooths', 'thinMargin', 'smoothsInTheWest'],
  aim: [
    'slowBullet',
    'assumesTopSpeed',
    'thirdOfLead',
    'compassMixed',
    'fromTheCentre',
    'averagesPlace',
    'yFlipped',
    'offByTen',
  ],
  radar: ['radarCreeps', 'radarSwings', 'radarParked'],
  movement: ['patrols', 'goesHome', 'spinsOnTheSpot', 'metronome', 'stopsToFire'],
  energy: ['alwaysThree'],
};

export function scriptedBot(mistake) {
  const head = `const is = (name) => name === '${mistake}';`;
  return {
    movement: { type: 'script', source: head + movement },
    walls: { guard: !scriptCases.walls.includes(mistake), smoothing: 'none' },
    gun: { type: 'script', source: head + gun },
  };
}
