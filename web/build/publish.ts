// Build steps that publish the scene's schema and the package's types.
import { readFile } from 'node:fs/promises';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import type { Plugin } from 'vite';
import { sceneJsonSchema } from '../scene/json-schema.ts';

export const publishSchema: Plugin = {
  name: 'publish-schema',
  generateBundle() {
    const source = `${JSON.stringify(sceneJsonSchema('written'), null, 2)}\n`;
    this.emitFile({ type: 'asset', fileName: 'scene.schema.json', source });
  },
};

/** The source's scene types are inferred from Zod, which the installed package does not have. */
async function sceneTypes(): Promise<string> {
  const options = { bannerComment: '', ignoreMinAndMaxItems: true };
  const types = await Promise.all([
    compile(sceneJsonSchema('resolved') as JSONSchema, 'Scene', options),
    compile(sceneJsonSchema('written') as JSONSchema, 'SceneInput', options),
  ]);
  return types.join('\n');
}

export const publishTypes: Plugin = {
  name: 'publish-types',
  async generateBundle() {
    const read = (path: string): Promise<string> =>
      readFile(new URL(path, import.meta.url), 'utf8');
    const files = {
      'package/tanklab': await read('../package/tanklab.d.ts'),
      'package/element': await read('../package/element.d.ts'),
      'engine/state': await read('../engine/state.ts'),
      'scene/schema': await sceneTypes(),
    };
    for (const [name, source] of Object.entries(files)) {
      this.emitFile({ type: 'asset', fileName: `types/${name}.d.ts`, source });
    }
  },
};
