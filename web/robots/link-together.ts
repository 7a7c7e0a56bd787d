// Nearly all of a link's time goes on the library, so a class's robots are linked several to a module.
// Each still runs in an instance of its own, and plays as it does when it is linked alone.
import { classesOfRobot, isLinked, keepLinked, linkClasses, type RobotCode } from './build.ts';
import { pathOfClass } from './class-file.ts';
import { simpleNameOf, withinPackage } from './java-outline.ts';
import { type Files, textOf } from './pack.ts';
import { asMember } from './shared-module.ts';

/** The peer asks it for the member that is to play. */
const chooser = 'TanklabMembers';

/** It is compiled against empty classes, so that no robot's source can use another's. */
async function chooserOf(mains: string[]): Promise<Files> {
  const empty = mains.map((main) => {
    const name = simpleNameOf(main);
    const head = name === main ? '' : `package ${main.slice(0, -name.length - 1)};`;
    return [pathOfClass(main, 'java'), `${head} public class ${name} {}`];
  });
  const cases = mains.map((main, member) => `case ${member}: return new ${main}();`);
  const source = `public class ${chooser} implements java.util.function.IntFunction<Object> {
    public Object apply(int ${chooser}Number) { switch (${chooser}Number) { ${cases.join(' ')} default: return null; } }
  }`;
  const files = { ...Object.fromEntries(empty), [`${chooser}.java`]: source };
  const classes = await classesOfRobot({ main: chooser, files });
  return { [`${chooser}.class`]: classes[`${chooser}.class`] as Uint8Array };
}

function mayUse(classes: Files, missing: string[]): boolean {
  const text = Object.values(classes).map(textOf).join();
  return missing.some((name) => text.includes(simpleNameOf(name).replace(/\W.*/, '')));
}

/** The robot never sees that package: ClassNames.java leaves it out. */
function inOwnPackage({ main, files = {} }: RobotCode, member: number): RobotCode {
  const outer = `tanklabmember${member}`;
  const moved = Object.entries(files).map(([path, text]) => [
    `${outer}/${path}`,
    withinPackage(outer, text),
  ]);
  return { main: `${outer}.${main}`, files: Object.fromEntries(moved) };
}

/** @throws if it does not compile, as it is or in the package that it needs beside those `taken` */
async function compiledBeside(taken: Files, robot: RobotCode, member: number) {
  const classes = await classesOfRobot(robot);
  const isFree = Object.keys(classes).every((path) => !Object.hasOwn(taken, path));
  if (isFree) return { main: robot.main, classes };
  const moved = inOwnPackage(robot, member);
  return { main: moved.main, classes: await classesOfRobot(moved) };
}

/** A jar may name a class that another robot has, and so may `Class.forName`. */
const canBeLinkedTogether = ({ files }: RobotCode): boolean =>
  !!files && !Object.values(files).some((text) => /forName|tanklabmember/.test(text));

/**
 * Afterwards `buildRobot` finds most of them linked. It links the rest by themselves, and says what
 * is wrong with each: those that do not compile, or use what Tanklab lacks.
 */
export async function linkTogether(robots: readonly RobotCode[]): Promise<void> {
  const members: { robot: RobotCode; main: string; classes: Files }[] = [];
  const all: Files = {};
  for (const robot of robots.filter(canBeLinkedTogether)) {
    if (await isLinked(robot)) continue;
    const compiled = await compiledBeside(all, robot, members.length).catch(() => undefined);
    if (!compiled) continue;
    Object.assign(all, compiled.classes);
    members.push({ robot, ...compiled });
  }
  if (members.length < 2) return;
  const linked = await chooserOf(members.map(({ main }) => main))
    .then((own) => linkClasses({ ...all, ...own }, chooser))
    .catch(() => undefined);
  if (!linked?.wasm) return;
  const missing = textOf(linked.missing).split('\n').filter(Boolean);
  for (const [member, { robot, classes }] of members.entries()) {
    if (mayUse(classes, missing)) continue;
    await keepLinked(robot, asMember(linked.wasm, member));
  }
}
