import { ref } from 'lit/directives/ref.js';
import { html, type TemplateResult } from 'lit/html.js';
import { FileUp, FolderOpen } from 'lucide';
import { fileOrFolder } from './dropped-files.ts';
import { icon, inputOf } from './widgets.ts';

/** A button that asks for files. While its dialog is open, that also takes those that are dropped. */
export function fileButton(
  label: string,
  take: (items: (File | FileSystemEntry)[]) => void,
  { folder = false, look = 'solid' } = {},
): TemplateResult {
  const chosen = (event: Event): void => {
    take([...(inputOf(event).files ?? [])]);
    inputOf(event).value = '';
  };
  const ask = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const takeDrops = (input: Element | undefined): void =>
    queueMicrotask(() => {
      const dialog = input?.closest('dialog');
      if (!dialog) return;
      dialog.dataset.takesFiles = '';
      dialog.ondragover = (event) => event.preventDefault();
      dialog.ondrop = (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        take([...event.dataTransfer.items].flatMap(fileOrFolder));
      };
    });
  return html`<button class=${look} @click=${ask}>${icon(folder ? FolderOpen : FileUp)}${label}</button><input
    type="file" multiple hidden ?webkitdirectory=${folder} @change=${chosen} ${ref(takeDrops)} />`;
}
