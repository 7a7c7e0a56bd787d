// What a bullet shield says. The shapes are documented in cpp/movement/explain/shield_report.hpp.
import type { Bindings } from './core.ts';

export type ShieldReport = Bindings.ShieldReport;
