import { lazyModule } from '../../ui/lazy-module.ts';

/** They load when the first recorded battle is opened. */
export const recordedPanels = lazyModule('The view of a record', () => import('./panel.ts'));
