/** Refused for its size, as opposed to its contents. */
export class TooLargeError extends Error {}

/** @param when such as "once unpacked" */
export function checkSize(size: number, mostBytes: number, when = ''): void {
  if (size <= mostBytes) return;
  const limit = mostBytes < 1e9 ? `${mostBytes / 1e6} MB` : `${mostBytes / 1e9} GB`;
  throw new TooLargeError(`It is over the limit of ${limit}${when && ` ${when}`}.`);
}

/** A packed file that is cut short or corrupt. All that came before the fault has been given. */
export class UnpackError extends Error {
  constructor(cause: unknown) {
    super('It is damaged or cut short, and cannot be unpacked.', { cause });
  }
}
