// The built `tanklab` command, run as a user runs it.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';

export const commandPath = fileURLToPath(new URL('../../dist/cli/tanklab.js', import.meta.url));
export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'tanklab-'));
// The export tests leave thousands of files, which a busy machine is slow to remove.
afterAll(() => rmSync(scratch, { recursive: true, force: true }), 60_000);

/** A path in a scratch folder. Contents that are not text or bytes are written as JSON. */
export function scratchFile(name, contents?) {
  const path = join(scratch, name);
  const raw = typeof contents === 'string' || contents instanceof Uint8Array;
  if (contents !== undefined) writeFileSync(path, raw ? contents : JSON.stringify(contents));
  return path;
}

export function tanklab(...args) {
  return spawnSync(process.execPath, [commandPath, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
}

export function jsonFrom(...args) {
  const { status, stdout, stderr } = tanklab(...args);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The one line of a failure. */
export function failureOf(...args) {
  const { status, stdout, stderr } = tanklab(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
  return stderr;
}
