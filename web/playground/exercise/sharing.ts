// An exercise as a link, a file or a figure. Nothing that the teacher typed is in a tag unencoded.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { TriangleAlert } from 'lucide';
import type { Exercise } from '../../exercises/exercise.ts';
import { encodeExerciseLink, writeExerciseFile } from '../../exercises/file.ts';
import { lengthWarning } from '../../scene/fragment.ts';
import { copyButton } from '../../ui/copy-button.ts';
import { dialog } from '../../ui/dialog.ts';
import { download } from '../../ui/download.ts';
import { icon, inputOf } from '../../ui/widgets.ts';
import '../share.css';

export const withSolution = signal(false);

export const asShared = (whole: Exercise): Exercise =>
  withSolution.value ? whole : { ...whole, solution: undefined };

const at = (path: string): string => new URL(path, location.href).href;

const warning = (text: string): TemplateResult =>
  html`<p class="warning" role="status">${icon(TriangleAlert)}<span>${text}</span></p>`;

function offer(label: string, note: string, text: string, extra?: unknown): TemplateResult {
  const id = `offer-${label.replaceAll(' ', '-')}`;
  return html`<section>
    <label for=${id}>${label}</label><p>${note}</p>
    <input id=${id} type="text" readonly .value=${text} />${copyButton('Copy', () => text)}${extra}
  </section>`;
}

function linkOffers(exercise: Exercise): unknown {
  let fragment: string;
  try {
    fragment = encodeExerciseLink(exercise);
  } catch (error) {
    return warning(`This exercise is too large to share. ${(error as Error).message}`);
  }
  const link = `${at('./')}#${fragment}`;
  const tooLong = lengthWarning(link);
  const tag = `<script type="module" src="${at('../element.js')}"></script><tank-lab view="top" exercise="${fragment}"><a href="${link}">Open the exercise</a></tank-lab>`;
  const frame = `<iframe title="Tanklab exercise" width="100%" height="760" style="border:0" src="${at('../embed.html')}?view=top#${fragment}"></iframe>`;
  return [
    offer(
      'Link',
      'The whole exercise is in the link. Students need no account.',
      link,
      tooLong && warning(`${tooLong} If it is, send the file.`),
    ),
    offer('Figure', 'For your own web page.', tag),
    offer('Iframe', 'The same, for a course site that allows no scripts.', frame),
  ];
}

export function shareDialog(whole: Exercise, closed: () => void): TemplateResult {
  const exercise = asShared(whole);
  const stem =
    whole.title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'my';
  const name = `${stem.slice(0, 60)}.exercise.json`;
  const save = (): void =>
    download(new Blob([writeExerciseFile(exercise)], { type: 'application/json' }), name);
  const choose = (event: Event): void => {
    withSolution.value = inputOf(event).checked;
  };
  const choice = html`<label class="earlier-code">
    <input type="checkbox" .checked=${withSolution.value} @change=${choose} />
    <span>Include the solution. Students can then open it.</span>
  </label>`;
  const body = html`<div class="share">
    ${whole.solution ? choice : nothing}${linkOffers(exercise)}
    <section>
      <h3>File</h3>
      <p>Students drop it on the playground. To judge a folder of their answers, run
        <code>tanklab check ${name} FOLDER</code></p>
      <button class="solid build" @click=${save}>Download</button>
    </section>
  </div>`;
  return dialog('Share the exercise', body, closed);
}
