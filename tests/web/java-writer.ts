// Writes Java's object serialization, to make binary records that no engine at hand would write.

/** An object. `fields` maps a type code and a name, such as "D x", to each value. */
export const instance = (name, fields, items = undefined) => ({ name, fields, items });
export const constant = (name, value) => ({ name, constant: value });
export const arrayOf = (name, elements) => ({ name: `[L${name};`, elements });
export const listOf = (items) => instance('java.util.ArrayList', { 'I size': items.length }, items);

/** As Java does, it describes each class once, and refers back to a string that it has written. */
export class JavaWriter {
  #buffer = Buffer.alloc(1024);
  #length = 0;
  #handles = new Map();
  #nextHandle = 0x7e0000;

  constructor() {
    this.bytes(0xac, 0xed, 0, 5);
  }

  /** What has been written since the last call. */
  take() {
    const written = Buffer.from(this.#buffer.subarray(0, this.#length));
    this.#length = 0;
    return written;
  }

  bytes(...bytes) {
    for (const byte of bytes) this.#put('writeUInt8', 1, byte);
    return this;
  }

  reset() {
    this.#handles.clear();
    this.#nextHandle = 0x7e0000;
    return this.bytes(0x79);
  }

  write(value) {
    if (value === null) return this.bytes(0x70);
    if (typeof value === 'string') {
      if (!this.#refer(`string ${value}`)) this.bytes(0x74).#text(value);
    } else if (value.constant) {
      const key = `constant ${value.name} ${value.constant}`;
      if (!this.#handles.has(key)) this.bytes(0x7e).#describe(value, 0x12);
      if (!this.#refer(key)) this.write(value.constant);
    } else if (value.elements) {
      this.bytes(0x75).#describe(value, 0x02);
      this.#nextHandle++;
      this.#put('writeInt32BE', 4, value.elements.length);
      for (const element of value.elements) this.write(element);
    } else {
      this.#object(value);
    }
    return this;
  }

  #object(object) {
    this.bytes(0x73).#describe(object, object.items ? 0x03 : 0x02);
    this.#nextHandle++;
    for (const [[type], value] of Object.entries(object.fields)) {
      if (type === 'D') this.#put('writeDoubleBE', 8, value);
      else if (type === 'I') this.#put('writeInt32BE', 4, value);
      else if (type === 'Z') this.bytes(Number(value));
      else this.write(value);
    }
    for (const item of object.items ?? []) this.write(item);
    if (object.items) this.bytes(0x78);
  }

  /** Refers to it if it has a handle, and otherwise gives it one. */
  #refer(key) {
    const known = this.#handles.has(key);
    if (known) this.bytes(0x71).#put('writeInt32BE', 4, this.#handles.get(key));
    else this.#handles.set(key, this.#nextHandle++);
    return known;
  }

  #describe({ name, fields = {} }, flags) {
    if (this.#refer(`class ${name}`)) return;
    this.bytes(0x72).#text(name);
    this.bytes(0, 0, 0, 0, 0, 0, 0, 1, flags, 0, Object.keys(fields).length);
    for (const key of Object.keys(fields)) {
      this.bytes(key.charCodeAt(0)).#text(key.slice(2));
      if (key[0] === 'L') this.write('Ljava/lang/Object;');
    }
    this.bytes(0x78, 0x70);
  }

  #text(text) {
    this.#put('writeUInt16BE', 2, Buffer.byteLength(text));
    this.#put('write', Buffer.byteLength(text), text);
  }

  #put(method, size, value) {
    while (this.#length + size > this.#buffer.length) {
      this.#buffer = Buffer.concat([this.#buffer], 2 * this.#buffer.length);
    }
    this.#buffer[method](value, this.#length);
    this.#length += size;
  }
}

export const recordInfo = (turns, robots = 2) =>
  instance('net.sf.robocode.recording.BattleRecordInfo', {
    'I robotCount': robots,
    'L battleRules': instance('robocode.BattleRules', {
      'I battlefieldWidth': 800,
      'I battlefieldHeight': 600,
    }),
    'L turnsInRounds': arrayOf('java.lang.Integer', [
      instance('java.lang.Integer', { 'I value': turns }),
    ]),
  });

/** Two robots at rest. `change` may alter the fields of each. */
export function quietTurn(turn, change = (fields, _robot) => fields) {
  const robots = [0, 1].map((robot) => {
    const fields = {
      'D x': 100 + 200 * robot,
      'D y': 50,
      'D velocity': 0,
      'D energy': 100,
      'D bodyHeading': 0,
      'D gunHeading': 0,
      'D radarHeading': 0,
      'D gunHeat': 0,
      'I robotIndex': robot,
      'I teamIndex': -1,
      'L shortName': ['Zoë', 'Max'][robot],
      'L state': constant('RobotState', 'ACTIVE'),
      'L robotScoreSnapshot': instance('ScoreSnapshot', { 'D totalScore': 0 }),
    };
    return instance('RobotSnapshot', change(fields, robot));
  });
  const lists = { 'L robots': listOf(robots), 'L bullets': listOf([]) };
  return instance('TurnSnapshot', { 'I round': 0, 'I turn': turn, ...lists });
}

/** A binary record of quiet turns, a few at a time. `change` is also told the turn. */
export function* quietRecord(turns, change = (fields, _robot, _turn) => fields) {
  const writer = new JavaWriter().write(recordInfo(turns));
  for (let turn = 0; turn < turns; turn++) {
    writer.write(quietTurn(turn, (fields, robot) => change(fields, robot, turn)));
    if (turn % 100 === 0) yield writer.take();
  }
  yield writer.take();
}
