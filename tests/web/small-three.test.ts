import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../web/build/shell.mjs';

// `npm run dev` serves the whole of Three.js, so only the built site would show the fault.
test('the arena uses only the parts of Three.js that the build keeps', () => {
  const folder = join(root, 'web/arena');
  const code = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .filter((text) => text.includes("from 'three"))
    .join('\n');
  const materials = new Set(code.match(/(?<=new )(Mesh|Line|Points|Sprite|Shadow)\w*Material\b/g));
  expect([...materials].sort()).toEqual([
    'MeshBasicMaterial',
    'MeshLambertMaterial',
    'MeshPhongMaterial',
  ]);
  const leftOut = /\b(Points|Sprite|SkinnedMesh|castShadow|toneMapping|(env|bump|normal)Map)\b/;
  expect(code).not.toMatch(leftOut);
});
