export interface SourceFile {
  /** Relative, with forward slashes. */
  path: string;
  text: string;
  executable?: boolean;
}

/** One sentence about a setting that the code does not carry. */
export interface Note {
  /** With a scene file's keys and values. */
  inFile: string;
  /** With the controls' labels. */
  onPage: string;
}

/** A whole bot, in a folder of its own. */
export interface BotFolder {
  /** Of its main class. */
  name: string;
  folder: string;
  /** The one to read first leads. */
  files: [SourceFile, ...SourceFile[]];
  /** How to install it, in three lines. Commands and paths are between backticks. */
  steps: string[];
  /** What it does in place of each script. Whoever exports it is asked first. */
  scriptNotes: Note[];
  notes: Note[];
}

/** Adds the text of the scripts that stay behind, and a README. */
export function withTexts(bot: BotFolder, scripts: SourceFile[]): BotFolder {
  const steps = bot.steps.map((step, index) => `${index + 1}. ${step.replaceAll('`', '')}`);
  const notes = [...bot.scriptNotes, ...bot.notes].map(({ onPage }) => onPage);
  const paragraphs = [steps, notes].filter((lines) => lines.length > 0);
  const text = paragraphs.map((lines) => `${lines.join('\n')}\n`).join('\n');
  const texts = [...scripts, { path: 'README.txt', text }].map((it) => ({
    ...it,
    path: `${bot.folder}/${it.path}`,
  }));
  return { ...bot, files: [...bot.files, ...texts] };
}
