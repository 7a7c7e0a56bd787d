import { batch } from '@preact/signals-core';
import { onChange, useSignalsFor } from '../engine/signals.ts';
import { ignoreAbort, runInSlices } from '../engine/slices.ts';
import { ownBotIn } from '../recorded/own-bot.ts';
import type { Watch, WatchedGame } from '../recorded/tank-royale/watch.ts';
import type { RecordedView } from '../recorded/view.ts';
import { editScene } from '../scene/edit.ts';
import type { Gun } from '../scene/gun.ts';
import { withPageWording } from '../scene/page-wording.ts';
import type { Path } from '../scene/parse.ts';
import { isSame } from '../scene/playthrough.ts';
import type { Scene } from '../scene/schema.ts';
import { diagnosisOf } from './diagnosed.ts';
import type { OpenBattle } from './open-battle.ts';
import type { Uses } from './reader-state.ts';
import type { ViewChange } from './view-state.ts';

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
  'danger',
  'dodges',
];

/** These come and go with the gun on trial. */
const gunOverlays = ['waves', 'ridges', 'aim'];

export type ViewerNeeds = Uses<'battle' | 'player' | 'view' | 'shot' | 'notices'>;

/** A server's games, of which one is on show. */
export interface LiveGames {
  readonly watch: Watch;
  /** Absent until a game has begun. */
  readonly game: WatchedGame | undefined;
  /** Whether the newest tick of the newest game is on show, or very nearly. */
  readonly following: boolean;
  show(game: WatchedGame): void;
  /** Goes to the newest tick, and plays on from there. */
  follow(): void;
  close(): void;
}

interface ViewerOptions {
  live?: LiveGames;
  /** Of the robots that the reader has written. A bot with such a name is studied first. */
  ownNames?: readonly string[];
}

/** A recorded battle on show. The reader's own waits, and comes back when this is closed. */
export class RecordedViewer implements OpenBattle {
  readonly can = { edit: false, showDecisions: false, showScoreByCategory: false };
  view: RecordedView;
  name: string;
  /** Present if the battle comes from a server. */
  readonly live: LiveGames | undefined;
  /** Which the profile counts. Left out, real shots if there are enough of them. */
  waves: Gun['waves'] | undefined;
  readonly #state: ViewerNeeds;
  readonly #ownNames: readonly string[];
  readonly #before: { selected: number; playing: boolean; view: ViewChange };
  readonly #stopFollowing: (() => void)[];
  #working: AbortController | undefined;

  constructor(
    state: ViewerNeeds,
    recorded: RecordedView,
    name: string,
    { live, ownNames = [] }: ViewerOptions = {},
  ) {
    const { battle, player, view, notices } = state;
    battle.open.close?.();
    const { selected, overlays, inspector } = view;
    this.#state = state;
    this.view = recorded;
    this.name = name;
    this.live = live;
    this.#ownNames = ownNames;
    this.#before = { selected, playing: player.playing, view: { overlays, inspector } };
    useSignalsFor(this, 'view', 'name', 'waves');
    const kept = [...overlays].filter((overlay) => ![...hidden, ...gunOverlays].includes(overlay));
    const own = ownBotIn(recorded.battle, ownNames);
    batch(() => {
      battle.show(this);
      this.#show(own ?? 0);
      view.update({
        settingsOpen: true,
        overlays: new Set([...kept, 'trails', 'wall-hits']),
        inspector: '',
      });
      notices.dismiss();
    });
    const hasFindings = own !== undefined && !live && diagnosisOf(state, own)?.findings.length;
    if (hasFindings) view.openTab('diagnosis');
    this.#stopFollowing = [
      onChange(
        () => view.selected,
        () => this.study(),
      ),
      // That tab explains the gun on trial, so to open it is to ask for the gun.
      onChange(
        () => view.inspector,
        (tab) => tab === 'why-shot' && this.tryGun(true),
      ),
    ];
  }

  get description(): string {
    return this.live ? 'A watched game' : 'A recorded battle';
  }

  get trial(): RecordedView {
    return this.view;
  }

  get scene(): Scene {
    return this.view.scene;
  }

  /** Shows another battle, and in it the bot of the same name. */
  replace(recorded: RecordedView, name: string): void {
    const chosen = this.scene.bots[this.#state.view.selected]?.name;
    const bot = recorded.scene.bots.findIndex((it) => it.name === chosen);
    batch(() => {
      recorded.triesGun = this.view.triesGun;
      this.#release();
      this.view = recorded;
      this.name = name;
      this.#show(bot >= 0 ? bot : (ownBotIn(recorded.battle, this.#ownNames) ?? 0));
    });
  }

  /** Puts one of our guns on trial in the studied bot's place, or takes it away. */
  tryGun(tries: boolean): void {
    const { player, view, shot } = this.#state;
    if (tries === this.view.triesGun) return;
    batch(() => {
      this.view.triesGun = tries;
      shot.forget();
      if (!tries && view.inspector === 'why-shot') view.openTab('');
      const others = [...view.overlays].filter((overlay) => !gunOverlays.includes(overlay));
      view.update({ overlays: new Set(tries ? [...others, ...gunOverlays] : others) });
      player.changed();
    });
    this.keepWorking();
  }

  /** Changes the gun on trial, which is no part of the reader's document. */
  set(paths: readonly Path[], value: unknown): void {
    const { notices, player } = this.#state;
    const change = (scene: Scene, path: Path): Scene =>
      withPageWording(scene, (it) => editScene(it, path, value));
    const scene = notices.attempt(() => paths.reduce(change, this.scene));
    if (!scene) return;
    const changed = scene.bots.find(({ gun }) => !isSame(gun, this.view.gun));
    if (changed) this.view.gun = changed.gun;
    player.changed();
    notices.dismiss();
    this.keepWorking();
  }

  reset(): Promise<void> {
    return this.#state.player.seek(0);
  }

  /** Looks at the studied bot against that enemy or else its main one. */
  study(enemy?: number): void {
    const { player, view } = this.#state;
    this.view.choose(view.selected, enemy);
    player.changed();
    this.keepWorking();
  }

  /** Plays the trials on, if they have more to do. */
  keepWorking(): void {
    if (this.view.busy && !this.#working) this.#work().catch(ignoreAbort);
  }

  close(): void {
    const { battle, player, view, shot } = this.#state;
    for (const stop of this.#stopFollowing) stop();
    batch(() => {
      this.live?.close();
      battle.show(undefined);
      player.showRecorded(undefined);
      this.#release();
      view.select(this.#before.selected);
      view.update(this.#before.view);
      shot.forget();
      player.playing = this.#before.playing;
    });
  }

  #show(bot: number): void {
    const { player, view, shot } = this.#state;
    player.showRecorded(this.view);
    view.select(bot);
    shot.forget();
    this.study();
  }

  #release(): void {
    this.#working?.abort();
    this.#working = undefined;
    this.view.dispose();
  }

  async #work(): Promise<void> {
    const { player } = this.#state;
    let drawn = performance.now();
    const onPause = (): void => {
      if (performance.now() - drawn < drawInterval) return;
      drawn = performance.now();
      player.moved();
    };
    this.#working = new AbortController();
    const { signal } = this.#working;
    await runInSlices(this.view.work(), { signal, onPause });
    signal.throwIfAborted();
    this.#working = undefined;
    player.moved();
  }
}
