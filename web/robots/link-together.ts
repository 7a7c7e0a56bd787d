// Nearly all of a link's time goes on the library, so a class's robots are linked several to a module.
// Each still runs in an instance of its own, and plays as it does when it is linked alone.
import { classesOfRobot, isLinked, keepLinked, linkClasses, type RobotCode } from './build.ts';
import { pathOfClass } from './class-file.ts';
import { simpleNameOf } from './java-outline.ts';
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

/**
 * Afterwards `buildRobot` finds most of them linked. It links the rest by themselves, and says what
 * is wrong with each: those that do not compile, share a class's name, or use what Tanklab lacks.
 * @param robots from source, since a jar may name a class that another robot has
 */
export async function linkTogether(robots: readonly RobotCode[]): Promise<void> {
  const members: { robot: RobotCode; classes: Files }[] = [];
  const all: Files = {};
  for (const robot of robots) {
    if (!robot.files || (await isLinked(robot))) continue;
    const classes = await classesOfRobot(robot).catch(() => undefined);
    if (!classes || Object.keys(classes).some((path) => Object.hasOwn(all, path))) continue;
    Object.assign(all, classes);
    members.push({ robot, classes });
  }
  if (members.length < 2) return;
  const linked = await chooserOf(members.map(({ robot }) => robot.main))
    .then((own) => linkClasses({ ...all, ...own }, chooser))
    .catch(() => undefined);
  if (!linked?.wasm) return;
  const missing = textOf(linked.missing).split('\n').filter(Boolean);
  for (const [member, { robot, classes }] of members.entries()) {
    if (mayUse(classes, missing)) continue;
    await keepLinked(robot, asMember(linked.wasm, member));
  }
}
