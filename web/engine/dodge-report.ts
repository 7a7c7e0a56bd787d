// What a surfer says about a dodge. The shapes are documented in cpp/movement/explain/dodge_report.hpp.
import type { Bindings } from './core.ts';

export type DodgeReport = Bindings.DodgeReport;
export type Dodge = WeighedPath['dodge'];
export type EnemyWave = Bindings.EnemyWaveReport;
export type WeighedPath = Bindings.PathReport;
