import { onTestFinished } from 'vitest';
import { runInSlices } from '../../../web/engine/slices.ts';
import { readBattleFile } from '../../../web/recorded/read-file.ts';
import { RecordedView } from '../../../web/recorded/view.ts';
import { presetGunSchema } from '../../../web/scene/gun.ts';

/** Opens a file as the playground does, and waits for the gun on trial in that bot's place. */
export async function study(contents, gun = { type: 'head-on' }, bot = 0) {
  const battle = await readBattleFile(new Blob([contents]));
  const view = await RecordedView.create(battle, presetGunSchema.parse(gun));
  onTestFinished(() => view.dispose());
  view.triesGun = true;
  view.choose(bot);
  await runInSlices(view.work());
  return view;
}
