// A challenge's figure with no page: the real referee over a real battle.
import { challenges } from '../../../docs/lessons/challenges.ts';
import { Referee } from '../../../docs/lessons/referee.ts';
import { createBattle } from '../../../web/engine/battle.ts';
import { sceneOf, sessionOf } from './figures.ts';

export class HeadlessFigure extends EventTarget {
  playing = false;
  session;
  ready;
  #scene;

  get scene() {
    return structuredClone(this.#scene);
  }

  set scene(scene) {
    this.#scene = scene;
    this.ready = sessionOf(scene).then((session) => {
      this.session = session;
      for (const type of ['scenechange', 'ready']) this.dispatchEvent(new Event(type));
    });
  }

  get state() {
    return this.session.state;
  }

  get summary() {
    return this.session.summary;
  }

  play() {
    this.playing = true;
  }

  async restart(scene) {
    this.scene = scene;
    await this.ready;
  }

  async seek(tick) {
    this.playing = false;
    await this.session.pending;
    this.session.seek(tick);
    this.dispatchEvent(new Event('tick'));
  }
}

/**
 * Presses Start, and gives the verdict.
 * @param drive the reader's hand, every few ticks
 */
export async function attempt(chapter, name, settings = {}, drive = (_session) => {}) {
  const src = `scenes/${chapter}/challenge.json`;
  const figure = new HeadlessFigure();
  let judged = (_standing) => {};
  const verdict = new Promise((resolve) => {
    judged = resolve;
  });
  const referee = new Referee(challenges[name], figure, (standing) => {
    if (['won', 'lost'].includes(standing.phase)) judged(standing);
  });
  for (const scene of [sceneOf(src), sceneOf(src, settings)]) {
    figure.scene = scene;
    await figure.ready;
  }
  await referee.start();
  const { session } = figure;
  while (session.tick < challenges[name].ticks) {
    drive(session);
    await session.pending;
    session.step(7);
  }
  figure.dispatchEvent(new Event('tick'));
  return verdict;
}

/** Plays every combination of these settings, and gives the values of those that win. */
export async function winners(chapter, name, choices) {
  const { ticks, sampled = [], shortfall } = challenges[name];
  const combinations = Object.values(choices).reduce(
    (all, values) => all.flatMap((chosen) => values.map((value) => [...chosen, value])),
    [[]],
  );
  const found = [];
  for (const values of combinations) {
    const settings = Object.fromEntries(Object.keys(choices).map((key, at) => [key, values[at]]));
    const scene = sceneOf(`scenes/${chapter}/challenge.json`, settings);
    const battle = await createBattle(scene);
    const playTo = (tick) => {
      battle.step(tick - battle.state.tick);
      return battle.state;
    };
    const states = sampled.map(playTo);
    playTo(ticks);
    if (!shortfall({ scene, summary: battle.summary, states })) found.push(values);
    battle.dispose();
  }
  return found;
}
