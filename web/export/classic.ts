// A whole robot for classic Robocode.
import type { Scene } from '../scene/schema.ts';
import { type BotFolder, withTexts } from './files.ts';
import { javaFiles } from './library.ts';
import { classNameOf } from './names.ts';
import shell from './sources/classic/MyRobot.java?raw';
import { exportable } from './substitutes.ts';

/** Left to itself, each robot has a package of its own, so that two can fight each other. */
export const usualPackage = (scene: Scene, index: number): string =>
  classNameOf(scene, index).toLowerCase();

/** The package must be one in which `packageProblem` finds none. */
export function classicRobot(
  scene: Scene,
  index: number,
  packageName = usualPackage(scene, index),
): BotFolder {
  const { bot, scripts, scriptNotes, notes } = exportable(scene, index, 'classic');
  const name = classNameOf(scene, index);
  const folder = packageName.replaceAll('.', '/');
  const properties = [
    `robot.classname=${packageName}.${name}`,
    'robot.version=1.0',
    `robot.description=Made with Tanklab. Movement: ${bot.movement.type}. Gun: ${bot.gun.type}.`,
    'robot.java.source.included=true',
    'robocode.version=1.9.3.9',
  ];
  const files = javaFiles(bot, { game: 'classic', shell, name, folder, packageName });
  files.push({ path: `${folder}/${name}.properties`, text: `${properties.join('\n')}\n` });
  const steps = [
    `Put the files into Robocode's \`robots/${folder}\` folder, in place of any older ones.`,
    `In Robocode's own folder, run \`javac --release 8 -cp libs/robocode.jar robots/${folder}/*.java\` (with Debian's package, the jar is \`/usr/share/java/robocode.jar\`). Robocode's own editor cannot compile it.`,
    `Start Robocode, choose Battle > New, and add ${packageName}.${name}.`,
  ];
  return withTexts({ name, folder, files, steps, scriptNotes, notes }, scripts);
}
