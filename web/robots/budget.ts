// The host's side of tanklab.peer.Budget: it ends a robot's turn from outside, and says why.

export interface Stop {
  message: string;
  file?: string;
  line?: number;
}

/** By the numbers in Budget.java. */
const reasons = [
  'The robot was stopped because it ran for too long without ending its turn. ' +
    'A loop must call execute(), or a move such as ahead().',
  'The robot was stopped because it asked for too much memory.',
];

class OverBudget extends Error {}

function messageOf(error: unknown): string {
  if (error instanceof OverBudget) return error.message;
  // Each browser has its own class and words for a full stack.
  if (/call stack|too much recursion/i.test(String(error))) {
    return 'The robot was stopped because methods called each other too deep with no return.';
  }
  return `The robot was stopped by a fault that Java cannot catch (${String(error)}).`;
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

    /** Explains what a call into the module threw. The module must not play on after it. */
    stopOf(error: unknown, exports: WebAssembly.Exports): Stop {
      file = '';
      line = 0;
      (exports.tellSite as () => void)();
      return { message: messageOf(error), ...(file && { file }), ...(line > 0 && { line }) };
    },
  };
}
