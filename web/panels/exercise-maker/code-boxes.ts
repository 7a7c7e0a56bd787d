// The starter code and the solution, a box for each file.
import { java } from '@codemirror/lang-java';
import { indentUnit } from '@codemirror/language';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { html } from 'lit/html.js';
import { classOf } from '../../state/robot-source.ts';
import { CodeView } from '../editor/code-view.ts';
import type { Maker } from './maker.ts';

type Field = 'starter' | 'solution';

const labels = { starter: 'Starter code', solution: 'Solution' };
/** By draft, so that Ctrl+Z never brings back another exercise's code. */
const boxes = new Map<string, CodeView>();

function boxFor(maker: Maker, field: Field, path: string, text: string): CodeView {
  const name = `${maker.key} ${field} ${path}`;
  const known = boxes.get(name);
  known?.show(text);
  if (known) return known;
  const box = new CodeView({
    label: `${labels[field]}, ${classOf(path)}.java`,
    extensions: [java(), indentUnit.of('    ')],
    onType: (typed) => maker.edit({ [field]: { ...maker.draft[field], [path]: typed } }),
    onRun: () => undefined,
  });
  box.begin(text);
  boxes.set(name, box);
  return box;
}

export function codeBoxes(maker: Maker, field: Field, help: string): unknown {
  const [main = ''] = Object.keys(maker.draft.starter ?? {});
  const files = Object.entries(maker.draft[field] ?? { [main]: '' });
  const box = ([path, text]: [string, string]): unknown => {
    const view = boxFor(maker, field, path, text);
    return keyed(view, html`<div class="text" ${ref(view.mountInPlace)}></div>`);
  };
  // Escape leaves a box for what has the class `console`.
  return html`<div class="code">
    <b>${labels[field]}</b>${files.map(box)}<p class="console aside" tabindex="-1">${help}</p>
  </div>`;
}
