// The `tanklab` package. All that is declared here is kept working in every later release.
import type { Battle, RobotFault, State, Summary } from '../engine/state.js';
import type { Scene, SceneInput } from '../scene/schema.js';

export type { Battle, RobotFault, Scene, SceneInput, State, Summary };

/**
 * Checks a scene and fills in its defaults.
 * @throws an error that names the field and what it allows
 */
export function parseScene(value: unknown): Scene;

/** Works in Node, a worker or a page. It rejects as `parseScene` throws, and if a robot does not compile. */
export function createBattle(scene: SceneInput): Promise<Battle>;
