// Runs inside QuickJS, after a listing, and makes the `tick` that it lacks. It is loaded as text.
// robots/ListingTank.java does the same for Java.

/** @typedef {{ x: number, y: number, heading: number, drive(heading: number): void }} Bot */

/**
 * @param {{ convention: number, margin: number, width: number, height: number }} setup
 * @param {unknown[]} declared the values of the names at the listing's top level
 * @param {(...numbers: number[]) => void} report
 */
export default function tickFor(setup, declared, report) {
  const { margin, width, height } = setup;
  const fullTurn = 2 * Math.PI;

  /** @returns {Function} */
  function find() {
    for (const owner of declared.map(Object)) {
      if (typeof owner.smoothHeading === 'function') return owner.smoothHeading.bind(owner);
    }
    for (const Owner of declared.map(Object)) {
      if (!/^class\b.*\bsmoothHeading\b/s.test(Owner.prototype ? String(Owner) : '')) continue;
      if (Owner.length > 0)
        throw new TypeError(
          `the constructor of ${Owner.name} needs values. Give each one a default`,
        );
      const owner = new Owner();
      if (owner.smoothHeading) return owner.smoothHeading.bind(owner);
    }
    throw new TypeError(
      'smoothHeading must be a function at the top level, or a method of a class there',
    );
  }
  const smoothHeading = find();
  if (smoothHeading.length > 6) {
    throw new TypeError(
      'smoothHeading must take desiredHeading, x, y, battlefieldWidth, battlefieldHeight and margin. Give any other parameter a default',
    );
  }

  /** @param {number} convention @param {number} desired @param {number} x @param {number} y */
  function ask(convention, desired, x, y) {
    const unit = convention % 2 ? 180 / Math.PI : 1;
    /** @param {number} angle */
    const flipped = (angle) => (convention < 2 ? angle : Math.PI / 2 - angle);
    const given = (((flipped(desired) % fullTurn) + fullTurn) % fullTurn) * unit;
    const answer = smoothHeading(given, x, y, width, height, margin);
    if (!Number.isFinite(answer))
      throw new TypeError(`smoothHeading must return a finite number, not ${answer}`);
    return flipped(answer / unit) % fullTurn;
  }

  /** An error in a trial only counts against it: the battle's own calls show errors. @type {typeof ask} */
  function trial(...question) {
    try {
      return ask(...question);
    } catch {
      return Number.NaN;
    }
  }

  /** Beside each wall, a heading into it must be turned, and one away from it kept. @param {number} convention */
  function rightAnswers(convention) {
    let right = 0;
    for (let wall = 0; wall < 4; wall++) {
      const out = (wall * Math.PI) / 2;
      const x = width / 2 + Math.cos(out) * (width / 2 - margin - 1);
      const y = height / 2 + Math.sin(out) * (height / 2 - margin - 1);
      if (Math.cos(trial(convention, out, x, y) - out) < 0.5) right++;
      if (Math.cos(trial(convention, out + Math.PI, x, y) - out) < -0.999) right++;
    }
    return right;
  }

  let { convention } = setup;
  let isAssumed = false;
  if (convention < 0) {
    /** @type {number[]} */
    const scores = [];
    while (scores.length < 4 && !scores.includes(8)) scores.push(rightAnswers(scores.length));
    const best = Math.max(...scores);
    isAssumed = best <= 4 || scores.indexOf(best) !== scores.lastIndexOf(best);
    convention = isAssumed ? 0 : scores.indexOf(best);
  }

  // The lookahead is the furthest from the west edge that a heading west is turned.
  let [near, far] = [0, width - 2 * margin];
  while (far - near > 0.25) {
    const gap = (near + far) / 2;
    if (Math.cos(trial(convention, Math.PI, margin + gap, height / 2)) > -1 + 1e-9) near = gap;
    else far = gap;
  }

  /** @param {Bot} bot */
  return (bot) => {
    const heading = ask(convention, bot.heading, bot.x, bot.y);
    report(bot.heading, heading, convention, Number(isAssumed), Math.round(near), margin);
    bot.drive(heading);
  };
}
