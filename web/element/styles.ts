import { unsafeCSS } from '@lit/reactive-element';
import arena from '../arena/arena.css?inline';
import inspector from '../panels/inspector/inspector.css?inline';
import settings from '../panels/settings/panel.css?inline';
import timeline from '../panels/timeline/timeline.css?inline';
import widgets from '../ui/widgets.css?inline';
import arenaPane from './arena-pane.css?inline';
import figure from './figure.css?inline';
import shell from './shell.css?inline';
import theme from './theme.css?inline';
import workbench from './workbench.css?inline';

const parts = [
  theme,
  widgets,
  arena,
  settings,
  timeline,
  inspector,
  shell,
  workbench,
  arenaPane,
  figure,
];

/** Adopted as one sheet, which unlike a <style> needs no leave from a Content Security Policy. */
export const styles = unsafeCSS(parts.join('\n'));
