// The form's number boxes: what each allows, and what is wrong with its text.

import { isSweepable, labelOf, numberOf } from '../scene/bot-settings.ts';
import { editScene } from '../scene/edit.ts';
import { withPageWording } from '../scene/page-wording.ts';
import type { Bot } from '../scene/schema.ts';
import { axisProblem, rangeOf, valueIn } from './axes.ts';
import { type Experiment, experimentLimits } from './experiment.ts';
import { type Form, listedChanges, withChanges } from './form.ts';

export interface NumberField {
  id: string;
  label: string;
  value: number;
  min: number;
  max: number;
  whole?: boolean | undefined;
  /** @throws if the scene cannot have that value */
  changes(value: number): Partial<Experiment>;
  /** What is wrong with its value beside those of other boxes. */
  conflict?: string | undefined;
}

const counts = {
  seeds: { label: 'Seeds', min: 2 },
  rounds: { label: 'Rounds a battle', min: 1 },
  generations: { label: 'Generations', min: 1 },
  searchSeeds: { label: 'Seeds a generation', min: 1 },
};

export function countField({ draft }: Form, key: keyof typeof counts): NumberField {
  return {
    ...counts[key],
    id: key,
    value: draft[key],
    max: experimentLimits[key],
    whole: true,
    changes: (value) => ({ [key]: value }),
  };
}

/** From, To and Steps. */
export function axisFields({ draft: { a, axes, bot } }: Form, index: number): NumberField[] {
  const axis = axes[index];
  if (!axis) return [];
  const { setting } = axis;
  const swept = a.bots[bot] as Bot;
  const range = { ...rangeOf(setting, swept, a), whole: numberOf(setting, swept)?.whole };
  return (['from', 'to', 'steps'] as const).map((key) => ({
    ...(key === 'steps' ? { min: 2, max: experimentLimits.steps, whole: true } : range),
    id: `${setting} ${key}`,
    label: `${labelOf(setting, swept)}, ${key}`,
    value: axis[key],
    changes: (value) => ({ axes: axes.with(index, { ...axis, [key]: value }) }),
    conflict: key === 'to' ? axisProblem(axis, swept) : undefined,
  }));
}

export function fieldOfB({ draft: { a, b = a, bot } }: Form, setting: string): NumberField {
  const changed = b.bots[bot] as Bot;
  return {
    ...rangeOf(setting, changed, b),
    id: setting,
    label: `${labelOf(setting, changed)} in B`,
    value: Number(valueIn(changed, setting)),
    whole: numberOf(setting, changed)?.whole,
    changes: (value) => ({
      b: withPageWording(b, () => editScene(b, ['bots', bot, ...setting.split('.')], value)),
    }),
  };
}

function fieldsOfKind(form: Form): NumberField[] {
  switch (form.draft.kind) {
    case 'compare':
      return listedChanges(form).flatMap((name) => (isSweepable(name) ? fieldOfB(form, name) : []));
    case 'sweep':
      return [...axisFields(form, 0), ...axisFields(form, 1)];
    case 'tune':
      return [countField(form, 'generations'), countField(form, 'searchSeeds')];
  }
}

function textProblem(
  { label, min, max, whole, changes }: NumberField,
  text: string,
): string | undefined {
  const value = text.trim() === '' ? Number.NaN : Number(text);
  if (!(value >= min && value <= max) || (whole && !Number.isInteger(value))) {
    const range = [min, max].map((end) => end.toLocaleString('en')).join(' to ');
    return `${label} must be a ${whole ? 'whole ' : ''}number from ${range}.`;
  }
  try {
    changes(value);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

export function problemOf({ typed }: Form, field: NumberField): string | undefined {
  const text = typed[field.id];
  return (text === undefined ? undefined : textProblem(field, text)) ?? field.conflict;
}

/** Whether every box on show holds a value that can be used. */
export function boxesAreValid(form: Form): boolean {
  const fields = [...fieldsOfKind(form), countField(form, 'seeds'), countField(form, 'rounds')];
  return fields.every((field) => !problemOf(form, field));
}

/** A value that can be used acts at once. The text stays as it was typed either way. */
export function withText(form: Form, field: NumberField, text: string): Form {
  const changed = textProblem(field, text) ? form : withChanges(form, field.changes(Number(text)));
  // A row of the table of changes must not go while it is being typed in.
  const pinned = isSweepable(field.id) ? [...new Set([...form.pinned, field.id])] : form.pinned;
  return { ...changed, pinned, typed: { ...form.typed, [field.id]: text } };
}

/** The text as it was typed, unless the value has since been changed some other way. */
export function textOf({ typed }: Form, field: NumberField): string {
  const text = typed[field.id];
  const stands = text !== undefined && (Number(text) === field.value || textProblem(field, text));
  return stands ? text : String(field.value);
}
