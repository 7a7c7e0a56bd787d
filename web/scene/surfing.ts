// The settings of `surf`, which are among a bot's movement settings.
import { choice, number, toggle } from './setting.ts';

/** What each preset gives the settings that a scene leaves out. */
export const surfingPresets = { textbook: { distance: 400 }, champion: { distance: 650 } } as const;

const surfers = { when: { type: ['surf'] } };
const champions = { when: { type: ['surf'], preset: ['champion'] } };
const part = { default: true, ...champions };

export const surfingPreset = choice({
  label: 'Surfer',
  help: 'The textbook’s surfer tries three ways to go. The champion has all that top bots add.',
  options: { textbook: 'Textbook', champion: 'Champion' },
  default: 'textbook',
  ...surfers,
});

export const surfing = {
  flattener: toggle({
    label: 'Flattener',
    help: 'Once a gun is hitting, also avoid the places where the surfer has lately been.',
    default: true,
    ...surfers,
  }),
  exactContact: toggle({
    label: 'Exact contact',
    help: 'Count every angle that the body covers while a wave passes, and not just its width.',
    ...part,
  }),
  dangerByNeighbors: toggle({
    label: 'Danger by neighbours',
    help: 'Judge a wave by the past ones that were most like it, and not just by the newest.',
    ...part,
  }),
  shadows: toggle({
    label: 'Shadows',
    help: 'Hide where the bot’s own bullets would stop the enemy’s.',
    ...part,
  }),
  pathSearch: toggle({
    label: 'Path search',
    help: 'Weigh hundreds of paths across three waves, and not just on, stop and back across two.',
    ...part,
  }),
  gunHeatWaves: toggle({
    label: 'Gun-heat waves',
    help: 'Know from the enemy’s gun heat when it will fire, and dodge two ticks before it shows.',
    ...part,
  }),
  evadeRammers: toggle({
    label: 'Evade rammers',
    help: 'Run from an enemy that keeps closing in, and foresee both its chase and its next shots.',
    ...part,
  }),
  retreat: number({
    label: 'Retreat',
    help: 'How steeply it leans away from an enemy that is too near. Leaning narrows its dodges.',
    min: 0,
    max: 3,
    usualMax: 1.5,
    step: 0.05,
    default: 0.6,
    advanced: true,
    ...champions,
  }),
  closingCost: number({
    label: 'Closing cost',
    help: 'Ending a dodge at half its distance is as bad as this chance of a hit.',
    min: 0,
    max: 1,
    usualMax: 0.3,
    step: 0.01,
    default: 0.08,
    advanced: true,
    ...champions,
  }),
  wallProbe: number({
    label: 'Wall probe',
    help: 'The champion smooths its own paths, with this lookahead, whatever the wall settings.',
    unit: 'units',
    min: 20,
    max: 300,
    step: 5,
    default: 140,
    advanced: true,
    ...champions,
  }),
};
