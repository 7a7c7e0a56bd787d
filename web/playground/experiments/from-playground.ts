import { type DraftRequest, draftOf } from '../../experiments/draft.ts';
import { encodeForm, storedForm } from '../../experiments/form.ts';
import { TooLargeError } from '../../files/errors.ts';
import { withoutEarlierCode } from '../../scene/earlier-code.ts';
import { playthroughOf } from '../../scene/playthrough.ts';
import type { Scene } from '../../scene/schema.ts';
import { writeState } from './database.ts';
import { isOwn, readSavedStates } from './saved-forms.ts';

/** An experiment has a link too, so code that is switched off stays behind. */
function withoutUnusedCode({ scene, kept, ...rest }: DraftRequest): DraftRequest {
  const clean = (it: Scene): Scene => withoutEarlierCode(playthroughOf(it)).scene;
  return { ...rest, scene: clean(scene), kept: kept && clean({ ...scene, bots: [kept] }).bots[0] };
}

/** Relative to the playground. The form has the choices of the reader's last experiment. */
export async function linkToDraft(request: DraftRequest): Promise<string> {
  // The experiments page says so if storage is not working.
  const states = await readSavedStates().catch(() => []);
  const last = states.find(({ form }) => isOwn(form));
  const form = draftOf(withoutUnusedCode(request), last?.form);
  try {
    return `experiments/?draft#${await encodeForm(form)}`;
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    // Its robots are too large for a link. With no link, that page opens the latest stored form.
    const time = Date.now();
    await writeState({ id: `large-${time}`, time, form: storedForm(form), ran: undefined });
    return 'experiments/';
  }
}
