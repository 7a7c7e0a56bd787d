import type { Arena } from '../../arena/arena.ts';
import type { TankLab } from '../../package/element.js';
import type { Scene } from '../../scene/schema.ts';
import type { Uses } from '../../state/reader-state.ts';

/** A `<tank-lab>`, and the parts of it that a tournament steers. */
export interface BattleOnShow {
  element: TankLab;
  state: Uses<'player' | 'view' | 'notices'>;
  arena: Arena;
}

export type ShowBattle = (scene: Scene, attributes: Record<string, string>) => BattleOnShow;
