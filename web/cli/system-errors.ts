// What the operating system refuses, in words for the user.
import { getSystemErrorMap } from 'node:util';

/** Such as "no such file or directory", without the system call and its code. */
export function reasonOf(error: unknown): string {
  const { errno = 0, syscall, message = String(error) } = error as NodeJS.ErrnoException;
  return (syscall && getSystemErrorMap().get(errno)?.[1]) || message;
}

/** Does something, and puts a file's name before any error that comes from the system. */
export async function naming<Result>(
  name: string,
  act: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await act();
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).syscall) throw cause;
    throw new Error(`${name}: ${reasonOf(cause)}`, { cause });
  }
}
