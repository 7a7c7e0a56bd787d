import type { BattleEvent } from '../../engine/frame.ts';
import { readGun, type ShotReport } from '../../engine/shot-report.ts';
import { aboutGun } from '../../scene/gun.ts';
import type { Bot } from '../../scene/schema.ts';
import { distance } from '../geometry.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import { breakingOf, densityOf, drawRidge } from '../render/ridge.ts';
import type { Overlay } from './overlay.ts';

/** While the battle plays, going back for a shot's density may take one part in so many of the time. */
const replayShare = 40;

const learns = ({ gun }: Bot): boolean => aboutGun(gun.type)?.learns ?? false;

/** What guns aimed their recent shots by. To ask about a past shot is to play up to it again. */
class ShotReports {
  readonly #known = new Map<string, ShotReport | undefined>();
  readonly #guns: string[] = [];
  readonly #gunNumbers = new WeakMap<object, number>();
  #nextReplay = 0;

  /** Notes the aim of a gun that may fire on the next tick, which costs no replay. */
  anticipate(shown: InterpolatedFrame, bot: number): void {
    const key = this.#key(shown, bot, shown.frame.tick + 1);
    if (!this.#known.has(key)) this.#read(shown, key, bot, shown.frame.tick);
  }

  of(shown: InterpolatedFrame, { bot, fireTick }: BattleEvent): ShotReport | undefined {
    const key = this.#key(shown, bot, fireTick);
    const start = performance.now();
    if (this.#known.has(key) || (shown.playing && start < this.#nextReplay)) {
      return this.#known.get(key);
    }
    this.#read(shown, key, bot, fireTick - 1);
    this.#nextReplay = start + replayShare * (performance.now() - start);
    return this.#known.get(key);
  }

  /** A branch can fire another shot on the same tick, so the key also holds what led up to it. */
  #key({ scene, session }: InterpolatedFrame, bot: number, fireTick: number): string {
    const places = scene.bots.map((_, index) => session.path(index, fireTick - 1, fireTick - 1));
    return [bot, fireTick, this.#numberOf(scene.bots[bot]?.gun), ...places].join();
  }

  /** The same for guns with the same settings. Spelling those out on every frame would be slow. */
  #numberOf(gun: Bot['gun'] | undefined): number {
    if (!gun) return -1;
    let number = this.#gunNumbers.get(gun);
    if (number === undefined) {
      const settings = JSON.stringify(gun);
      if (!this.#guns.includes(settings)) this.#guns.push(settings);
      number = this.#guns.indexOf(settings);
      this.#gunNumbers.set(gun, number);
    }
    return number;
  }

  #read({ session }: InterpolatedFrame, key: string, bot: number, tick: number): void {
    this.#known.set(
      key,
      readGun(session, tick, bot, (gun) => gun.explainWithoutVotes()),
    );
    const [oldest = ''] = this.#known.keys();
    if (this.#known.size > 100) this.#known.delete(oldest);
  }
}

const reportsBySession = new WeakMap<object, ShotReports>();

/** On every bullet's wave, the density that it was aimed by. The bullet rides under the peak. */
export const ridges: Overlay = {
  name: 'ridges',
  label: 'Density on every wave',
  keys: [
    {
      label: 'Where it expects you',
      shape: 'M1 11C7 11 8 1 11 1S14 11 19 11Z',
      colour: 'var(--muted)',
    },
  ],
  relevant: ({ bots }) => bots.some(learns),
  draw(drawing, shown, { view }) {
    if (shown.seeking) return;
    const { session, scene, bots, events, time, palette } = shown;
    const reports = reportsBySession.get(session) ?? new ShotReports();
    reportsBySession.set(session, reports);
    // They give way to the one shot that is being explained.
    const strength = view.overlays.has('density') ? 0.25 : 0.9;
    for (const { index, gunHeat, gun } of bots) {
      const settings = scene.bots[index];
      if (!settings || !learns(settings)) continue;
      if (shown.playing && gun.aim && gunHeat < 0.15) reports.anticipate(shown, index);
      const shots = events.filter(({ kind, bot }) => kind === 'shot' && bot === index);
      for (const shot of shots.reverse()) {
        const report = shot.fireTick > session.earliest ? reports.of(shown, shot) : undefined;
        const target = report && bots[report.target];
        if (!target) continue;
        const { origin } = report.wave;
        const radius = Math.max(0, time - shot.fireTick) * report.bulletSpeed;
        const breaking = breakingOf(radius, distance(origin, target.position));
        if (breaking === 1) break;
        const paint = { colour: palette.bot(index), opacity: strength * (1 - breaking ** 2) };
        const samples = densityOf(report);
        drawRidge(drawing, { origin, radius, samples, breaking, arena: scene.arena, ...paint });
      }
    }
  },
};
