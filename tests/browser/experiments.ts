// Driving the experiments page.
import { readFileSync } from 'node:fs';
import { parseExperiment } from '../../web/experiments/experiment.ts';
import { encodeForm, formOf } from '../../web/experiments/form.ts';
import { duel } from '../web/experiments/workers.ts';

export const small = {
  kind: 'compare',
  a: duel({ gun: { type: 'head-on' } }),
  b: duel(),
  seeds: 4,
  rounds: 2,
};

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const finished = (page) => page.getByText(/battles in [\d.]+ s/).waitFor();
export const linkTo = async (design) =>
  `experiments/#${await encodeForm(formOf(parseExperiment(design)))}`;

export async function csvFrom(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

export async function addOpponent(page, name) {
  await page.getByRole('button', { name: 'Add opponents' }).click();
  const picker = page.getByRole('dialog', { name: 'Add opponents' });
  await picker.getByRole('button', { name, exact: true }).click();
  await picker.getByRole('button', { name: 'Close' }).click();
  await picker.waitFor({ state: 'detached' });
}
