// A link takes seconds, so many answers share one module. The robot's name says which one plays.
import { buildRobot } from '../../../../web/robots/build.ts';

const isAdvanced = (files) => /extends AdvancedRobot/.test(files['my/MyRobot.java']);

const chooser = (mains, kind) => `
import robocode.robotinterfaces.*;
import robocode.robotinterfaces.peer.IBasicRobotPeer;

public class Chooser implements I${kind}Robot {
  private I${kind}Robot robot;
  private java.io.PrintStream out;

  public void setOut(java.io.PrintStream out) { this.out = out; }
  public void setPeer(IBasicRobotPeer peer) {
    ${mains.map((main) => `if (peer.getName().equals("${main}")) robot = new ${main}();`).join('\n')}
    robot.setOut(out);
    robot.setPeer(peer);
  }
  public Runnable getRobotRunnable() { return robot.getRobotRunnable(); }
  public IBasicEvents getBasicEventListener() { return robot.getBasicEventListener(); }
  public IAdvancedEvents getAdvancedEventListener() { return (IAdvancedEvents) robot; }
}`;

function link(answers, kind) {
  const files = answers.flatMap(({ files, pkg }) =>
    Object.entries(files).map(([path, text]) => [
      path.replace('my/', `${pkg}/`),
      text.replace('package my;', `package ${pkg};`),
    ]),
  );
  const mains = answers.map(({ pkg }) => `${pkg}.MyRobot`);
  return buildRobot({
    main: 'Chooser',
    files: { ...Object.fromEntries(files), 'Chooser.java': chooser(mains, kind) },
  });
}

/**
 * Takes the files of robots that are all `my.MyRobot`. The game has different rules for an
 * AdvancedRobot, so there is a module for each kind.
 * @returns a function from one of those sets of files to its built robot
 */
export async function linkTogether(all) {
  const distinct = new Map(all.map((files) => [JSON.stringify(files), files]));
  const answers = [...distinct].map(([key, files], at) => ({ key, files, pkg: `answer${at}` }));
  const built = new Map();
  for (const kind of ['Basic', 'Advanced']) {
    const ofKind = answers.filter(({ files }) => isAdvanced(files) === (kind === 'Advanced'));
    if (ofKind.length === 0) continue;
    const module = await link(ofKind, kind);
    for (const { key, pkg } of ofKind) built.set(key, { ...module, main: `${pkg}.MyRobot` });
  }
  return (files) => built.get(JSON.stringify(files));
}
