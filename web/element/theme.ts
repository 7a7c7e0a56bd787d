import { type Colour, colourNames, type Palette } from '../arena/palette.ts';

export const themeChoices = ['auto', 'light', 'dark'] as const;

/** Of a printed page's text, in CSS pixels. A wider picture is shrunk, and its labels with it. */
export const paperWidth = 680;

let sampler: OffscreenCanvasRenderingContext2D | null | undefined;

/** Painting a pixel turns any of CSS's many colour spaces into sRGB. */
function colourOf(element: Element): Colour {
  sampler ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!sampler) return [0, 0, 0];
  sampler.clearRect(0, 0, 1, 1);
  sampler.fillStyle = getComputedStyle(element).color;
  sampler.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = sampler.getImageData(0, 0, 1, 1).data;
  return [red / 255, green / 255, blue / 255];
}

function probe(name?: string): HTMLElement {
  const element = document.createElement('i');
  if (name) element.style.color = `var(--${name})`;
  return element;
}

/**
 * Follows the host page's theme, and hands the style sheet's colours to the arena. Each colour is
 * given to an unseen probe with a transition, so that any change to it raises an event.
 */
export class Theme {
  readonly element = Object.assign(document.createElement('div'), { className: 'probes' });
  readonly #root: HTMLElement;
  /** Outside the theme, so that it has the colour of the host's text. */
  readonly hostText = Object.assign(probe(), { className: 'host-text' });
  readonly #named = colourNames.map(probe);
  /** Most scenes have few bots, so each one's is made when it is first needed. */
  readonly #bots: HTMLElement[] = [];
  #choice: (typeof themeChoices)[number] = 'auto';
  #palette: Palette | undefined;

  constructor(root: HTMLElement, changed: () => void) {
    this.#root = root;
    this.element.append(...this.#named);
    for (const source of [this.element, this.hostText]) {
      source.addEventListener('transitionend', () => {
        this.refresh();
        changed();
      });
    }
  }

  set choice(choice: (typeof themeChoices)[number]) {
    this.#choice = choice;
    this.refresh();
  }

  get onPaper(): boolean {
    return this.#root.classList.contains('printing');
  }

  /** Paper is light, whatever the screen is. */
  set onPaper(onPaper: boolean) {
    this.#root.classList.toggle('printing', onPaper);
    this.refresh();
  }

  get palette(): Palette {
    if (this.#palette) return this.#palette;
    const bots: Colour[] = [];
    const named = this.#named.map((element, index) => [colourNames[index], colourOf(element)]);
    const palette: Palette = {
      ...Object.fromEntries(named),
      dark: this.#root.dataset.theme === 'dark',
      bot: (index) => {
        this.#bots[index] ??= this.element.appendChild(probe(`bot-${index + 1}`));
        bots[index] ??= colourOf(this.#bots[index]);
        return bots[index];
      },
    };
    this.#palette = palette;
    return palette;
  }

  /** Light text means a dark page, however that page goes about its theme. */
  refresh(): void {
    const [red, green, blue] = colourOf(this.hostText);
    const hosts = 0.3 * red + 0.6 * green + 0.1 * blue > 0.55 ? 'dark' : 'light';
    const onScreen = this.#choice === 'auto' ? hosts : this.#choice;
    this.#root.dataset.theme = this.onPaper ? 'light' : onScreen;
    this.#palette = undefined;
  }
}
