// The robot's files, and what can be done with them.
import { ref } from 'lit/directives/ref.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { FilePlus, Pencil, Trash2 } from 'lucide';
import {
  classOf,
  faultInName,
  mainPath,
  type RobotSource,
  withNewClass,
  withoutFile,
  withRenamedClass,
} from '../../state/robot-source.ts';
import { dialog } from '../../ui/dialog.ts';
import type { Action } from '../../ui/widgets.ts';
import { picker } from '../take-home/view.ts';
import type { RobotEditor } from './robot-editor.ts';

/** More than this are offered in a list. */
const mostTabs = 4;

/** Only the row of tabs moves, and never a page that the editor is on. */
function bringIntoView(tab: Element | undefined): void {
  queueMicrotask(() => {
    const row = tab?.parentElement;
    if (!tab || !row) return;
    const [own, room] = [tab.getBoundingClientRect(), row.getBoundingClientRect()];
    row.scrollLeft += Math.min(own.left - room.left, Math.max(0, own.right - room.right));
  });
}

export function fileTabs(editor: RobotEditor, { files }: RobotSource): TemplateResult {
  const paths = Object.keys(files);
  const problems = editor.checker.result.value?.problems ?? [];
  const isWrong = (path: string): boolean =>
    problems.some(({ file, severity }) => file === path && severity === 'error');
  if (paths.length > mostTabs) {
    const names = paths.map((it) => [it, `${classOf(it)}.java${isWrong(it) ? ' (errors)' : ''}`]);
    const sorted = Object.fromEntries(
      names.toSorted(([, a = ''], [, b = '']) => a.localeCompare(b)),
    );
    return html`<div class="files">${picker('File', sorted, editor.path, (it) => editor.open(it))}</div>`;
  }
  const tab = (path: string): TemplateResult => {
    const open = path === editor.path;
    return html`<button aria-pressed=${open} title=${path} ${ref(open ? bringIntoView : undefined)}
      @click=${() => editor.open(path)}>${classOf(path)}.java${
        isWrong(path)
          ? html`<span class="wrong" role="img" aria-label="has errors">!</span>`
          : nothing
      }</button>`;
  };
  return html`<div class="files" role="group" aria-label="Files">${paths.map(tab)}</div>`;
}

export function fileActions(editor: RobotEditor, source: RobotSource): Action[] {
  const { path, asking } = editor;
  const ask = (question: 'add' | 'rename') => (): void => {
    asking.value = question;
  };
  const remove = (): void => editor.commit(withoutFile(source, path));
  const removable = path !== mainPath(source) && Object.keys(source.files).length > 1;
  return [
    { label: 'Add a file', icon: FilePlus, run: ask('add') },
    { label: `Rename ${classOf(path)}`, icon: Pencil, run: ask('rename') },
    ...(removable ? [{ label: `Remove ${classOf(path)}`, icon: Trash2, run: remove }] : []),
  ];
}

/** Asks what to call a new class, or the one on show. */
export function namingDialog(
  editor: RobotEditor,
  source: RobotSource,
  closed: () => void,
): unknown {
  const { asking, path } = editor;
  const adding = asking.value === 'add';
  const submit = (event: SubmitEvent): void => {
    const box = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
    const name = box.value.trim().replace(/\.java$/, '');
    if (!adding && name === classOf(path)) return;
    box.setCustomValidity(faultInName(source, adding ? mainPath(source) : path, name) ?? '');
    if (!box.reportValidity()) event.preventDefault();
    else if (adding) editor.change(withNewClass(source, name));
    else editor.commit(withRenamedClass(source, path, name));
  };
  const form = html`<form class="naming" method="dialog" @submit=${submit}>
    <label>Name of the class
      <input type="text" autofocus autocomplete="off" spellcheck="false" maxlength="60"
        value=${adding ? '' : classOf(path)} placeholder="Enemy"
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        @input=${({ target }: Event) => (target as HTMLInputElement).setCustomValidity('')} />
    </label>
    <button class="solid">${adding ? 'Add' : 'Rename'}</button>
  </form>`;
  return dialog(adding ? 'Add a file' : `Rename ${classOf(path)}`, form, closed);
}
