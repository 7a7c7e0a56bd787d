import { html, type TemplateResult } from 'lit/html.js';
import type { Arena } from '../arena/arena.ts';
import { routeOwner, withDestination } from '../arena/input/scene-edits.ts';
import { speeds } from '../engine/player.ts';
import {
  jumpAction,
  playAction,
  resetAction,
  setSpeed,
  stepAction,
} from '../panels/timeline/transport.ts';
import type { Uses } from '../state/reader-state.ts';
import { textBoxes, wasClicked } from './focus.ts';
import { frameAction } from './view-tools.ts';

type ShortcutState = Uses<'doc' | 'battle' | 'player' | 'view' | 'shot'>;

const pressedBySpace = 'button:not(.handle), summary, input:not([type=range])';

const guide: readonly (readonly [keys: string, effect: string])[] = [
  ['Space', 'Play or pause'],
  [', .', 'Step back or forward (or ← →, while paused)'],
  ['[ ]', 'Previous or next event'],
  ['− +', 'Slower or faster'],
  ['R', 'Reset'],
  ['1 … 0', 'Choose the bot to study'],
  ['W A S D', 'Drive the bot you last chose or dragged (or arrows, while playing)'],
  ['N', 'New destination'],
  ['Tab', 'Go to the next handle'],
  ['← ↑ → ↓', 'Move the focused handle (by 1 with Shift)'],
  ['Delete', 'Remove a destination'],
  ['T', 'Top view or 3D'],
  ['C', 'Follow the chosen bot, or stop'],
  ['F', 'Frame the arena again'],
  ['J L I K', 'Turn and tilt the camera'],
  ['U O', 'Zoom out or in'],
  ['Ctrl Z', 'Undo (redo with Shift)'],
  ['?', 'This list'],
];

/** These do nothing in the flat picture. */
const needHeight = ['T', 'J L I K'];

export function shortcutList(flat: boolean): TemplateResult {
  const listed = guide.filter(([keys]) => !flat || !needHeight.includes(keys));
  const keycaps = (keys: string): unknown =>
    keys.split(' ').map((key) => (key === '…' ? key : html`<kbd>${key}</kbd>`));
  return html`<dl class="shortcuts">
    ${listed.map(([keys, effect]) => html`<div><dt>${keycaps(keys)}</dt><dd>${effect}</dd></div>`)}
  </dl>`;
}

function commands(state: ShortcutState, arena: Arena): Record<string, () => void> {
  const { viewpoint } = arena;
  const { doc, battle, player, view } = state;
  const change = (by: number) => (): void =>
    setSpeed(state, speeds[speeds.indexOf(player.speed) + by]);
  const choices = battle.scene.bots.map((_, bot) => [(bot + 1) % 10, () => view.select(bot)]);
  const owner = routeOwner(doc.scene, view.selected);
  return {
    ...Object.fromEntries(choices),
    ' ': playAction(state).run,
    ',': stepAction(state, -1).run,
    '.': stepAction(state, 1).run,
    '[': jumpAction(state, -1).run,
    ']': jumpAction(state, 1).run,
    '-': change(-1),
    '+': change(1),
    '=': change(1),
    r: resetAction(state).run,
    n: () => battle.can.edit && doc.edit(withDestination(doc.scene, owner)),
    t: () => view.update({ camera: view.camera === 'top' ? '3d' : 'top' }),
    c: () => view.update({ camera: view.camera === 'follow' ? '3d' : 'follow' }),
    f: frameAction({ state, arena }).run,
    j: () => viewpoint?.nudge(0.1, 0, 1),
    l: () => viewpoint?.nudge(-0.1, 0, 1),
    i: () => viewpoint?.nudge(0, 0.08, 1),
    k: () => viewpoint?.nudge(0, -0.08, 1),
    u: () => viewpoint?.nudge(0, 0, 1.1),
    o: () => viewpoint?.nudge(0, 0, 1 / 1.1),
    '?': () => view.update({ shortcuts: true }),
  };
}

function arrowStep(state: Uses<'player'>, key: string): (() => void) | undefined {
  const ticks = ({ arrowleft: -1, arrowright: 1 } as const)[key];
  return ticks && !state.player.playing ? stepAction(state, ticks).run : undefined;
}

/** Runs the shortcut for a key, unless the key means something to the control that has the focus. */
export function runShortcut(event: KeyboardEvent, state: ShortcutState, arena: Arena): void {
  const [target] = event.composedPath();
  const within = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  if (
    event.defaultPrevented ||
    event.altKey ||
    within(`${textBoxes}, .code, dialog:not(.expanded)`)
  )
    return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' && key !== 'y') return;
    if (state.battle.can.edit) void state.doc.go(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  } else if (within('select') && !/^\S$/.test(key)) {
    // A list keeps Space and the arrows. A letter is still a shortcut, and not a search in the list.
    return;
  } else if (key === ' ' && within(pressedBySpace) && !wasClicked(target)) {
    return;
  } else {
    const onArena = target === arena.element || target === document.body;
    const command = commands(state, arena)[key] ?? (onArena ? arrowStep(state, key) : undefined);
    // On someone else's page, the arrows scroll it unless a handle has the focus.
    const drives = event.code.startsWith('Key') || (onArena && !state.view.embedded);
    if (command) command();
    else if (!drives || !arena.handles.keyboard.press(event, state.view.driven)) return;
  }
  event.preventDefault();
}
