// The controls of the camera, and of full screen.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Focus, Maximize, Minimize } from 'lucide';
import type { Arena } from '../arena/arena.ts';
import type { Uses } from '../state/reader-state.ts';
import type { Camera } from '../state/view-state.ts';
import { type Action, icon, segmented } from '../ui/widgets.ts';

interface Viewing {
  state: Uses<'view'>;
  arena: Arena;
}

const cameraNames: Record<Camera, string> = { '3d': '3D', top: 'Top', follow: 'Follow' };

function look({ state, arena }: Viewing, camera: Camera): void {
  arena.viewpoint?.recentre();
  state.view.update({ camera });
}

export function viewPicker(viewing: Viewing): TemplateResult {
  const { camera } = viewing.state.view;
  const choose = (chosen: Camera): void => look(viewing, chosen);
  if (!viewing.arena.flat) return segmented('View', cameraNames, camera, choose);
  const { top, follow } = cameraNames;
  return segmented('View', { top, follow }, camera === 'follow' ? camera : 'top', choose);
}

/** Brings the whole arena back into the picture. */
export function frameAction(viewing: Viewing): Action {
  const { camera } = viewing.state.view;
  return {
    label: 'Frame the arena',
    icon: Focus,
    key: 'F',
    disabled: camera !== 'follow' && !viewing.arena.viewpoint?.moved,
    run: () => look(viewing, camera === 'top' ? camera : '3d'),
  };
}

/** Absent where the browser, or the frame that the page is in, allows no full screen. */
export function fullScreenButton({ view, notices }: Uses<'view' | 'notices'>): unknown {
  if (!document.fullscreenEnabled) return nothing;
  const label = view.fullScreen ? 'Leave full screen' : 'Full screen';
  const toggle = ({ currentTarget }: Event): void => {
    const root = (currentTarget as Element).closest('.root');
    const change = view.fullScreen ? document.exitFullscreen() : root?.requestFullscreen();
    change?.catch(() => notices.refuse('The browser did not allow full screen.'));
  };
  return html`<button class="tool full-screen" aria-label=${label} title=${label} @click=${toggle}
    >${icon(view.fullScreen ? Minimize : Maximize)}</button>`;
}
