// The overlays of the melee movements. What draws them is loaded once a bot has such a movement.
import type { Bot, Scene } from '../../scene/schema.ts';
import { lazyModule } from '../../ui/lazy-module.ts';
import type { Overlay } from './overlay.ts';

const meleeDrawing = lazyModule(() => import('./melee-drawing.ts'));

const anyMoves =
  (type: Bot['movement']['type']) =>
  ({ bots }: Scene): boolean =>
    bots.some(({ movement }) => movement.type === type);

/** The champion does so too, while it has more than one enemy. */
const scoresPoints = (scene: Scene): boolean =>
  anyMoves('minimum-risk')(scene) ||
  (scene.bots.length > 2 &&
    scene.bots.some(({ movement }) => movement.type === 'surf' && movement.preset === 'champion'));

const hasField = (scene: Scene): boolean => scoresPoints(scene) || anyMoves('anti-gravity')(scene);

/** For the chosen bot, or else the first that has a field: so it stays while an enemy is dragged. */
const drawing =
  (part: 'drawDanger' | 'drawPushes' | 'drawCandidates'): Overlay['draw'] =>
  (into, shown, state) => {
    const bot = [...shown.subjects, ...shown.bots].find(({ field }) => field);
    // It is fetched before there is a field too, since a printed tick cannot wait for it.
    const wanted = bot || hasField(shown.scene);
    const module = wanted ? meleeDrawing(state) : undefined;
    if (bot?.field) module?.[part](into, shown, bot, bot.field);
  };

export const terrain: Overlay = {
  name: 'terrain',
  label: 'Danger as terrain',
  keys: [
    { label: 'Danger', shape: 'M1 11Q5 11 7 3Q10 12 14 6Q16 11 19 11', colour: 'var(--muted)' },
  ],
  relevant: hasField,
  draw: drawing('drawDanger'),
};

export const pushes: Overlay = {
  name: 'pushes',
  label: 'Pushes',
  keys: [{ label: 'Push', shape: 'M3 6H15M12 3l3 3-3 3', colour: 'var(--muted)' }],
  relevant: anyMoves('anti-gravity'),
  draw: drawing('drawPushes'),
};

export const candidates: Overlay = {
  name: 'candidates',
  label: 'Candidates',
  keys: [
    {
      label: 'Scored point',
      shape: 'M4 6a1 1 0 1 0 0-.01M11 6a3 3 0 1 0 0-.01',
      colour: 'var(--muted)',
    },
  ],
  relevant: scoresPoints,
  draw: drawing('drawCandidates'),
};
