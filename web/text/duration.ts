import { plural } from './numbers.ts';

/** Such as "10 minutes" and "2 hours". */
export const duration = (minutes: number): string =>
  minutes >= 60 && minutes % 60 === 0 ? plural(minutes / 60, 'hour') : plural(minutes, 'minute');
