/** Gives each robot or script of a scene random numbers of its own. Streams are numbered from 0. */
export const streamSeed = (seed: number, stream: number): number =>
  Math.imul(seed, 0x9e3779b1) ^ Math.imul(stream + 1, 0x85ebca6b);
