import type { Player } from '../engine/player.ts';
import { faultKey } from '../engine/robots.ts';
import { onChange } from '../engine/signals.ts';
import type { RobotFault } from '../engine/state.ts';
import { isSame } from '../scene/playthrough.ts';
import type { Robot } from '../scene/robot.ts';
import type { Notices } from './notices.ts';

/** Something went wrong in a robot, and the battle has gone on. */
export class RobotNotice extends Error {
  readonly place: { bot: number; role: 'robot' };

  constructor({ bot, description }: RobotFault, others: number) {
    super(others > 0 ? `${description} The robots’ consoles show ${others} more.` : description);
    this.place = { bot, role: 'robot' };
  }
}

/** Each fault is told once for the same code, however often its tick is played. */
export function tellRobotFaults(player: Player, notices: Notices): void {
  const told = new Map<string, Robot | undefined>();
  const tell = (): void => {
    const { robotFaults = [], scene } = player.session ?? {};
    const robotOf = ({ bot }: RobotFault): Robot | undefined => scene?.bots[bot]?.robot;
    const untold = robotFaults.filter((it) => !isSame(told.get(faultKey(it)), robotOf(it)));
    for (const fault of untold) told.set(faultKey(fault), robotOf(fault));
    if (untold[0]) notices.show(new RobotNotice(untold[0], untold.length - 1));
  };
  onChange(() => player.session?.robotFaults?.at(-1), tell);
}
