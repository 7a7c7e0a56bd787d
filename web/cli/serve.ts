import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import serveStatic from 'serve-static';
import { wholeNumber } from './input.ts';

const host = '127.0.0.1';
const usualPort = 4680;

async function listen(port: number): Promise<number> {
  const site = join(dirname(fileURLToPath(import.meta.url)), '../site');
  // It looks for a file at each request, since a new build replaces them all.
  const files = serveStatic(site, { extensions: ['html'] });
  const server = createServer((request, response) => {
    // The files are public, and a page on any other origin may embed the element.
    response.setHeader('Access-Control-Allow-Origin', '*');
    files(request, response, () => response.writeHead(404).end());
  });
  await once(server.listen(port, host), 'listening');
  return (server.address() as AddressInfo).port;
}

async function serve({ port }: { port?: number }): Promise<void> {
  const listening = await listen(port ?? usualPort).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    if (port !== undefined)
      throw new Error(`Port ${port} is already in use. Choose another with --port.`);
    console.error(`Port ${usualPort} is already in use, so this is another.`);
    return listen(0);
  });
  console.log(`Tanklab is at http://${host}:${listening}/`);
}

export const serveCommand = new Command('serve')
  .description(`serve the playground, lessons and manual on ${host}`)
  .option(
    '--port <n>',
    `the port; 0 takes any free one (default: ${usualPort})`,
    wholeNumber(0, 65535),
  )
  .action(serve);
