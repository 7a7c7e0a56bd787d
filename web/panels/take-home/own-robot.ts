// A Java robot, to take home as it is.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Download } from 'lucide';
import type { SourceFile } from '../../export/files.ts';
import { loadPart } from '../../files/own-parts.ts';
import type { Robot } from '../../scene/robot.ts';
import { download } from '../../ui/download.ts';
import { icon } from '../../ui/widgets.ts';
import { jarRow } from './jar.ts';
import { saveZip } from './save-zip.ts';
import { type CodeView, fileView, picker } from './view.ts';

/** Its files, or why there are none. Nothing while they are on their way. */
const sources = new WeakMap<Robot, Record<string, string> | string | undefined>();

function sourceOf({ choose }: CodeView, robot: Robot): Record<string, string> | string | undefined {
  if (robot.files || sources.has(robot)) return robot.files ?? sources.get(robot);
  sources.set(robot, undefined);
  loadPart(import('../../robots/entry.ts'))
    .then(({ filesOfRobot }) => filesOfRobot(robot))
    .catch(({ message }: Error) => message)
    .then((source) => {
      sources.set(robot, source);
      choose({});
    });
  return undefined;
}

const nameOf = (path: string): string => path.replace(/.*\//, '');

function sourceView(
  view: CodeView,
  { main }: Robot,
  source: Record<string, string>,
): TemplateResult {
  const files: SourceFile[] = Object.entries(source).map(([path, text]) => ({ path, text }));
  const [first] = files;
  if (!first) return html`<p class="aside">This jar holds no source code.</p>`;
  const save = (): void => {
    if (files.length > 1) saveZip(main, files);
    else download(new Blob([first.text], { type: 'text/x-java' }), nameOf(first.path));
  };
  const shown = files.find(({ path }) => path === view.choices.fileName) ?? first;
  const options = Object.fromEntries(files.map(({ path }) => [path, path]));
  const heading = html`${
    files.length > 1
      ? picker('File', options, shown.path, (fileName) => view.choose({ fileName }))
      : html`<p><code>${shown.path}</code></p>`
  }<button class="quiet source" @click=${save}>${icon(Download)}Download source</button>`;
  return fileView(view, heading, shown, shown.path);
}

export function ownRobotView(view: CodeView, robot: Robot): TemplateResult {
  const source = sourceOf(view, robot);
  return html`${jarRow(view, { robot })}${
    typeof source === 'string'
      ? html`<p class="problem" role="alert">${source}</p>`
      : source
        ? sourceView(view, robot, source)
        : nothing
  }`;
}
