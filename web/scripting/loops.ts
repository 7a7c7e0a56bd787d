import { type Node, Parser, type Program, type Statement } from 'acorn';
import { ancestor, findNodeAfter } from 'acorn-walk';

/** A function that does nothing, which the sandbox defines. */
export const loopMarker = '__pass';

/** Checking a huge pattern takes seconds, which no budget counts. QuickJS checks it anyway. */
const parser = Parser.extend(
  (Base) =>
    class extends Base {
      validateRegExpPattern(): void {}
    },
);

export function parsed(
  code: string,
  sourceType: 'script' | 'module' = 'script',
): Program | (Error & { raisedAt: number }) {
  try {
    return parser.parse(code, { ecmaVersion: 'latest', sourceType });
  } catch (error) {
    return error as Error & { raisedAt: number };
  }
}

/** Whether it begins with a call, which then serves as well as the marker. */
function makesCall(body: Statement): boolean {
  const first = body.type === 'BlockStatement' ? body.body[0] : body;
  const isPlain = first?.type === 'ExpressionStatement' || first?.type === 'VariableDeclaration';
  return isPlain && findNodeAfter(first, 0, 'CallExpression') !== undefined;
}

/**
 * QuickJS notes its place only at a call, so an endless loop with none would be blamed on some
 * earlier line. This puts a call in each loop, and one before it for the jump back to its start.
 * Every line stays where it is.
 */
export function withMarkedLoops(source: string): string {
  const insertions: [at: number, text: string][] = [];
  const mark = (loop: Node & { body: Statement }, _: unknown, ancestors: Node[]): void => {
    // A label must stay next to its loop.
    const outside = ancestors.slice(0, -1).findLastIndex((it) => it.type !== 'LabeledStatement');
    const whole = ancestors[outside + 1] ?? loop;
    for (const { start, end } of makesCall(loop.body) ? [whole] : [whole, loop.body]) {
      insertions.push([start, `{${loopMarker}();`], [end, '}']);
    }
  };
  try {
    ancestor(parser.parse(source, { ecmaVersion: 'latest' }), {
      WhileStatement: mark,
      DoWhileStatement: mark,
      ForStatement: mark,
      ForInStatement: mark,
      ForOfStatement: mark,
    });
  } catch {
    // QuickJS will say what is wrong with it.
    return source;
  }
  // Where one loop ends as the next begins, the ending comes first.
  insertions.sort(([a, first], [b, second]) => a - b || first.length - second.length);
  const pieces = insertions.map(
    ([at, text], index) => source.slice(insertions[index - 1]?.[0], at) + text,
  );
  return pieces.join('') + source.slice(insertions.at(-1)?.[0]);
}
