import type { Frame } from '../engine/frame.ts';
import type { Player } from '../engine/player.ts';
import type { State, Summary } from '../engine/state.ts';
import { inOtherRules } from '../scene/angles.ts';
import type { Scene } from '../scene/schema.ts';
import type { RecordedViewer } from './recorded-viewer.ts';
import type { SceneDocument } from './scene-document.ts';

function inOtherDegrees({ bots, bullets, ...rest }: State): State {
  return {
    ...rest,
    bots: bots.map(({ steering, ...bot }) => ({
      ...bot,
      heading: inOtherRules(bot.heading),
      gunHeading: inOtherRules(bot.gunHeading),
      radarHeading: inOtherRules(bot.radarHeading),
      ...(steering && {
        steering: {
          ...steering,
          desired: inOtherRules(steering.desired),
          adjusted: inOtherRules(steering.adjusted),
        },
      }),
    })),
    bullets: bullets.map((bullet) => ({ ...bullet, heading: inOtherRules(bullet.heading) })),
  };
}

/** The battle on show, as it is on the present tick, under the reader's latest names and game. */
export class ShownBattle {
  /** A recorded battle, while one is on show in place of the reader's own. */
  recorded: RecordedViewer | undefined;
  readonly #player: Player;
  readonly #doc: SceneDocument;
  #labelled: { inForce: Scene; document: Scene; scene: Scene } | undefined;

  constructor(player: Player, doc: SceneDocument) {
    this.#player = player;
    this.#doc = doc;
  }

  /** Absent until the core has loaded. */
  get frame(): Frame | undefined {
    return this.#player.session?.frame;
  }

  get state(): State | undefined {
    const { session } = this.#player;
    if (!session) return undefined;
    return session.scene.rules === this.scene.rules ? session.state : inOtherDegrees(session.state);
  }

  get summary(): Summary | undefined {
    const summary = this.#player.session?.summary;
    const nameOf = (bot: number): string => this.scene.bots[bot]?.name ?? '';
    return (
      summary && { ...summary, bots: summary.bots.map((bot, at) => ({ ...bot, name: nameOf(at) })) }
    );
  }

  /**
   * The settings in force on this tick, which while rewound may not be the document's. It is the
   * same object until something changes.
   */
  get scene(): Scene {
    const document = this.#doc.scene;
    const inForce = this.#player.session?.scene ?? document;
    if (this.recorded || inForce === document) return inForce;
    if (this.#labelled?.inForce !== inForce || this.#labelled.document !== document) {
      const bots = inForce.bots.map((bot, at) => ({ ...bot, name: document.bots[at]?.name ?? '' }));
      this.#labelled = { inForce, document, scene: { ...inForce, rules: document.rules, bots } };
    }
    return this.#labelled.scene;
  }
}
