// The way in to what draws a shot on the floor.
export { drawDensity } from './density.ts';
export { drawGuesses, guessUnder } from './neighbor-guesses.ts';
