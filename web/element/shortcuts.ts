import { html, type TemplateResult } from 'lit/html.js';
import type { Arena } from '../arena/arena.ts';
import { routeOwner, withDestination } from '../arena/input/scene-edits.ts';
import { speeds } from '../engine/player.ts';
import type { Lab } from '../panels/lab.ts';
import { jumpAction, playAction, setSpeed, stepAction } from '../panels/transport.ts';

const guide: readonly (readonly [keys: string, effect: string])[] = [
  ['Space', 'Play or pause'],
  [', .', 'Step back or forward (or ← →, while paused)'],
  ['[ ]', 'Previous or next event'],
  ['− +', 'Slower or faster'],
  ['R', 'Reset'],
  ['1 … 0', 'Choose a bot'],
  ['W A S D', 'Drive the chosen bot (or arrows, while playing)'],
  ['N', 'New destination'],
  ['Tab', 'Go to the next handle'],
  ['← ↑ → ↓', 'Move the focused handle (by 1 with Shift)'],
  ['Delete', 'Remove a destination'],
  ['T', 'Top view or 3D'],
  ['J L I K', 'Turn and tilt the camera'],
  ['U O', 'Zoom out or in'],
  ['Ctrl Z', 'Undo (redo with Shift)'],
  ['?', 'This list'],
];

export function shortcutList(): TemplateResult {
  const keycaps = (keys: string): unknown =>
    keys.split(' ').map((key) => (key === '…' ? key : html`<kbd>${key}</kbd>`));
  return html`<dl class="shortcuts">
    ${guide.map(([keys, effect]) => html`<div><dt>${keycaps(keys)}</dt><dd>${effect}</dd></div>`)}
  </dl>`;
}

function commands(lab: Lab, { viewpoint }: Arena): Record<string, () => void> {
  const { scene, player } = lab;
  const change = (by: number) => (): void =>
    setSpeed(lab, speeds[speeds.indexOf(player.speed) + by]);
  const choices = scene.bots.map((_, bot) => [(bot + 1) % 10, () => lab.select(bot)]);
  const owner = routeOwner(scene, lab.selected);
  return {
    ...Object.fromEntries(choices),
    ' ': playAction(lab).run,
    ',': stepAction(lab, -1).run,
    '.': stepAction(lab, 1).run,
    '[': jumpAction(lab, -1).run,
    ']': jumpAction(lab, 1).run,
    '-': change(-1),
    '+': change(1),
    '=': change(1),
    r: () => lab.reset(),
    n: () => lab.edit(withDestination(scene, owner)),
    t: () => lab.show({ view: lab.view === 'top' ? '3d' : 'top' }),
    j: () => viewpoint?.nudge(0.1, 0, 1),
    l: () => viewpoint?.nudge(-0.1, 0, 1),
    i: () => viewpoint?.nudge(0, 0.08, 1),
    k: () => viewpoint?.nudge(0, -0.08, 1),
    u: () => viewpoint?.nudge(0, 0, 1.1),
    o: () => viewpoint?.nudge(0, 0, 1 / 1.1),
    '?': () => lab.show({ shortcuts: true }),
  };
}

function arrowStep(lab: Lab, key: string): (() => void) | undefined {
  const ticks = ({ arrowleft: -1, arrowright: 1 } as const)[key];
  return ticks && !lab.player.playing ? stepAction(lab, ticks).run : undefined;
}

/** Runs the shortcut for a key, unless the key means something to the control that has the focus. */
export function runShortcut(event: KeyboardEvent, lab: Lab, arena: Arena): void {
  const [target] = event.composedPath();
  const within = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  const typing = 'input[type=text], input[type=number], textarea, [contenteditable]';
  if (event.defaultPrevented || event.altKey || within(`${typing}, dialog:not(.expanded)`)) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' && key !== 'y') return;
    lab.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  } else if (within('select')) {
    return;
  } else if (key === ' ' && within('button:not(.handle), summary, input:not([type=range])')) {
    return;
  } else {
    const onArena = target === arena.element || target === document.body;
    const command = commands(lab, arena)[key] ?? (onArena ? arrowStep(lab, key) : undefined);
    // On someone else's page, the arrows scroll it unless a handle has the focus.
    const drives = event.code.startsWith('Key') || (onArena && !lab.guest);
    if (command) command();
    else if (!drives || !arena.handles.keyboard.press(event, lab.selected)) return;
  }
  event.preventDefault();
}
