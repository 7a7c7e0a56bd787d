import { lazyModule } from '../../ui/lazy-module.ts';

/** They load when the first recorded battle is opened. */
export const recordedPanels = lazyModule(() => import('./panel.ts'));
