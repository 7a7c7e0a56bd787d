// With an exercise in its address, the page is a student's. Without one, it is where a teacher sets one.
import { effect, signal } from '@preact/signals-core';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, render } from 'lit/html.js';
import { Ellipsis, FolderOpen, Pencil, Plus, SunMoon, TriangleAlert, X } from 'lucide';
import '../../element/index.ts';
import { builtInExercise } from '../../exercises/built-in.ts';
import type { Exercise } from '../../exercises/exercise.ts';
import { decodeExerciseLink, encodeExerciseLink, readExerciseFile } from '../../exercises/file.ts';
import { loadPart } from '../../files/own-parts.ts';
import { home } from '../../ui/home.ts';
import { icon, iconButton, inputOf, menu, menuItem } from '../../ui/widgets.ts';
import { restoreAppearance, switchAppearance } from '../appearance.ts';

const main = document.querySelector('main') as HTMLElement;
const tools = document.getElementById('tools') as HTMLElement;
const { title } = document;

/** What follows the # of the address, and the exercise that it names. */
const opened = signal<{ name: string; exercise: Exercise }>();
const making = signal<typeof import('./making.ts')>();
const refusal = signal('');

async function attempt(action: () => unknown): Promise<void> {
  refusal.value = '';
  try {
    await action();
  } catch (error) {
    refusal.value = (error as Error).message;
  }
}

const loadMaker = () => loadPart(import('./making.ts'));

async function followAddress(): Promise<void> {
  const name = location.hash.slice(1);
  const exercise = /^[\w-]+$/.test(name)
    ? builtInExercise(name)
    : name && (await decodeExerciseLink(name));
  const maker = exercise ? undefined : await loadMaker();
  if (name !== location.hash.slice(1)) return;
  making.value = maker;
  opened.value = exercise ? { name, exercise } : undefined;
  document.title = exercise ? `${exercise.title} | Tanklab` : title;
}

const openFile = (file: File | undefined): Promise<void> =>
  attempt(async () => {
    if (file) location.hash = encodeExerciseLink(await readExerciseFile(file));
  });

const chooser = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
chooser.addEventListener('change', (event) => {
  void openFile(inputOf(event).files?.[0]);
  chooser.value = '';
});
document.body.append(chooser);
for (const type of ['dragover', 'drop'] as const) {
  const listener = (event: DragEvent): void => {
    const isForDialog = document.querySelector('dialog[open][data-takes-files]');
    if (isForDialog || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (type === 'drop') void openFile(event.dataTransfer.files[0]);
  };
  // Before the editor, which would put a dropped file's text at the pointer.
  addEventListener(type, listener, { capture: true });
}

function headerTools(): unknown {
  const { exercise } = opened.value ?? {};
  const setOne = (from?: Exercise) => (): void =>
    void attempt(async () => {
      if (from) (await loadMaker()).editCopy(from);
      location.hash = '';
    });
  const actions = [
    { label: 'Open an exercise file', icon: FolderOpen, run: () => chooser.click() },
    ...(exercise ? [{ label: 'Edit a copy', icon: Pencil, run: setOne(exercise) }] : []),
    ...(making.value ? [] : [{ label: 'Set an exercise', icon: Plus, run: setOne() }]),
    { label: 'Switch theme', icon: SunMoon, run: switchAppearance },
  ];
  return menu('Menu', icon(Ellipsis), actions.map(menuItem));
}

function page(): unknown {
  const { name } = opened.value ?? {};
  const dismiss = { label: 'Dismiss', icon: X, run: () => void attempt(() => undefined) };
  const note = refusal.value
    ? html`<div class="saving-note">${icon(TriangleAlert)}<p role="alert">${refusal.value}</p>${iconButton(dismiss)}</div>`
    : nothing;
  const lab =
    name &&
    keyed(name, html`<div class="doing"><tank-lab exercise=${name} view="top"></tank-lab></div>`);
  return [lab || making.value?.makingPage((action) => void attempt(action)), note];
}

restoreAppearance();
home.playground = new URL('../', location.href).href;
effect(() => void render(headerTools(), tools));
effect(() => void render(page(), main));
addEventListener('hashchange', () => attempt(followAddress));
void attempt(followAddress);
