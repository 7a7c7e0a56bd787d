// The core's structs have no defaults. Its own tests and benchmarks take the schema's from a header.
import { expect, test } from 'vitest';
import { parseScene } from '../../../web/scene/parse.ts';

const snakeCase = (name) =>
  name.replace(/[A-Z]|-/g, (it) => `_${it.toLowerCase().replace('-', '')}`);

/** What the core is never told, by its path in C++. */
const notInCore = /^(scene\.(version|rounds)|bot\.name|bot\.gun\.preset|.*\.source)$/;

const spellings = {
  'bot.movement.type': (name) => `"${name}"`,
  'bot.gun.type': (name) => `gun_named("${name}")`,
  'bot.gun.fallback': (name) => `gun_named("${name}")`,
  'bot.gun.features': (weights) =>
    `weights_of({${Object.entries(weights).map(([name, weight]) => `{"${name}", ${weight}}`)}})`,
};

function assignments(path, value) {
  if (notInCore.test(path) || value === undefined || Array.isArray(value)) return [];
  if (spellings[path]) return [`  ${path} = ${spellings[path](value)};`];
  if (typeof value === 'string') return [`  ${path} = decltype(${path})::${snakeCase(value)};`];
  if (typeof value !== 'object') return [`  ${path} = ${value};`];
  return Object.entries(value).flatMap(([key, it]) => assignments(`${path}.${snakeCase(key)}`, it));
}

const maker = (type, name, value) => `inline ${type} default_${name}() {
  ${type} ${name};
${assignments(name, value).join('\n')}
  return ${name};
}`;

test('the defaults of the C++ tests are the schema’s', async () => {
  const scene = parseScene({ version: 1, bots: [{}] });
  const header = `// Generated from web/scene/. To write it again:
// npx vitest run --config tests/vitest.config.ts cpp-defaults --update
// clang-format off
#pragma once

#include "battle/scene.hpp"

namespace tanklab::scenario {

inline AnyGun gun_named(std::string_view name) {
  return *std::ranges::find(all_guns, name, [](const AnyGun& gun) { return name_of(gun); });
}

${maker('BotSettings', 'bot', scene.bots[0])}

${maker('Scene', 'scene', scene)}

}  // namespace tanklab::scenario
`;
  await expect(header).toMatchFileSnapshot('../../cpp/defaults.hpp');
});
