/** The game's own sample robots that fight by themselves, in the order of Samples.java. */
export const sampleNames: readonly string[] = [
  'sample.Corners',
  'sample.Crazy',
  'sample.Fire',
  'sample.MyFirstJuniorRobot',
  'sample.MyFirstRobot',
  'sample.PaintingRobot',
  'sample.RamFire',
  'sample.SittingDuck',
  'sample.SpinBot',
  'sample.Target',
  'sample.TrackFire',
  'sample.Tracker',
  'sample.VelociRobot',
  'sample.Walls',
];

const section = 'sample';

/** One module holds every sample. A custom section at its end says which it plays. */
export function asSample(wasm: Uint8Array, name: string): Uint8Array {
  const content = [section.length, ...new TextEncoder().encode(section), sampleNames.indexOf(name)];
  const marked = new Uint8Array(wasm.length + 2 + content.length);
  marked.set(wasm);
  marked.set([0, content.length, ...content], wasm.length);
  return marked;
}

export function sampleImports(module: WebAssembly.Module): WebAssembly.Imports {
  const [mark] = WebAssembly.Module.customSections(module, section);
  return mark ? { sample: { number: () => new Uint8Array(mark)[0] } } : {};
}
