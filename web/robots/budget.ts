// The host's side of tanklab.peer.Budget: it ends a robot's turn from outside, and says why.

export interface Stop {
  message: string;
  file?: string;
  line?: number;
}

const endTheTurn = 'A loop must call execute(), or a move such as ahead().';
const tooLong = `It ran for too long without ending its turn, and is out of this round. ${endTheTurn}`;
const tooMuchMemory = 'It asked for too much memory, and is out of this battle.';

/** By the numbers in Budget.java. */
const reasons = [tooLong, tooMuchMemory];

/** The game has a limit of its own, which a loop of calls such as `setAhead` reaches first. */
export const withAdvice = (thrown: string): string =>
  thrown.replace(
    /^robocode\.exception\.DisabledException: Too many calls to (\w+) methods$/,
    `It called $1 methods too often without ending its turn, and is out of this round. ${endTheTurn}`,
  );

class OverBudget extends Error {}

/** Its static fields may hold that memory still, so the module must be let go. */
export const isOutOfMemory = (error: unknown): boolean =>
  error instanceof OverBudget && error.message === tooMuchMemory;

function messageOf(error: unknown): string {
  if (error instanceof OverBudget) return error.message;
  // Each browser has its own class and words for a full stack.
  if (/call stack|too much recursion/i.test(String(error))) {
    return 'Methods called each other too deep with no return, and it is out of this round.';
  }
  return `It met a fault that Java cannot catch (${String(error)}), and is out of this round.`;
}

export function createBudget() {
  let file = '';
  let line = 0;
  return {
    imports: {
      tanklabBudget: {
        stop(reason: number) {
          throw new OverBudget(reasons[reason]);
        },
        siteFile: (character: number) => (file += String.fromCharCode(character)),
        siteLine: (number: number) => (line = number),
      },
    },

    /** Explains what a call into the module threw. The module must not play on in this round. */
    stopOf(error: unknown, exports: WebAssembly.Exports): Stop {
      file = '';
      line = 0;
      (exports.tellSite as () => void)();
      return { message: messageOf(error), ...(file && { file }), ...(line > 0 && { line }) };
    },
  };
}
