// The files in sources/ compile as they stand. Marks in their comments (`#` in Python) say how to
// fit them to a bot's settings:
//
//   // @if a !b|c       keeps the lines up to `// @else` or `// @end` if a, and either not b or c
//   code // @if a       the same, for one line
//   code // @set name   puts the value in place of the line's last number. A list of points
//                       repeats the line, and fills in its last two numbers.
//   //: code            code that would clash with an alternative, until that is cut away

type Value = number | readonly (readonly number[])[];

export interface Filling {
  flags: Readonly<Record<string, boolean>>;
  values: Readonly<Record<string, Value>>;
}

const mark = /^(?<code>.*?)\s*(?:\/\/|#) @(?<verb>if|else|end|set) ?(?<subject>.*)$/;
const dormant = /^(\s*)(?:\/\/|#): /;
const numeral = /(?<![\w.])\d+(?:\.\d+)?/g;

function lookUp<Item>(known: Readonly<Record<string, Item>>, name: string): Item {
  const item = known[name];
  if (item === undefined) throw new Error(`A source file asks for "${name}", which is unknown.`);
  return item;
}

export function holds(condition: string, { flags }: Filling): boolean {
  const isMet = (term: string): boolean =>
    term.startsWith('!') ? !lookUp(flags, term.slice(1)) : lookUp(flags, term);
  return condition.split(' ').every((either) => either.split('|').some(isMet));
}

function withNumbers(code: string, numbers: readonly number[]): string {
  let index = numbers.length - (code.match(numeral)?.length ?? 0);
  return code.replace(numeral, (written) => String(numbers[index++] ?? written));
}

/** Cutting leaves blank lines in a heap, or against a brace. */
function tidy(text: string): string {
  return text
    .replace(/\n{3,}(?=class )|(\n{3,})/g, (_, heap) => (heap ? '\n\n' : '\n\n\n'))
    .replace(/\{\n\n/g, '{\n')
    .replace(/\n\n(?= *\})/g, '\n')
    .trim();
}

export function fill(source: string, filling: Filling): string {
  const open: boolean[] = [];
  const lines: string[] = [];
  for (const line of source.split(/\r?\n/)) {
    const { code = line, verb, subject = '' } = mark.exec(line)?.groups ?? {};
    if (verb === 'end') open.pop();
    else if (verb === 'else') open.push(!open.pop());
    else if (verb === 'if' && code === '') open.push(holds(subject, filling));
    else if (open.every(Boolean) && (verb !== 'if' || holds(subject, filling))) {
      const value = verb === 'set' ? lookUp(filling.values, subject) : [[]];
      const rows = typeof value === 'number' ? [[value]] : value;
      lines.push(...rows.map((row) => withNumbers(code.replace(dormant, '$1'), row)));
    }
  }
  return `${tidy(lines.join('\n'))}\n`;
}
