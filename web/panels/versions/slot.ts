// The place of "Did my fix help?". It is loaded when its tab is first opened.
import type { ReaderState } from '../../state/reader-state.ts';
import { lazyModule } from '../../ui/lazy-module.ts';
import type { RobotEditor } from '../write/robot-editor.ts';

const loaded = lazyModule(() => import('./view.ts'));

export const versionsView = (state: ReaderState, editor: RobotEditor): unknown =>
  loaded(state)?.versions(state, editor);
