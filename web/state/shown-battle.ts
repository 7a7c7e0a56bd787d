import { computed, signal } from '@preact/signals-core';
import type { Frame } from '../engine/frame.ts';
import type { Player } from '../engine/player.ts';
import type { State, Summary } from '../engine/state.ts';
import { inOtherRules } from '../scene/angles.ts';
import { withAnnotations } from '../scene/annotations.ts';
import { asPlayed } from '../scene/as-played.ts';
import type { Scene } from '../scene/schema.ts';
import type { Abilities, OpenBattle } from './open-battle.ts';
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

/** The battle on show, as it is on the present tick, under the reader's latest names, game and annotations. */
export class ShownBattle {
  readonly #player: Player;
  readonly #doc: SceneDocument;
  readonly #overDocument = signal<OpenBattle>();
  readonly #inForce = computed(() => this.#player.session?.scene);
  readonly #scene = computed((): Scene => {
    const newest = this.open.scene;
    const inForce = this.#inForce.value ?? newest;
    if (inForce === newest) return asPlayed(inForce);
    const bots = inForce.bots.map((bot, at) => ({ ...bot, name: newest.bots[at]?.name ?? '' }));
    return asPlayed(withAnnotations({ ...inForce, rules: newest.rules, bots }, newest.annotations));
  });

  constructor(player: Player, doc: SceneDocument) {
    this.#player = player;
    this.#doc = doc;
  }

  /** The reader's scene, unless something else has been opened over it. */
  get open(): OpenBattle {
    return this.#overDocument.value ?? this.#doc;
  }

  get can(): Readonly<Abilities> {
    return this.open.can;
  }

  /** Puts that in the place of the reader's scene, or with nothing, brings the scene back. */
  show(open: OpenBattle | undefined): void {
    this.#overDocument.value = open;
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
    return this.#scene.value;
  }
}
