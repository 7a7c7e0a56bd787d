// Links the lessons' examples into the folder that it is given. It needs Node 22 or later.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

// The examples are TypeScript that imports Java as text, which only Vite can read.
await runnerImport(fileURLToPath(new URL('write-examples.ts', import.meta.url)), {
  logLevel: 'warn',
});
