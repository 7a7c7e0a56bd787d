import * as z from 'zod/mini';
import { sceneSchema } from './schema.ts';
import { settingOf } from './setting.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The keys that a scene's author has to write. The rest have defaults. */
const alwaysWritten = ['version', 'bots', 'x', 'y', 'main'];

/** `written` is a scene as an author may write it; `resolved` is what `parseScene` makes of it. */
export function sceneJsonSchema(form: 'written' | 'resolved'): JsonSchema {
  // Even the written form starts from the output, since a gun's input passes through its preset.
  const schema = z.toJSONSchema(sceneSchema, {
    io: 'output',
    target: 'draft-7',
    override: ({ zodSchema, jsonSchema }) => {
      const setting = settingOf(zodSchema);
      if (setting) jsonSchema.description = setting.help;
      const isAnnotation = jsonSchema.properties?.text !== undefined;
      if (form === 'written' && jsonSchema.required && !isAnnotation) {
        jsonSchema.required = jsonSchema.required.filter((key) => alwaysWritten.includes(key));
      }
    },
  });
  if (form === 'resolved') return schema;
  const notes = { $schema: { type: 'string' }, $unused: { type: 'object' } } as const;
  const properties = { ...notes, ...schema.properties };
  return { ...schema, description: 'A Tanklab scene, version 1.', properties };
}
