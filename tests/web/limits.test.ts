// Input past a limit is refused quickly. The system ends a command that takes too much.
import { spawnSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { constants, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { Unzlib } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { decodeForm } from '../../web/experiments/form.ts';
import { decodeLink } from '../../web/scene/link.ts';
import { commandPath, scratchFile } from './command.ts';
import { linkOf } from './links.ts';
import { recordText } from './records.ts';

const mostMegabytes = 300;

/** The cap is on the processor's seconds, which a busy machine does not use up. */
function refusalWithin(seconds, ...args) {
  const capped = `ulimit -d ${mostMegabytes * 1024} && ulimit -t ${seconds} && exec "$@"`;
  const command = ['-c', capped, 'sh', process.execPath, commandPath, ...args];
  const { status, stdout, stderr } = spawnSync('sh', command, { encoding: 'utf8' });
  expect({ status, stdout }, stderr).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^error: .*\n$/);
  return stderr;
}

const block = (text) => deflateRawSync(text, { finishFlush: constants.Z_FULL_FLUSH });
const gzipOf = (blocks) => Buffer.concat([gzipSync('').subarray(0, 10), ...blocks]);
const megabytesOf = (filler, megabytes) => Array(megabytes).fill(block(filler.repeat(1e6)));

test.each([
  ['bots', { bots: Array(300_000).fill({}) }, 'a list of 1 to 40 bots'],
  ['the arena', { arena: { width: 5001 } }, 'from 400 to 5000'],
  ['waypoints', { bots: [{ movement: { waypoints: Array(400_000).fill(0) } }] }, '0 to 256 points'],
  [
    'features',
    { bots: [{ gun: { features: { ...Array(50_000).fill(1) } } }] },
    'features has no setting named "0"',
  ],
  ['k', { bots: [{ gun: { k: 1001 } }] }, 'from 1 to 1000'],
  ['a script', { bots: [{ gun: { source: ';'.repeat(100_001) } }] }, 'at most 100 KB'],
])('a scene past the limit on %s', (_, settings, message) => {
  const path = scratchFile('scene.json', { version: 1, bots: [{}], ...settings });
  expect(refusalWithin(5, 'run', path)).toContain(message);
});

test.each([
  [['run'], 'over the limit of 1 MB'],
  [['replay', '--ticks', '1'], 'over the limit of 1 GB'],
  [['aim'], 'over the limit of 1 GB'],
  [['import'], 'over the limit of 1 GB'],
])('a file of 5 GB given to %j', (args, message) => {
  const path = scratchFile('sparse', '');
  truncateSync(path, 5e9);
  expect(refusalWithin(5, ...args, path)).toContain(message);
});

describe('a small gzip file that unpacks to gigabytes', () => {
  test('of sound turns is refused before they are read', () => {
    const [head, ...turns] = recordText('spinbot-vs-walls').split(/(?=<turn )/);
    const padding = megabytesOf(' ', 3);
    const blocks = [head, ...turns].flatMap((text) => [block(text), ...padding]);
    const path = scratchFile('turns.xml.gz', gzipOf(blocks));
    expect(refusalWithin(20, 'import', path)).toContain('over the limit of 1 GB once unpacked');
  });

  test.each(['import', 'aim'])('of nothing but spaces is refused by %s', (command) => {
    const path = scratchFile('spaces.gz', gzipOf(megabytesOf(' ', 3000)));
    expect(refusalWithin(5, command, path)).toMatch(/not a battle record|row of more than 1 MB/);
  });
});

test.each([
  ['scene', decodeLink],
  ['experiment', decodeForm],
])(
  'a %s link that unpacks to a gigabyte is given up after a few megabytes',
  async (kind, decode) => {
    const header = deflateSync('').subarray(0, 2);
    const link = linkOf(Buffer.concat([header, ...megabytesOf(' ', 1000)]), kind);
    // Unlike Node, a browser unpacks each piece that it is given whole.
    let unpacked = 0;
    vi.stubGlobal('DecompressionStream', function eager() {
      const inflater = new Unzlib();
      return new TransformStream({
        transform(piece, out) {
          inflater.ondata = (bytes) => {
            unpacked += bytes.length;
            out.enqueue(bytes);
          };
          inflater.push(piece);
        },
      });
    });
    onTestFinished(() => void vi.unstubAllGlobals());
    await expect(decode(link)).rejects.toThrow('over the limit of 1 MB');
    expect(unpacked).toBeLessThan(40e6);
  },
);
