// Runs inside QuickJS, before a script, and builds its API. It is loaded as text.
// Arguments are checked here so that an error's stack holds the script's line. A script can tamper
// with the built-ins that this uses, so the host trusts none of it.

/**
 * @param {Record<import('./calls.ts').CallName, (...values: number[]) => never> & { log(text: string): void }} host
 * @param {{ role: string, seed: number, magnitude: number, orderKinds: string[], mostOutputNumbers: number }} setup
 */
export default function prepare(host, { role, seed, magnitude, orderKinds, mostOutputNumbers }) {
  const { parse } = JSON;
  const Numbers = Float64Array;

  /** @param {number} steps */
  function spend(steps) {
    for (let left = steps; left >= 1; left--);
  }

  /** @param {unknown} value @param {string} name */
  function number(value, name) {
    if (typeof value === 'number' && value >= -magnitude && value <= magnitude) return value;
    const found = typeof value === 'string' ? `"${value}"` : String(value);
    const wanted = Number.isFinite(value) ? `between ±${magnitude}` : 'a finite number';
    throw new TypeError(`${name} must be ${wanted}, not ${found}`);
  }

  /** @param {unknown} values @param {string} name */
  function numbers(values, name) {
    if (!Array.isArray(values)) throw new TypeError(`${name} must be an array of numbers`);
    return values.map((value, index) => number(value, `${name}[${index}]`));
  }

  /** @param {import('./calls.ts').CallName} name @param {number[]} values */
  function call(name, ...values) {
    spend(100);
    const answer = host[name](...values);
    if (typeof answer === 'string') throw new RangeError(answer);
    return answer;
  }

  // Laid out as wire.ts reads it.
  const output = new Numbers(mostOutputNumbers);
  let used = 0;

  /** @param {string} name @param {string} wanted the role that may give it */
  function orderGiver(name, wanted) {
    const kind = orderKinds.indexOf(name);
    /** @param {number} first @param {number} second */
    return (first, second) => {
      if (role !== wanted) throw new TypeError(`bot.${name} is only for a ${wanted} script`);
      output[0] = kind;
      output[1] = first;
      output[2] = second;
    };
  }
  const drive = orderGiver('drive', 'movement');
  const goTo = orderGiver('goTo', 'movement');
  const aim = orderGiver('aim', 'gun');

  /** @typedef {{ x?: unknown, y?: unknown } | undefined} Place */
  /** @param {Place} from @param {Place} to @param {string} name */
  function draw(from, to, name) {
    if (used === mostOutputNumbers) return;
    output[used] = number(from?.x, `${name}: x`);
    output[used + 1] = number(from?.y, `${name}: y`);
    output[used + 2] = number(to?.x, `${name}: x`);
    output[used + 3] = number(to?.y, `${name}: y`);
    used += 4;
  }

  const actions = {
    /** @param {unknown} heading */
    drive(heading, speed = 8) {
      drive(number(heading, 'bot.drive: heading'), number(speed, 'bot.drive: speed'));
    },
    /** @param {Place} point */
    goTo(point) {
      goTo(number(point?.x, 'bot.goTo: x'), number(point?.y, 'bot.goTo: y'));
    },
    /** @param {unknown} heading */
    smooth(heading, { margin = 30, lookahead = 140, side = 0 } = {}) {
      return call(
        'smooth',
        number(heading, 'bot.smooth: heading'),
        number(margin, 'bot.smooth: margin'),
        number(lookahead, 'bot.smooth: lookahead'),
        number(side, 'bot.smooth: side'),
      );
    },
    /** @param {unknown} heading @param {unknown} power */
    aim(heading, power) {
      aim(number(heading, 'bot.aim: heading'), number(power, 'bot.aim: power'));
    },
    /** @param {unknown} turn */
    turnRadar(turn) {
      // Robots spin their radars with an endless turn.
      const endless = turn === Infinity || turn === -Infinity;
      output[4] = endless ? Math.sign(turn) * Math.PI : number(turn, 'bot.turnRadar: turn');
      output[3] = 1;
    },
    /** @param {Place} point */
    drawPoint: (point) => draw(point, point, 'bot.drawPoint'),
    /** @param {Place} from @param {Place} to */
    drawLine: (from, to) => draw(from, to, 'bot.drawLine'),
  };

  class Neighbors {
    #index;
    /** @type {unknown[]} */
    #values = [];

    /** @param {unknown} weights */
    constructor(weights) {
      this.#index = call('newIndex', ...numbers(weights, 'Neighbors: weights'));
    }

    get size() {
      return this.#values.length;
    }

    /** @param {unknown} point @param {unknown} value */
    add(point, value) {
      call('insert', this.#index, ...numbers(point, 'add: point'));
      this.#values.push(value);
    }

    /** @param {unknown} point @param {unknown} k */
    nearest(point, k) {
      const query = [number(k, 'nearest: k'), ...numbers(point, 'nearest: point')];
      const found = new Float32Array(call('search', this.#index, ...query));
      spend((found[0] ?? 0) / 4);
      const neighbors = [];
      for (let at = 1; at < found.length; at += 2) {
        neighbors.push({ value: this.#values[found[at] ?? 0], distance: found[at + 1] });
      }
      return neighbors;
    }
  }

  // QuickJS counts a built-in as one step, however much it does. These pay by length too.
  const sizeOf = (/** @type {{ length?: unknown } | undefined} */ value) => Number(value?.length);
  /** @param {object} owner @param {string} names */
  function meter(owner, names) {
    for (const name of names.split(' ')) {
      /** @param {never} result */
      const paidFor = (result) => {
        spend(sizeOf(result) / 16);
        return result;
      };
      const metered = new Proxy(Reflect.get(owner, name), {
        apply(builtIn, self, values) {
          spend(sizeOf(self) / 16);
          return paidFor(/** @type {never} */ (Reflect.apply(builtIn, self, values)));
        },
        construct: (builtIn, values, target) =>
          paidFor(/** @type {never} */ (Reflect.construct(builtIn, values, target))),
      });
      Reflect.set(owner, name, metered);
    }
  }
  const lists =
    'copyWithin fill includes indexOf join lastIndexOf reverse sort toReversed toSorted with';
  meter(Array.prototype, `${lists} concat flat shift slice splice toSpliced unshift`);
  meter(Object.getPrototypeOf(Int8Array.prototype), `${lists} set slice`);
  meter(String.prototype, 'includes indexOf lastIndexOf padEnd padStart repeat replaceAll split');
  meter(String.prototype, 'normalize replace toLowerCase toUpperCase trim');
  meter(Object, 'entries keys values');
  meter(JSON, 'parse stringify');
  meter(globalThis, 'Float32Array Float64Array Int32Array Uint32Array Uint8Array');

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
    host.log(values.map(show).join(' '));
  }
  Object.assign(globalThis, { Neighbors, console: { log } });

  /** @param {Float64Array} facts as wire.ts lays them out @param {string | undefined} events */
  function botOf(facts, events) {
    const scans = [];
    for (let at = 15; at < facts.length; at += 6) {
      scans.push({
        id: facts[at],
        x: facts[at + 1],
        y: facts[at + 2],
        heading: facts[at + 3],
        speed: facts[at + 4],
        energy: facts[at + 5],
      });
    }
    return {
      __proto__: actions,
      tick: facts[0],
      round: facts[1],
      arena: { width: facts[2], height: facts[3] },
      x: facts[4],
      y: facts[5],
      heading: facts[6],
      speed: facts[7],
      energy: facts[8],
      gunHeading: facts[9],
      gunHeat: facts[10],
      radarHeading: facts[14],
      next: role === 'gun' ? { x: facts[11], y: facts[12] } : undefined,
      enemy: scans[facts[13] ?? -1],
      scans,
      events: events ? parse(events) : [],
    };
  }

  /** @param {(bot: object) => unknown} tick @param {ArrayBuffer} facts @param {string} [events] */
  return (tick, facts, events) => {
    output[0] = 0;
    output[3] = 0;
    used = 5;
    const result = tick(botOf(new Numbers(facts), events));
    // Its errors would otherwise vanish into a promise that nobody waits for.
    if (result instanceof Promise) throw new TypeError('tick must not be async');
    return output.buffer.slice(0, 8 * used);
  };
}
