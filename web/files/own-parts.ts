// Tanklab's own code comes in parts, whose names change with each deployment. So a page that has
// been open for a while may ask for a part that is gone, and only a reload mends that.

export const missingPart =
  'A part of Tanklab could not be downloaded. The site may have been updated, or the connection lost. Reload the page.';

/** By its text, which survives the way out of a worker, and being quoted in another message. */
export const needsReload = (message: string): boolean => message.includes(missingPart);

/** Goes round every `import()`, so that no browser's own words for a failure reach the reader. */
export function loadPart<Part>(loading: Promise<Part>): Promise<Part> {
  return loading.catch((cause: unknown) => {
    throw new Error(missingPart, { cause });
  });
}

/** The bytes of a WebAssembly module. */
export function readPart(url: URL): Promise<ArrayBuffer | Uint8Array<ArrayBuffer>> {
  const download = async (): Promise<ArrayBuffer> => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} gave status ${response.status}.`);
    return response.arrayBuffer();
  };
  // Node cannot fetch a file. Asking it for `fs` this way leaves bundlers no import to resolve.
  const files = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  return files ? files.readFile(url) : loadPart(download());
}
