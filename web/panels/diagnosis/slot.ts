// The place of the diagnosis. Its words and pictures are loaded when it is first shown.
import type { Kind } from '../../diagnosis/faults.ts';
import { lazyModule } from '../../ui/lazy-module.ts';
import type { Inspector, InspectorState } from '../inspector/inspector.ts';

const loaded = lazyModule(() => import('./panel.ts'));

export const diagnosis: Inspector = {
  name: 'diagnosis',
  label: 'Diagnosis',
  sentence: (state) => loaded(state)?.verdict(state, state.view.selected),
  details: (state) => loaded(state)?.findings(state, state.view.selected),
};

/**
 * Both parts, for a place that has no inspector.
 * @param onTick is called, in place of going there, when a finding's tick is clicked
 */
export function diagnosisView(
  state: InspectorState,
  bot: number,
  onTick?: (tick: number, kind: Kind) => void,
): unknown {
  return loaded(state)?.wholeDiagnosis(state, bot, onTick);
}
