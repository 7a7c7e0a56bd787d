export interface SourceFile {
  /** Relative, with forward slashes. */
  path: string;
  text: string;
  executable?: boolean;
}

export interface Export {
  /** The one to read first leads. */
  files: [SourceFile, ...SourceFile[]];
  /** One sentence for each setting that the code does not carry. Each starts with its name. */
  notes: string[];
}

/** A whole bot, in a folder of its own. */
export interface BotFolder extends Export {
  /** Of its main class. */
  name: string;
  folder: string;
  /** How to install it, in three lines. What follows "run: " in one is a command. */
  steps: string[];
  /** Those of the notes that say that the bot does something else in place of a script. */
  substitutions: string[];
}

export function readme(folder: string, steps: string[], notes: string[]): SourceFile {
  const paragraphs = [steps.map((step, index) => `${index + 1}. ${step}`), notes]
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`);
  return { path: `${folder}/README.txt`, text: paragraphs.join('\n') };
}
