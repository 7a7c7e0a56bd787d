// The way in to what draws a shot on the floor.
export { drawDensity } from './density.ts';
export { drawGhosts, ghostUnder } from './neighbor-guesses.ts';
