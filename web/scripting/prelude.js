// Runs inside QuickJS, before a script, and builds its API. It is loaded as text.
// Arguments are checked here so that an error's stack holds the script's line. A script can tamper
// with the built-ins that this uses, so the host trusts none of it.

/** @typedef {(...values: unknown[]) => never} HostCall which gives a string to refuse */

/**
 * @param {object} setup
 * @param {string} setup.role
 * @param {number} setup.seed
 * @param {{ width: number, height: number }} setup.arena
 * @param {number} setup.magnitude
 * @param {string[]} setup.orderKinds
 * @param {typeof import('./wire.ts').layout} setup.layout
 * @param {string} setup.sliderExample
 * @param {ArrayBuffer} buffer
 * @param {(text: string) => void} hostLog
 * @param {(text: string, x: number, y: number) => void} hostText
 * @param {HostCall} smooth
 * @param {HostCall} newIndex
 * @param {HostCall} insert
 * @param {HostCall} search
 */
export default function prepare(
  setup,
  buffer,
  hostLog,
  hostText,
  smooth,
  newIndex,
  insert,
  search,
) {
  const { role, seed, magnitude, orderKinds, sliderExample } = setup;
  const { width, height } = setup.arena;
  const { order, radarTurn, linesEnd, lines, end } = setup.layout;
  const Floats = Float32Array;
  // It is only ever indexed, so no built-in that a script replaces gets hold of it.
  const shared = new Float64Array(buffer);

  // Steps are spent by looping, so a tick's first few are let off.
  let credit = 0;
  /** @param {number} steps */
  function spend(steps) {
    if (steps > 0) credit -= steps;
    while (credit < 0) credit++;
  }

  /** @param {unknown} value @param {string} name */
  function number(value, name) {
    if (typeof value === 'number' && value >= -magnitude && value <= magnitude) return value;
    const found = typeof value === 'string' ? `"${value}"` : String(value);
    const wanted = Number.isFinite(value) ? `between ±${magnitude}` : 'a finite number';
    throw new TypeError(`${name} must be ${wanted}, not ${found}`);
  }

  /** @param {unknown} values @param {string} name @returns {number[]} */
  function numbers(values, name) {
    if (!Array.isArray(values)) throw new TypeError(`${name} must be an array of numbers`);
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      const sound = typeof value === 'number' && value >= -magnitude && value <= magnitude;
      if (!sound) number(value, `${name}[${index}]`);
    }
    return values;
  }

  /** @param {never} answer of the host's */
  function granted(answer) {
    spend(100);
    if (typeof answer === 'string') throw new RangeError(answer);
    return answer;
  }

  /**
   * A call costs as much as ten checks, so `number` is called only to word a refusal.
   * @param {string} name @param {string} wanted the role that may give it @param {string[]} parts
   */
  function orderGiver(name, wanted, parts) {
    const kind = orderKinds.indexOf(name);
    /** @param {unknown} first @param {unknown} second */
    return (first, second) => {
      const bothNumbers = typeof first === 'number' && typeof second === 'number';
      const sound = bothNumbers && first * first + second * second <= magnitude;
      if (!sound) {
        number(first, `bot.${name}: ${parts[0]}`);
        number(second, `bot.${name}: ${parts[1]}`);
      }
      if (role !== wanted) throw new TypeError(`bot.${name} is only for a ${wanted} script`);
      shared[order] = kind;
      shared[order + 1] = /** @type {number} */ (first);
      shared[order + 2] = /** @type {number} */ (second);
    };
  }
  const drive = orderGiver('drive', 'movement', ['heading', 'speed']);
  const goTo = orderGiver('goTo', 'movement', ['x', 'y']);

  /** @typedef {{ x?: unknown, y?: unknown } | undefined} Place */
  let drawn = lines;

  /** @param {Place} point @param {number} at @param {string} name */
  function mark(point, at, name) {
    const x = point?.x;
    const y = point?.y;
    const sound = typeof x === 'number' && typeof y === 'number' && x * x + y * y <= magnitude;
    shared[at] = sound ? x : number(x, `${name}: x`);
    shared[at + 1] = sound ? y : number(y, `${name}: y`);
  }

  const actions = {
    /** @param {unknown} heading */
    drive: (heading, speed = 8) => drive(heading, speed),
    /** @param {Place} point */
    goTo: (point) => goTo(point?.x, point?.y),
    /** @param {unknown} heading */
    smooth(heading, { margin = 30, lookahead = 140, side = 0 } = {}) {
      const answer = smooth(shared[2], shared[3], heading, margin, lookahead, side);
      if (typeof answer === 'string') {
        const given = Object.entries({ heading, margin, lookahead, side });
        for (const [name, value] of given) number(value, `bot.smooth: ${name}`);
      }
      return granted(answer);
    },
    aim: orderGiver('aim', 'gun', ['heading', 'power']),
    /** @param {unknown} turn */
    turnRadar(turn) {
      // Robots spin their radars with an endless turn.
      const endless = turn === Infinity || turn === -Infinity;
      shared[radarTurn] = endless ? Math.sign(turn) * Math.PI : number(turn, 'bot.turnRadar: turn');
    },
    /** @param {Place} point */
    drawPoint(point) {
      if (drawn >= end) return;
      mark(point, drawn, 'bot.drawPoint');
      shared[drawn + 2] = shared[drawn] ?? 0;
      shared[drawn + 3] = shared[drawn + 1] ?? 0;
      drawn += 4;
    },
    /** @param {Place} from @param {Place} to */
    drawLine(from, to) {
      if (drawn >= end) return;
      mark(from, drawn, 'bot.drawLine');
      mark(to, drawn + 2, 'bot.drawLine');
      drawn += 4;
    },
    /** @param {unknown} text @param {Place} point */
    drawText(text, point) {
      spend(100);
      hostText(
        show(text),
        number(point?.x, 'bot.drawText: x'),
        number(point?.y, 'bot.drawText: y'),
      );
    },
  };

  class Neighbors {
    #index;
    /** @type {unknown[]} */
    #values = [];

    /** @param {unknown} weights */
    constructor(weights) {
      this.#index = granted(newIndex(...numbers(weights, 'Neighbors: weights')));
    }

    get size() {
      return this.#values.length;
    }

    /** @param {unknown} point @param {unknown} value */
    add(point, value) {
      granted(insert(this.#index, ...numbers(point, 'add: point')));
      this.#values.push(value);
    }

    /** @param {unknown} point @param {unknown} k */
    nearest(point, k) {
      const values = this.#values;
      const query = numbers(point, 'nearest: point');
      const found = new Floats(granted(search(this.#index, number(k, 'nearest: k'), ...query)));
      const { length } = found;
      spend((found[0] ?? 0) / 4);
      const neighbors = [];
      for (let at = 1; at < length; at += 2) {
        neighbors.push({ value: values[found[at] ?? 0], distance: found[at + 1] });
      }
      return neighbors;
    }
  }

  // Mulberry32.
  let dice = seed;
  Math.random = () => {
    dice = (dice + 0x6d2b79f5) | 0;
    let bits = Math.imul(dice ^ (dice >>> 15), dice | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  Reflect.deleteProperty(globalThis, 'Date');

  /** @param {unknown} value */
  const show = (value) =>
    typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value) : String(value);
  /** @param {unknown[]} values */
  function log(...values) {
    spend(100);
    hostLog(values.map(show).join(' '));
  }
  const console = { log, info: log, debug: log, warn: log, error: log };

  // A slider that is declared as it should be is a plain number by now.
  function slider() {
    const form = 'a line of its own, and plain numbers with the first from min to max';
    throw new TypeError(`a slider needs ${form}, as in ${sliderExample.slice(0, -1)}`);
  }
  Object.assign(globalThis, { Neighbors, console, slider });

  const eventTypes = ['bullet-hit', 'hit-by-bullet', 'bullet-hit-bullet'];
  /** @param {number} at */
  function eventAt(at) {
    const kind = shared[at] ?? 0;
    const enemy = shared[at + 1];
    if (kind === 3) return { type: 'wall' };
    if (kind > 3) return { type: kind === 4 ? 'collision' : 'death', enemy };
    const [x, y, heading, power] = [shared[at + 2], shared[at + 3], shared[at + 4], shared[at + 5]];
    return { type: eventTypes[kind], x, y, enemy, heading, power };
  }

  const isGun = role === 'gun';

  /** From the facts, as cpp/bindings/scripts.cpp lays them out. */
  function newBot() {
    const facts = shared;
    const scansEnd = facts[13] ?? 0;
    const eventsEnd = facts[14] ?? 0;
    const scans = [];
    const events = [];
    for (let at = 15; at < scansEnd; at += 6) {
      scans.push({
        id: facts[at],
        x: facts[at + 1],
        y: facts[at + 2],
        heading: facts[at + 3],
        speed: facts[at + 4],
        energy: facts[at + 5],
      });
    }
    for (let at = scansEnd; at < eventsEnd; at += 6) events.push(eventAt(at));
    return {
      tick: facts[0],
      round: facts[1],
      arena: { width, height },
      x: facts[2],
      y: facts[3],
      heading: facts[4],
      speed: facts[5],
      energy: facts[6],
      gunHeading: facts[7],
      gunHeat: facts[8],
      radarHeading: facts[9],
      next: isGun ? { x: facts[10], y: facts[11] } : undefined,
      enemy: scans[facts[12] ?? -1],
      scans,
      events,
      __proto__: actions,
    };
  }

  // QuickJS builds an object three times as fast while others with each run of its first keys live.
  const examples = [
    newBot(),
    setup.arena,
    { id: 0, x: 0, y: 0, heading: 0, speed: 0, energy: 0 },
    { x: 0, y: 0 },
    { value: 0, distance: 0 },
  ];
  const firstKeys = examples
    .map(Object.entries)
    .flatMap((all) => all.map((_, last) => Object.fromEntries(all.slice(0, last + 1))));
  Object.defineProperty(slider, Symbol('kept alive'), { value: firstKeys });

  /** @param {(bot: object) => unknown} tick */
  return (tick) => () => {
    shared[order] = 0;
    shared[radarTurn] = Number.NaN;
    drawn = lines;
    credit = 2000;
    const result = tick(newBot());
    // Its errors would otherwise vanish into a promise that nobody waits for.
    if (result && result instanceof Promise) throw new TypeError('tick must not be async');
    shared[linesEnd] = drawn;
  };
}
