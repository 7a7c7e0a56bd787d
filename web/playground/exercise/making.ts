// The teacher's page: the form, and beside it the exercise as students will see it.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { CircleCheck, Share2, TriangleAlert } from 'lucide';
import { onChange } from '../../engine/signals.ts';
import { ignoreAbort } from '../../engine/slices.ts';
import type { Exercise } from '../../exercises/exercise.ts';
import { writeExerciseFile } from '../../exercises/file.ts';
import { type Finding, tryIdle, tryOut } from '../../exercises/trial.ts';
import { pageScenes } from '../../panels/bot-picker/page-scenes.ts';
import { makerForm } from '../../panels/exercise-maker/form.ts';
import { Maker } from '../../panels/exercise-maker/maker.ts';
import { SceneLibrary } from '../../state/scene-library.ts';
import { icon } from '../../ui/widgets.ts';
import { browserStore } from '../storage.ts';
import { asShared, shareDialog, withSolution } from './sharing.ts';
import './making.css';

/** How long typing must pause before the preview follows it. In milliseconds. */
const pause = 500;

const maker = new Maker(browserStore);
const library = new SceneLibrary(browserStore);
const scenes = signal(library.entries);
/** The address of the last draft that was an exercise. */
const preview = signal<string>();
const trial = signal<{ findings: Finding[]; isDone: boolean }>();
const isSharing = signal(false);
let trying = new AbortController();
let timer: ReturnType<typeof setTimeout> | undefined;

function followDraft(): void {
  const exercise = maker.result.value;
  if (typeof exercise === 'string') return;
  const before = preview.value;
  // With no id, what was typed into the preview gives way to new starter code.
  const file = new Blob([writeExerciseFile({ ...asShared(exercise), id: undefined })]);
  preview.value = URL.createObjectURL(file);
  if (before) setTimeout(() => URL.revokeObjectURL(before), 60_000);
  // This much needs no compiler, so nobody has to ask for it. Test it may have begun meanwhile.
  if (!trial.value) test(tryIdle, exercise).catch(() => undefined);
}

async function test(tryIt: typeof tryOut, exercise: Exercise): Promise<void> {
  trying.abort();
  trying = new AbortController();
  const { signal: aborted } = trying;
  const findings: Finding[] = [];
  trial.value = { findings, isDone: false };
  try {
    for await (const finding of tryIt(exercise, aborted)) {
      findings.push(finding);
      if (!aborted.aborted) trial.value = { findings, isDone: false };
    }
  } catch (error) {
    ignoreAbort(error);
  } finally {
    if (!aborted.aborted) trial.value = { findings, isDone: true };
  }
}

pageScenes.library = library;
followDraft();
onChange(
  () => JSON.stringify(maker.result.value),
  () => {
    trying.abort();
    trial.value = undefined;
    clearTimeout(timer);
    timer = setTimeout(followDraft, pause);
  },
);
onChange(() => withSolution.value, followDraft);
addEventListener('storage', () => {
  maker.followStore();
  scenes.value = library.entries;
});

export const editCopy = (exercise: Exercise): void => maker.beginCopy(exercise);

const findingRow = ({ isFine, text }: Finding): TemplateResult =>
  html`<p class=${isFine ? 'fine' : 'amiss'}>${icon(isFine ? CircleCheck : TriangleAlert)}<span>${text}</span></p>`;

function findings(): Finding[] {
  const result = maker.result.value;
  const unsaved =
    'This browser’s storage is full or blocked. Press Share, and download the file before you leave.';
  const faults = [typeof result === 'string' && result, maker.isUnsaved.value && unsaved];
  return [
    ...faults.flatMap((text) => (text ? { isFine: false, text } : [])),
    ...(trial.value?.findings ?? []),
  ];
}

export function makingPage(attempt: (action: () => unknown) => void): TemplateResult {
  const result = maker.result.value;
  const exercise = typeof result === 'string' ? undefined : result;
  const share = (open: boolean) => (): void => {
    isSharing.value = open;
  };
  return html`<div class="making">
    ${makerForm(maker, { scenes: scenes.value, attempt })}
    <section class="preview" aria-labelledby="preview-title">
      <div class="heading">
        <h2 id="preview-title">What students see</h2>
        <button class="outline" ?disabled=${!exercise?.starter} @click=${() => exercise && attempt(() => test(tryOut, exercise))}>Test it</button>
        <button class="solid" ?disabled=${!exercise} @click=${share(true)}>${icon(Share2)}Share</button>
      </div>
      <div class="findings" role="status">
        ${findings().map(findingRow)}${trial.value?.isDone === false ? html`<p class="aside">Testing…</p>` : nothing}
      </div>
      ${preview.value ? html`<tank-lab exercise=${preview.value} view="top"></tank-lab>` : nothing}
    </section>
    ${isSharing.value && exercise ? shareDialog(exercise, share(false)) : nothing}
  </div>`;
}
