// The way to download a ready jar, for a Java robot or for a built-in bot.
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Download } from 'lucide';
import { loadPart } from '../../files/own-parts.ts';
import type { BuildProgress } from '../../robots/built.ts';
import { usualVersion, versionProblem } from '../../robots/version.ts';
import type { Robot } from '../../scene/robot.ts';
import { download } from '../../ui/download.ts';
import { icon, inputOf } from '../../ui/widgets.ts';
import type { CodeView } from './view.ts';

interface Packed {
  robot: Robot;
  extras?: Record<string, string>;
}

async function save({ choices, choose }: CodeView, { robot, extras = {} }: Packed): Promise<void> {
  const showProgress = ({ message, fraction }: BuildProgress): void => {
    const share = fraction === undefined ? '' : ` ${Math.round(100 * fraction)}%`;
    choose({ packing: true, jarNews: { text: `${message}…${share}` } });
  };
  choose({ packing: true });
  try {
    const { robotJar } = await loadPart(import('../../robots/jar.ts'));
    const details = { author: choices.author?.trim(), version: choices.version?.trim(), extras };
    const { fileName, bytes, notes } = await robotJar(robot, details, showProgress);
    download(new Blob([bytes], { type: 'application/java-archive' }), fileName);
    choose({ packing: false, jarNews: { text: [`Saved ${fileName}.`, ...notes].join(' ') } });
  } catch (error) {
    choose({ packing: false, jarNews: { text: (error as Error).message, isProblem: true } });
  }
}

export function jarRow(view: CodeView, packed: Packed, disabled = false): TemplateResult {
  const { choices, choose } = view;
  const { jarNews, packing } = choices;
  const version = choices.version?.trim();
  const problem = version && versionProblem(version);
  const field = (label: string, key: 'author' | 'version', usual: string, isWrong = false) =>
    html`<label class=${key}>${label}
      <input type="text" spellcheck="false" maxlength="60" aria-invalid=${isWrong}
        placeholder=${packed.robot.jar ? 'as it is' : usual} .value=${live(choices[key] ?? '')}
        @input=${(event: Event) => choose({ [key]: inputOf(event).value })}>
    </label>`;
  const fault = problem ? `Version: ${problem}` : jarNews?.isProblem && jarNews.text;
  return html`<div class="take-home-bar wraps jar">
      ${field('Author', 'author', '')}${field('Version', 'version', usualVersion, Boolean(problem))}
      <button class="solid" ?disabled=${disabled || Boolean(problem)} aria-busy=${Boolean(packing)}
        @click=${() => packing || save(view, packed)}>${icon(Download)}Download jar</button>
    </div>
    ${fault ? html`<p class="problem" role="alert">${fault}</p>` : nothing}
    <p class="aside">
      <b role="status">${jarNews?.isProblem ? nothing : jarNews?.text}</b>
      Put the jar into Robocode’s <code>robots</code> folder, choose Battle > New, and add <code>${packed.robot.main}</code>.
    </p>`;
}
