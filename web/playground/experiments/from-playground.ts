import { type DraftRequest, draftOf } from '../../experiments/draft.ts';
import { encodeForm, storedForm } from '../../experiments/form.ts';
import { TooLargeError } from '../../files/errors.ts';
import { writeState } from './database.ts';
import { isOwn, readSavedStates } from './saved-forms.ts';

/** Relative to the playground. The form has the choices of the reader's last experiment. */
export async function linkToDraft(request: DraftRequest): Promise<string> {
  // The experiments page says so if storage is not working.
  const states = await readSavedStates().catch(() => []);
  const last = states.find(({ form }) => isOwn(form));
  const form = draftOf(request, last?.form);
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
