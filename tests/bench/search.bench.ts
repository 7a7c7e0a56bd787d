// Builds search.cpp as the core is built, and feeds it the rows of every gun log.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { emscriptenEnvironment, nanoflannHeaders } from '../../web/build/install.mjs';
import { run } from '../../web/build/shell.mjs';
import { readGunLog } from '../../web/recorded/gun-log/read.ts';
import { logsIn, packedLog } from '../web/gun-trials.ts';

const program = 'build/bench/search.cjs';

function build() {
  const [{ command }] = JSON.parse(
    readFileSync('build/wasm-shipped/compile_commands.json', 'utf8'),
  );
  const coreFlags = command.match(/(?<= )-(O|f|m|D|std=)\S+/g);
  const sources = [
    '-Icpp',
    '-Ibuild/wasm-shipped/generated',
    '-isystem',
    nanoflannHeaders(),
    'tests/bench/search.cpp',
  ];
  const link = [
    'build/wasm-shipped/libsmall_core.a',
    'build/wasm-shipped/libcore.a',
    '-sALLOW_MEMORY_GROWTH',
    '-sSTACK_SIZE=1MB',
    '-sNODERAWFS',
  ];
  mkdirSync('build/bench', { recursive: true });
  const args = [...coreFlags, ...sources, ...link, '-Wno-version-check', '-o', program];
  run('em++', args, emscriptenEnvironment());
}

const lines = [];
for (const [index, log] of [...logsIn(), ...logsIn('held-back/')].entries()) {
  for await (const rows of readGunLog(new Blob([packedLog(log)]))) {
    for (const { round, tick, self, enemy, firePower } of rows) {
      const { x, y, heading, speed } = enemy;
      // No two battles share a round's number, so the gun follows nobody from one into the next.
      lines.push(
        [1000 * index + round, tick, self.x, self.y, x, y, heading, speed, firePower].join(' '),
      );
    }
  }
}

build();
execFileSync(process.execPath, [program], {
  input: lines.join('\n'),
  stdio: ['pipe', 'inherit', 'inherit'],
});
