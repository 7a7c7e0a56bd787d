// Reads one file, away from the page.
import type { Footage } from '../engine/footage.ts';
import { readBattleFile } from './battle-file.ts';

export type Report = { percent: number } | { error: string } | { footage: Footage | undefined };

function report(message: Report, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

addEventListener('message', async ({ data: file }: MessageEvent<Blob>) => {
  let told = 0;
  try {
    const footage = await readBattleFile(file, (share) => {
      const percent = Math.floor(100 * share);
      if (percent > told) report({ percent });
      told = percent;
    });
    report({ footage }, footage ? [footage.table.buffer] : []);
  } catch (error) {
    report({ error: (error as Error).message });
  }
});
