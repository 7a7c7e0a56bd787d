import type { InterpolatedFrame } from '../../arena/interpolated-frame.ts';
import type { Drawing } from '../../arena/render/drawing.ts';
import type { BattleView } from '../../engine/session.ts';
import type { RecordedView } from '../../recorded/view.ts';
import type { Gun } from '../../scene/gun.ts';
import type { Inspector } from '../inspector.ts';
import type { Lab, Studying } from '../lab.ts';
import { botInspector } from './bot-inspector.ts';
import { recordedPanel } from './panel.ts';
import { drawTriedBullets } from './tried-bullets.ts';

/** How long a trial may run before the page gets a turn. In milliseconds. */
const workSlice = 12;
/** Drawing after every slice would take longer than the work. In milliseconds. */
const drawInterval = 200;

/** These show a bot's steering, which a record does not hold. */
const hidden = [
  'compass',
  'safe',
  'destinations',
  'headings',
  'probes',
  'turning',
  'braking',
  'prediction',
  // These come back with their tab.
  'density',
  'ghosts',
];

/** A study on the lab's screen. The reader's own battle waits, and comes back when it is closed. */
export class RecordedViewer implements Studying {
  readonly lab: Lab;
  readonly view: RecordedView;
  readonly name: string;
  readonly inspector: Inspector = botInspector(this);
  /** Which the profile counts. Left out, real shots if there are enough of them. */
  waves: Gun['waves'] | undefined;
  readonly #before: { session: BattleView | undefined; selected: number; playing: boolean };
  readonly #viewing: Pick<Lab, 'overlays' | 'inspector'>;
  #chosen = -1;
  #drawn = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab, view: RecordedView, name: string) {
    lab.study?.close();
    const { player, selected, overlays, inspector } = lab;
    this.lab = lab;
    this.view = view;
    this.name = name;
    this.#viewing = { overlays, inspector };
    this.#before = { selected, playing: player.playing, session: player.swap(view) };
    const kept = [...overlays].filter((overlay) => !hidden.includes(overlay));
    lab.study = this;
    lab.select(0);
    lab.show({
      overlays: new Set([...kept, 'trails', 'waves', 'aim', 'wall-hits']),
      inspector: this.inspector.name,
      notice: undefined,
      shot: undefined,
    });
  }

  get ready(): boolean {
    return !this.view.busy;
  }

  /** Keeps the trials in step with the chosen bot, and at work. */
  update(): void {
    const { lab, view } = this;
    if (this.#chosen !== lab.selected) view.choose(lab.selected);
    this.#chosen = lab.selected;
    if (view.busy) this.#timer ??= setTimeout(() => this.#work());
  }

  panel(): unknown {
    return recordedPanel(this);
  }

  draw(drawing: Drawing, shown: InterpolatedFrame): void {
    drawTriedBullets(drawing, shown, this.view);
  }

  close(): void {
    const { lab } = this;
    const { session, selected, playing } = this.#before;
    clearTimeout(this.#timer);
    lab.study = undefined;
    lab.player.swap(session)?.dispose();
    lab.select(selected);
    lab.show({ ...this.#viewing, shot: undefined });
    lab.player.playing = playing;
  }

  #work(): void {
    this.view.work(workSlice);
    this.#timer = undefined;
    if (this.view.busy && performance.now() - this.#drawn < drawInterval) {
      this.update();
    } else {
      this.#drawn = performance.now();
      this.lab.show();
    }
  }
}
