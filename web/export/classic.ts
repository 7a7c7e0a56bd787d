// A whole robot for classic Robocode.
import type { Scene } from '../scene/schema.ts';
import { type BotFolder, readme } from './files.ts';
import { javaFiles } from './library.ts';
import { classNameOf } from './names.ts';
import shell from './sources/classic/MyRobot.java?raw';
import { exportable, forScripts } from './substitutes.ts';

/** Left to itself, each robot has a package of its own, so that two can fight each other. */
export const usualPackage = (scene: Scene, index: number): string =>
  classNameOf(scene, index).toLowerCase();

/** The package must be one in which `packageProblem` finds none. */
export function classicRobot(
  scene: Scene,
  index: number,
  packageName = usualPackage(scene, index),
): BotFolder {
  const { bot, notes, substitutions } = exportable(scene, index, 'classic', forScripts);
  const name = classNameOf(scene, index);
  const folder = packageName.replaceAll('.', '/');
  const properties = [
    `robot.classname=${packageName}.${name}`,
    'robot.version=1.0',
    `robot.description=Made with Tanklab: ${bot.movement.type} movement, ${bot.gun.type} gun`,
    'robot.java.source.included=true',
    'robocode.version=1.9.3.9',
  ];
  const steps = [
    `Put the ${folder.split('/')[0]} folder into Robocode's robots folder, in place of any older ${folder}.`,
    `In Robocode's own folder (with Debian's package, use /usr/share/java/robocode.jar as the jar), run: javac -cp libs/robocode.jar robots/${folder}/*.java`,
    `Start Robocode, choose Battle > New, and add ${packageName}.${name}.`,
  ];
  const files = javaFiles(bot, { shell, name, folder, packageName });
  files.push({ path: `${folder}/${name}.properties`, text: `${properties.join('\n')}\n` });
  files.push(readme(folder, steps, notes));
  return { name, folder, steps, notes, substitutions, files };
}
