export { drawDanger, drawUnseenBullets } from './enemy-waves.ts';
export { drawPaths } from './paths.ts';
