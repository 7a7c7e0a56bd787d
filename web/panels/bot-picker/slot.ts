// The way to the picker of bots, which loads when it is first used.
import { loadPart } from '../../files/own-parts.ts';

export const loadPicker = () => loadPart(import('./picker.ts'));
