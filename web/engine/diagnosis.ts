// What the core finds wrong with a bot, as numbers. `web/diagnosis/` has the words.
import type { Scene } from '../scene/schema.ts';
import type { Bindings } from './core.ts';

/** Its fields are described in cpp/battle/explain/diagnosis/diagnosis.hpp. */
export type Diagnosis = Bindings.Diagnosis;

/** A bot of a scene, whose enemies are all the others that can be seen. */
export function subjectIn({ rules, arena, bots }: Scene, bot: number, from = 0): Bindings.Subject {
  const enemies = [...bots.keys()].filter((other) => other !== bot && !bots[other]?.ghost);
  return { rules, arena, bot, enemies, from };
}

/** The case of a finding that the reader has gone to, for the arena to mark. */
export interface ShownExample extends Bindings.Example {
  bot: number;
  picture: 'own-shot' | 'shot-at-it' | 'enemy' | 'place';
  label: string;
}
