// How each fault is shown: by a chart, and by a mark in the arena on each of its ticks.
import type { Numbers } from '../../diagnosis/faults.ts';
import type { ShownExample } from '../../engine/diagnosis.ts';
import { aimChart, arenaMap, barChart, type Chart, energyChart, speedChart } from './charts.ts';

interface Pictures {
  chart: Chart;
  inArena: Pick<ShownExample, 'picture' | 'label'>;
}

const shown = (chart: Chart, picture: ShownExample['picture'], label: string): Pictures => ({
  chart,
  inArena: { picture, label },
});

const aim = shown(aimChart, 'own-shot', 'The enemy went here');
const ages = ['Fresh', '1 to 3 ticks', '4 to 7', '8 to 15', '16 to 31', '32 or more'];
const radar = shown(
  barChart('How old its last look at an enemy was', ages),
  'enemy',
  'Out of sight',
);
const stuck = shown(arenaMap('Where it was stuck', 'cross'), 'place', 'Stuck');
const guns = barChart('How often each simple gun would hit it', ['Head-on', 'Linear', 'Circular']);
const habit = shown(guns, 'shot-at-it', 'It would hit here');

export const pictures: Record<Numbers['fault'], Pictures> = {
  crashes: shown(arenaMap('Where it crashed', 'cross'), 'place', 'Crash'),
  'mirrored-lead': aim,
  'no-lead': aim,
  'short-lead': aim,
  'long-lead': aim,
  'stale-aim': aim,
  'aims-aside': aim,
  'fires-early': aim,
  'wild-shots': aim,
  scattered: aim,
  'gun-turns-long-way': shown(
    arenaMap('Where it was each time', 'ring'),
    'enemy',
    'The gun turns away',
  ),
  'radar-slips': radar,
  'radar-spins': radar,
  'radar-blind': radar,
  'stands-still': shown(arenaMap('Where it stood', 'ring'), 'place', 'Standing still'),
  'stuck-on-wall': stuck,
  'stuck-on-enemy': stuck,
  'hit-by-head-on': habit,
  'hit-by-linear': habit,
  'hit-by-circular': habit,
  oscillates: shown(speedChart, 'place', 'Reverses again'),
  'heavy-shots': shown(
    barChart('The energy of those shots', ['Spent', 'Won back'], { amounts: true }),
    'enemy',
    'Far away',
  ),
  'fires-to-zero': shown(energyChart, 'place', 'Its last energy'),
};
