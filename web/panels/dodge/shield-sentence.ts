import type { ShieldReport } from '../../engine/shield-report.ts';
import { count, plural } from '../../text/numbers.ts';

const aims: Readonly<Record<ShieldReport['rule'], string>> = {
  'last-place': 'straight at it from where it was a tick before it fires',
  'with-its-turn':
    'straight at it from where it was a tick before it fires, and to let its turn carry the gun along',
  'older-place': 'straight at it from where it was two ticks before it fires',
  'next-place': 'straight at it from where it would be if it went straight on',
  'firing-place': 'straight at it from exactly where it fires',
  'same-offset': 'as far to one side as it did last time',
};

function action({ stage, bullets }: ShieldReport, enemy: string, tick: number): string {
  const meetings = bullets.filter(({ meeting }) => meeting).map((it) => it.meetingTick - tick);
  switch (stage) {
    case 'waiting':
      return `It stands still, which makes ${enemy}’s aim easy to tell, and waits for a bullet to shoot down.`;
    case 'readying':
      return `${enemy} has fired. It stands still, and gets its gun ready to shoot that bullet down.`;
    case 'aiming':
      return `${enemy} has fired. It aims at the place where its own bullet can meet that one, in ${plural(meetings.at(-1) ?? 0, 'tick')}.`;
    case 'watching':
      return `It stands still, since its shot should stop ${enemy}’s bullet in ${plural(meetings[0] ?? 0, 'tick')}.`;
    case 'staying':
      return `Its shot has missed ${enemy}’s bullet. It stays, since moving would teach ${enemy}’s gun to aim somewhere else.`;
    case 'sidestepping':
      return `It is stepping aside from a bullet that it could not shoot down.`;
  }
}

/** Why a champion stands where it is, instead of surfing. */
export function shieldSentence(report: ShieldReport, enemy: string, tick: number): string {
  const { stopped, missed } = report;
  const record =
    stopped + missed > 0
      ? `Its shield has stopped ${plural(stopped, 'bullet')}, and missed ${count(missed)}.`
      : 'It will surf if this bullet shield fails.';
  return `${action(report, enemy, tick)} ${record}`;
}

/** Why its gun is not aimed at the enemy. */
export const shieldGunSentence = ({ rule }: ShieldReport, enemy: string): string =>
  `Its gun is busy shooting ${enemy}’s bullets down. It expects ${enemy} to aim ${aims[rule]}.`;
