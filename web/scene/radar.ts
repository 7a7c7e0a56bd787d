import { choice, group, toggle } from './setting.ts';

export const radarSchema = group({
  type: choice({
    label: 'Radar',
    help: 'Where the bot looks. It knows an enemy only as it last saw it.',
    options: {
      lock: 'Lock on',
      spin: 'Spin',
      narrow: 'Narrow beam',
      oldest: 'Longest unseen',
    },
    default: 'lock',
  }),
  gunHeatLock: toggle({
    label: 'Gun-heat lock',
    help: 'Break off the sweep just before each shot, for a fresh look at the target.',
    default: false,
    when: { type: ['spin', 'oldest'] },
  }),
  target: choice({
    label: 'Target',
    help: 'Which enemy to fight in a melee: the nearest, or the one with least energy for its range.',
    options: { nearest: 'Nearest', weakest: 'Weakest' },
    default: 'nearest',
  }),
});
