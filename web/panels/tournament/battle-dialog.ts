// One battle of a tournament, played again in a dialog.
import { guard } from 'lit/directives/guard.js';
import { html, nothing } from 'lit/html.js';
import { Stethoscope } from 'lucide';
import { showRate } from '../../engine/measures.ts';
import { plural } from '../../text/numbers.ts';
import type { Player } from '../../tournaments/entry.ts';
import { type Battle, sceneOf } from '../../tournaments/schedule.ts';
import { scoresOf, sharesIn } from '../../tournaments/standings.ts';
import { dialog } from '../../ui/dialog.ts';
import { icon } from '../../ui/widgets.ts';
import { picker } from '../experiments/inputs.ts';
import type { BattleOnShow } from './battle-on-show.ts';
import type { TournamentPage } from './tournament-page.ts';

const controls = 'play step reset speed timeline';

type Watched = NonNullable<TournamentPage['watched']>;

class Replay {
  battle: Battle;
  player: Player;
  shown: BattleOnShow | undefined;
  readonly #page: TournamentPage;

  constructor(page: TournamentPage, { battles, player }: Watched) {
    this.#page = page;
    this.player = player;
    this.battle = battles[0] as Battle;
    this.open(this.battle);
  }

  get #ticks(): number {
    return this.#page.tournament.results.get(this.battle.key)?.ticks ?? 0;
  }

  open(battle: Battle): void {
    this.battle = battle;
    void this.#page.attempt(async () => {
      const { showBattle } = await this.#page.host.loadArena();
      const bot = String(battle.players.indexOf(this.player) + 1);
      this.shown = showBattle(sceneOf(battle), {
        controls: `${controls} stats`,
        bot,
        autoplay: '',
      });
      this.shown.state.player.pauseAt = this.#ticks;
    });
  }

  study(bot: number): void {
    this.player = this.battle.players[bot] ?? this.player;
    this.shown?.element.setAttribute('bot', String(bot + 1));
  }

  /** A diagnosis covers the ticks that have been played. */
  async diagnose(): Promise<void> {
    const { element } = this.shown ?? {};
    await element?.seek(this.#ticks);
    element?.setAttribute('controls', `${controls} diagnosis.details`);
  }
}

const replays = new WeakMap<Watched, Replay>();

export function battleDialog(page: TournamentPage): unknown {
  const { watched } = page;
  if (!watched) return nothing;
  const replay = replays.get(watched) ?? new Replay(page, watched);
  replays.set(watched, replay);
  const { battle, player, shown } = replay;
  const { players, rounds, repeat } = battle;
  const bot = players.indexOf(player);
  const scores = scoresOf(battle, page.tournament.results);
  const outcome =
    scores &&
    html`took <b>${showRate(sharesIn(scores)[bot])}</b> of the score, and won ${scores.wins[bot]} of ${plural(rounds, 'round')}.`;
  const act = (action: (index: number) => unknown) => (value: string) =>
    void page.attempt(() => action(Number(value)));
  const battles = watched.battles.map(
    (it, index) => [`${index}`, `Battle ${it.repeat + 1}`] as const,
  );
  const chooseBattle = act((index) => replay.open(watched.battles[index] ?? battle));
  const body = html`<div class="watch">
    <div class="choices">
      ${battles.length > 1 ? picker('Battle', battles, `${watched.battles.indexOf(battle)}`, chooseBattle) : nothing}
      ${picker(
        'Bot to study',
        players.map(({ name }, index) => [`${index}`, name]),
        `${bot}`,
        act((it) => replay.study(it)),
      )}
      <p class="outcome">${outcome ?? 'Play stops at the error.'}</p>
      <button class="outline" ?disabled=${!shown} @click=${() => page.attempt(() => replay.diagnose())}>${icon(Stethoscope)}Diagnose</button>
    </div>
    <div class="battle">${guard([shown], () => shown?.element)}</div>
  </div>`;
  const other = players.find((it) => it !== watched.player);
  const title =
    players.length > 2 ? `Melee ${repeat + 1}` : `${watched.player.name} against ${other?.name}`;
  return dialog(title, body, () => page.attempt(() => Object.assign(page, { watched: undefined })));
}
