// The methods of Settings.java, which make a bot's parts and join them.
import { aboutGun, type Gun, gunSchema, type VirtualGun, virtualGunSchema } from '../scene/gun.ts';
import { radarSchema } from '../scene/radar.ts';
import type { Bot, Rules } from '../scene/schema.ts';
import { hasEffect, type Setting, settingOf, settingsOf } from '../scene/setting.ts';
import { type Constant, indented, type SettingKey } from './constants.ts';
import { commentOn, javaValue } from './java-settings.ts';
import { type ClassName, classOf, learns, type Use } from './library-list.ts';
import { constantCase } from './names.ts';

/** A virtual gun has just the settings for aiming, beside these two. */
const { type: _type, preset: _preset, ...aiming } = virtualGunSchema.parse({});

/** The settings of a kind of gun. Its class has a field for each. */
export function fieldsOf(type: string): Omit<Constant, 'value'>[] {
  return settingsOf(gunSchema)
    .filter(([key, setting]) => key in aiming && hasEffect(setting, { type }))
    .map(([key, setting]) => ({ group: 'gun', key: key as SettingKey, setting }));
}

/** These choose a class. Any other choice among a gun's settings is an enum of `Settings`. */
export const classChoices = ['vote', 'fallback', 'search'];

const gunHeatLock = settingOf(radarSchema.shape.gunHeatLock) as Setting;

const method = (signature: string, body: string[]): string[] => [
  `${signature} {`,
  ...indented(body),
  '}',
];

/** Writes the methods, and keeps a list of all that they name. */
export class JavaParts {
  readonly used = new Set<Use>();
  readonly methods: string[][] = [];
  readonly #bot: Bot;

  constructor(bot: Bot, joinsGuns: boolean, game: Rules) {
    this.#bot = bot;
    const { movement, gun } = bot;
    const simpleGunner = gun.type === 'none' ? 'new Gunner()' : 'new Gunner(field)';
    const gunner = joinsGuns ? this.#joinedGunner() : simpleGunner;
    const driving =
      movement.type === 'still'
        ? ['Driver driver = new Driver();']
        : [this.#movement(), 'Driver driver = new Driver(field, movement, seed);'];
    const melee = this.#hasMeleeGun ? `.with(${this.#new('MeleeGun', 'field')})` : '';
    const hasShield =
      game === 'classic' && this.#isChampion && gun.type === 'clustering' && gun.shield;
    const shield = hasShield ? `.with(${this.#new('Shield', 'field')})` : '';
    const body = [
      `Radar radar = ${this.#radar()};`,
      ...driving,
      `return new Controller(radar, driver, ${gunner})${melee}${shield};`,
    ];
    this.methods.unshift(
      method('static Controller controller(Battlefield field, long seed)', body),
    );
  }

  #class(name: ClassName): string {
    this.used.add(name);
    return name;
  }

  #new(name: ClassName, ...args: string[]): string {
    return `new ${this.#class(name)}(${args.join(', ')})`;
  }

  #constant(key: SettingKey): string {
    this.used.add(key);
    return constantCase(key);
  }

  get #isChampion(): boolean {
    const { type, preset } = this.#bot.movement;
    return type === 'surf' && preset === 'champion';
  }

  get #hasMeleeGun(): boolean {
    const { type, meleeGun } = this.#bot.gun;
    return type === 'clustering' && meleeGun;
  }

  #movement(): string {
    const style = this.#isChampion ? 'melee-and-duel' : this.#bot.movement.type;
    const name = classOf(style, 'Movement');
    return `${name} movement = ${this.#new(name)};`;
  }

  #radar(): string {
    const { radar, gun } = this.#bot;
    if (radar.type === 'lock' && (this.#isChampion || this.#hasMeleeGun))
      return this.#new('MeleeRadar', 'field');
    const name = classOf(radar.type, 'Radar');
    if (!hasEffect(gunHeatLock, radar)) return this.#new(name);
    return this.#new(name, 'field', gun.type === 'none' ? 'false' : this.#constant('gunHeatLock'));
  }

  /** Adds the methods that make a gunner and its guns, and gives the call of the first. */
  #joinedGunner(): string {
    const { gun } = this.#bot;
    const casts = gun.type === 'clustering' && gun.castShadows;
    const followsDuel = casts || gun.power !== 'fixed';
    const power = { fixed: [], 'by-distance': ['duel'], adaptive: ['duel', String(casts)] };
    const surfer = this.#isChampion ? 'movement::wavesToShadow' : 'tick -> null';
    const body = [
      this.#enemies(),
      ...(followsDuel ? [`DuelStats duel = ${this.#new('DuelStats', 'field')};`] : []),
      `PowerRule power = ${this.#new(classOf(gun.power, 'Power'), ...power[gun.power])};`,
      ...this.#selector(),
      ...(casts ? [`guns = ${this.#new('ShadowCaster', 'guns', 'duel', surfer)};`] : []),
      'Gunner gunner = new Gunner(enemies, power, guns);',
      ...(followsDuel ? ['gunner.watcher = duel;'] : []),
      'return gunner;',
    ];
    const shields = casts && this.#isChampion;
    const parameters = `Battlefield field${shields ? ', MeleeAndDuelMovement movement' : ''}`;
    this.methods.unshift(method(`private static Gunner gunner(${parameters})`, body));
    return shields ? 'gunner(field, movement)' : 'gunner(field)';
  }

  #enemies(): string {
    const bot = this.#bot;
    if (!learns(bot) && bot.gun.virtualGuns.length === 0)
      return 'Trackers enemies = new Trackers(field);';
    const everyTick = learns(bot) ? `${this.#constant('waves')} == Waves.EVERY_TICK` : 'false';
    return `GunWaves enemies = ${this.#new('GunWaves', 'field', everyTick)};`;
  }

  #selector(): string[] {
    const { gun } = this.#bot;
    const main = this.#gun('ownGun', gun);
    const hasSecond = gun.type === 'clustering' && gun.antiSurfer;
    const own = `Gun own = ${hasSecond ? this.#new('AntiSurferGun', main) : main};`;
    if (gun.virtualGuns.length === 0) return [own, 'GunSelector guns = new GunSelector(own);'];
    const others = gun.virtualGuns.map((it, index) => this.#gun(`virtualGun${index + 1}`, it));
    const scored = [
      'Gun[] scored = {',
      ...indented(['own', ...others].map((it) => `${it},`)),
      '};',
    ];
    return [own, ...scored, `GunSelector guns = ${this.#new('VirtualGuns', 'enemies', 'scored')};`];
  }

  /** An expression for a gun. One that has settings gets a method of this name. */
  #gun(name: string, gun: Gun | VirtualGun): string {
    const type = classOf(gun.type, 'Gun');
    const [parameter, argument] = aboutGun(gun.type)?.learns
      ? ['GunWaves enemies', 'enemies']
      : ['', ''];
    const made = this.#new(type, argument);
    const fields = fieldsOf(gun.type).flatMap((it) => [...commentOn(it), ...this.#field(it, gun)]);
    if (fields.length === 0) return made;
    const body = [`${type} gun = ${made};`, ...fields, 'return gun;'];
    this.methods.push(method(`private static ${type} ${name}(${parameter})`, body));
    return `${name}(${argument})`;
  }

  #field(field: Omit<Constant, 'value'>, gun: Gun | VirtualGun): string[] {
    if (field.key === 'features') {
      return Object.entries(gun.features)
        .filter(([, weight]) => weight)
        .map(([name, weight]) => `gun.weigh(Feature.${constantCase(name)}, ${weight});`);
    }
    const value = (gun as Record<string, unknown>)[field.key];
    const isClass = classChoices.includes(field.key);
    const code = isClass ? this.#chosenClass(field.key, gun) : javaValue({ ...field, value });
    return [`gun.${field.key} = ${code};`];
  }

  #chosenClass(key: string, { vote, search, fallback, cap }: Gun | VirtualGun): string {
    if (key === 'vote') return `${this.#class(classOf(vote, 'Votes'))}::new`;
    if (key === 'search') {
      return search === 'tree'
        ? `${this.#class('KdTree')}::new`
        : `scales -> ${this.#new('PlainScan')}`;
    }
    if (fallback !== 'guess-factor') return this.#new(classOf(fallback, 'Gun'));
    return `${this.#class('GuessFactorGun')}.unsegmented(enemies, ${cap})`;
  }
}
