// Reads one file, away from the page.
import type { RecordedBattle } from './battle.ts';
import { readBattleFile } from './read-file.ts';

export type Report =
  { percent: number } | { error: string } | { battle: RecordedBattle | undefined };

function report(message: Report, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

addEventListener('message', async ({ data: file }: MessageEvent<Blob>) => {
  let told = 0;
  try {
    const battle = await readBattleFile(file, (share) => {
      const percent = Math.floor(100 * share);
      if (percent > told) report({ percent });
      told = percent;
    });
    report({ battle }, battle ? [battle.table.buffer] : []);
  } catch (error) {
    report({ error: (error as Error).message });
  }
});
