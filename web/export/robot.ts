// A whole robot for classic Robocode, as the Java files that its settings use.
import type { Bot, Rules } from '../scene/schema.ts';
import { gunneryOf } from './gun-settings.ts';
import { navigationOf } from './navigator-settings.ts';
import { exportable } from './substitutes.ts';
import { type Export, type Filling, fill, holds, type SourceFile } from './template.ts';

const sources = import.meta.glob<string>('./sources/classic/*.java', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Each class after the main one, in reading order, and the condition on which a robot has it. */
const classes = {
  Navigator: 'moves',
  Orbit: 'orbit',
  Roam: 'roams',
  Guard: 'guard',
  Radar: 'robot',
  Gun: 'gun',
  Prediction: 'predicts',
  Clustering: 'clustering',
  Features: 'clustering',
  Density: 'clustering',
  Tracker: 'clustering',
  Wave: 'clustering',
  Escape: 'precise',
  HitSpan: 'spans',
  Sighting: 'clustering',
  Scan: 'robot',
  Motion: 'robot',
  Order: 'moves|precise',
  Field: 'robot',
};

export interface Robot extends Export {
  /** The class. Its package is the same in lower case. */
  name: string;
  /** How to install it, in three lines. */
  steps: string[];
}

/** Only ASCII letters and digits survive, and "Bot" keeps the name apart from every other class. */
export function classNameOf(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/[A-Za-z\d]+/g) ?? ['My'];
  const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  // Robocode refuses a name of more than 32 characters.
  const short = joined.slice(0, 29);
  if (/^\d/.test(short)) return `Bot${short}`;
  return short.includes('Bot') ? short : `${short}Bot`;
}

function fillingOf(bot: Bot): Filling {
  const { movement, walls } = bot;
  const [navigation, gunnery] = [navigationOf(bot), gunneryOf(bot.gun)];
  const orbit = movement.type === 'orbit';
  const roams = orbit || movement.type === 'random';
  const moves = roams || navigation.flags.route === true;
  const guard = moves && walls.guard;
  const rerolls = roams && walls.avoidance === 'reroll';
  const knowsWalls = roams || guard || gunnery.flags.predicts || gunnery.flags.clustering;
  const own = { robot: true, orbit, roams, moves, guard, rerolls, walls: Boolean(knowsWalls) };
  const { distance, reversalChance } = movement;
  return {
    flags: { ...navigation.flags, ...gunnery.flags, ...own },
    values: { ...navigation.values, ...gunnery.values, distance, reversalChance },
  };
}

export function robotCode(rules: Rules, wanted: Bot): Robot {
  const { bot, notes } = exportable(rules, wanted);
  const filling = fillingOf(bot);
  const name = classNameOf(bot.name);
  // Each robot has a package of its own, so that two can be installed and fight each other.
  const folder = name.toLowerCase();
  const fileOf = (source: string, title = source): SourceFile => {
    const text = fill(sources[`./sources/classic/${source}.java`] ?? '', filling);
    return {
      path: `${folder}/${title}.java`,
      text: text.replaceAll('myrobot', folder).replace(`class ${source}`, `class ${title}`),
    };
  };
  const parts = Object.entries(classes)
    .filter(([, condition]) => holds(condition, filling))
    .map(([source]) => fileOf(source));
  const steps = [
    `Put the ${folder} folder into Robocode's robots folder, in place of any older one.`,
    `In Robocode's own folder, run: javac -cp libs/robocode.jar robots/${folder}/*.java`,
    `Start Robocode, choose Battle > New, and add ${folder}.${name}.`,
  ];
  const readme = [steps.map((step, index) => `${index + 1}. ${step}`), notes]
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`);
  const guide = { path: `${folder}/README.txt`, text: readme.join('\n') };
  return { name, steps, notes, files: [fileOf('MyRobot', name), ...parts, guide] };
}
