// The one place to choose a bot: built in, a sample, from My scenes, a file or a link.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { loadPart } from '../../files/own-parts.ts';
import { decodeBotLink, isBotLink } from '../../scene/bot-file.ts';
import { addBots, newBot } from '../../state/adding-bots.ts';
import {
  type BotChoice,
  builtInChoices,
  choiceOf,
  ownChoices,
  sampleChoices,
} from '../../state/bot-choices.ts';
import type { Uses } from '../../state/reader-state.ts';
import { filesIn } from '../../ui/dropped-files.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import { showDialog } from '../../ui/own-dialog.ts';
import { fileButton } from '../../ui/taking-files.ts';
import { pageScenes } from './page-scenes.ts';
import css from './picker.css?inline';

const styles = lazyStyles(css);

export interface PickerRequest {
  title: string;
  /** The control that opens it. */
  near: Element;
  /** Offered before the built-in bots. */
  first?: BotChoice;
  isChosen?(choice: BotChoice): boolean;
  /** With this, it stays open, and a second press takes a choice back. */
  remove?(choice: BotChoice): void;
  /** Files may hold several. Whatever it throws is shown in the dialog. */
  choose(choices: BotChoice[]): void;
}

export function showBotPicker(request: PickerRequest): void {
  const { title, near, first, isChosen, remove, choose } = request;
  const own = ownChoices(pageScenes.library?.entries ?? []);
  let [refusal, added] = ['', ''];

  async function attempt(action: () => unknown): Promise<void> {
    [refusal, added] = ['', ''];
    try {
      const pending = action();
      // A press takes effect at once, and the next key goes to the page.
      if (pending) await pending;
      if (!remove) return shown.close();
    } catch (error) {
      refusal = (error as Error).message;
    }
    shown.draw();
  }

  function bring(choices: BotChoice[]): void {
    choose(choices);
    added = `Added: ${choices.map(({ label }) => label).join(', ')}.`;
  }

  async function takeFiles(items: (File | FileSystemEntry)[]): Promise<void> {
    const files = (await Promise.all(items.map(filesIn))).flat();
    const { botsInFiles } = await loadPart(import('../../robots/bots-in-files.ts'));
    const { bots, faults } = await botsInFiles(files);
    if (bots.length > 0) bring(bots.map(choiceOf));
    else if (faults.length === 0) faults.push('There is no bot or robot there.');
    if (faults.length > 0) throw new Error(faults.join('\n'));
  }

  function takeLink(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const link = String(new FormData(form).get('link'));
    void attempt(async () => {
      if (!isBotLink(link)) {
        throw new Error('That is not a bot’s link. “Save a bot”, in the File menu, makes one.');
      }
      bring([choiceOf(await decodeBotLink(link))]);
      form.reset();
    });
  }

  const button = (choice: BotChoice): TemplateResult => {
    const press = () =>
      attempt(() => (remove && isChosen?.(choice) ? remove(choice) : choose([choice])));
    return html`<button aria-pressed=${isChosen?.(choice) ?? nothing} ?autofocus=${choice === (first ?? builtInChoices[0])}
      @click=${press}><span>${choice.label}</span></button>`;
  };
  const group = (label: string, choices: readonly BotChoice[]): TemplateResult =>
    html`<div class="choices" role="group" aria-label=${label}>${choices.map(button)}</div>`;
  const section = (label: string, choices: readonly BotChoice[]): TemplateResult =>
    html`<h3>${label}</h3>${group(label, choices)}`;
  const myScenes = (): unknown =>
    html`<h3>My scenes</h3>
      ${own.map(({ title, choices }) => html`<p>${title}</p>${group(title, choices)}`)}`;
  const body = (): TemplateResult => html`<div class="bot-picker" ${styles}>
    <div class="lists">
      ${section('Tanklab’s bots', first ? [first, ...builtInChoices] : builtInChoices)}
      ${section('Robocode’s samples', sampleChoices)}
      ${own.length > 0 ? myScenes() : nothing}
    </div>
    <div class="elsewhere">
      ${fileButton('From a file', (items) => void attempt(() => takeFiles(items)))}
      <form @submit=${takeLink}>
        <input type="text" name="link" required autocomplete="off" aria-label="A bot’s link" placeholder="Or paste a bot’s link" />
        <button class="quiet">Add</button>
      </form>
    </div>
    <p role="status">${added}</p>
    ${refusal ? html`<p class="fault" role="alert">${refusal}</p>` : nothing}
  </div>`;
  const shown = showDialog(title, body, near);
}

export function showAddBot(state: Uses<'doc' | 'battle' | 'view' | 'player'>, near: Element): void {
  showBotPicker({
    title: 'Add a bot',
    near,
    first: { label: 'New bot', bots: [newBot(state.doc.scene)] },
    choose: (choices) =>
      addBots(
        state,
        choices.flatMap(({ bots }) => bots),
      ),
  });
}
