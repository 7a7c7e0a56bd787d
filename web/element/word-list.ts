// The list of a figure's fixed words, for an author who wants to replace them.
import { composeDrawing } from '../arena/compose.ts';
import { interpolateFrame } from '../arena/interpolated-frame.ts';
import { overlays } from '../arena/overlays/index.ts';
import { Drawing } from '../arena/render/drawing.ts';
import { pathLetters } from '../state/dodge-choices.ts';
import { listedAs, page } from '../text/words.ts';
import type { Internals } from './internals.ts';
import { originalOf, wordedNodes } from './page-words.ts';

const whileRewound = ['tick', '{1} ticks'].flatMap((cut) =>
  ['', ', and what the guns learn there'].map(
    (learned) => `A change here cuts off the next ${cut}${learned}. Undo brings it back.`,
  ),
);

/** What any figure may come to show, though it is not on show all the time. */
const occasional = [
  'Restore',
  'Back to the figure as its author wrote it',
  'Frame the arena',
  'Frame the arena (F)',
  'Full screen',
  'Leave full screen',
  'Dismiss',
  'Arrow keys drive it.',
  'Arrow keys place it.',
  'Turn {1}',
  'Drag to turn',
  '{1} tick',
  '{1} ticks',
  'Wall hit',
  'Will hit the wall',
  '{1} is out',
  ...whileRewound,
  'To tick {1}',
  'At this tick it was',
];

/** The same, by the name of the control or the overlay that shows it. */
const occasionalOf: Readonly<Record<string, readonly string[]>> = {
  play: ['Play', 'Play (Space)', 'Pause', 'Pause (Space)'],
  timeline: ['Playing', 'Tick {1} of {2}', 'of {1}'],
  'stats.hit-rate': ['{1}% of {2}'],
  destinations: ['{1} at this tick'],
  beliefs: ['Last seen here', 'Not seen yet', '{1} tick old', '{1} ticks old'],
  density: ['Hit at {1}', 'Was at {1}'],
  ghosts: ['Tick {1}', 'Saved log'],
  danger: ['Gun nearly cool', 'Energy {1}'],
  dodges: pathLetters.map((letter) => `${letter} · {1}%`),
  pushes: ['Sum'],
  candidates: ['Least risk'],
};

function labelsInArena({ state, display }: Internals): string[] {
  const shown = interpolateFrame(state, display.theme.palette);
  const drawing = new Drawing();
  if (shown) composeDrawing(drawing, shown, state, { pixel: 1, relief: 0 });
  return drawing.labels.filter(({ kind }) => kind !== 'annotation').map(({ text }) => text);
}

/** Each fixed text, with what the page has in its place, or else with itself. */
export function listWords(element: Internals): Record<string, string> {
  const { state, display } = element;
  const { parts } = display.controls;
  const switchable = parts.has('overlays') || parts.has('all');
  const reachable = overlays.filter(({ name }) => switchable || state.view.overlays.has(name));
  const names = state.battle.scene.bots.map(({ name }) => name);
  display.drawPanels();
  const onShow = [
    ...[...wordedNodes(display.words.root)].map(originalOf),
    ...labelsInArena(element),
  ];
  const texts = [
    ...onShow.flatMap((text) => listedAs(text, names)?.key ?? []),
    // A saved or printed picture has the legend, whatever the controls.
    ...reachable.flatMap(({ keys }) => keys.map(({ label }) => label)),
    ...[...parts, ...reachable.map(({ name }) => name)].flatMap((it) => occasionalOf[it] ?? []),
    ...occasional,
  ];
  return Object.fromEntries(texts.map((text) => [text, page.words.get(text) ?? text]));
}
