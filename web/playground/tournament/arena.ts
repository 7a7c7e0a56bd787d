// The element, for a tournament's battles. It loads when the first is watched.
import '../../element/index.ts';
import { internals } from '../../element/internals.ts';
import type { BattleOnShow } from '../../panels/tournament/battle-on-show.ts';
import type { Scene } from '../../scene/schema.ts';
import { home } from '../../ui/home.ts';

home.playground = new URL('../', location.href).href;

export function showBattle(scene: Scene, attributes: Record<string, string>): BattleOnShow {
  const element = document.createElement('tank-lab');
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.scene = scene;
  const { state, display } = internals.get(element) as NonNullable<
    ReturnType<typeof internals.get>
  >;
  return { element, state, arena: display.arena };
}
