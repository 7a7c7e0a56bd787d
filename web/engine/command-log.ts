import type { Command } from '../scene/trace-script.ts';

const commandsPerBlock = 200;

/** A bot's commands, which wait for the end of a trace. As bytes they take less memory than as objects. */
export class CommandLog {
  readonly #blocks: Uint8Array[] = [];
  #latest: Command[] = [];

  add(command: Command): void {
    if (this.#latest.length === commandsPerBlock) {
      this.#blocks.push(new TextEncoder().encode(JSON.stringify(this.#latest).slice(1, -1)));
      this.#latest = [];
    }
    this.#latest.push(command);
  }

  /** The JSON list of them all, in pieces. */
  *json(): Generator<string> {
    yield '[';
    for (const block of this.#blocks) yield `${new TextDecoder().decode(block)},`;
    yield JSON.stringify(this.#latest).slice(1);
  }
}
