import { type DraftRequest, draftOf } from '../../experiments/draft.ts';
import { encodeForm } from '../../experiments/form.ts';
import { isOwn, readSavedStates } from './saved-forms.ts';

/** Relative to the playground. The form has the choices of the reader's last experiment. */
export async function linkToDraft(request: DraftRequest): Promise<string> {
  // The experiments page says so if storage is not working.
  const states = await readSavedStates().catch(() => []);
  const last = states.find(({ form }) => isOwn(form));
  return `experiments/?draft#${await encodeForm(draftOf(request, last?.form))}`;
}
