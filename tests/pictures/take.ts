// Retakes the pictures of the README and the manual from the built site: `npm run pictures [NAME…]`.
import { writeFile } from 'node:fs/promises';
import { startSite } from '../browser/harness.ts';
import { dragLoop } from './drag-loop.ts';
import { follow, playground, study, wallHit, whyThisShot } from './stills.ts';

const pictures = {
  drag: dragLoop,
  playground,
  follow,
  'why-this-shot': whyThisShot,
  study,
  debugger: wallHit,
};
const asked = process.argv.slice(3);

const site = await startSite();
try {
  for (const name of asked.length > 0 ? asked : Object.keys(pictures)) {
    const picture = await pictures[name](site);
    await writeFile(new URL(`../../docs/images/${name}.webp`, import.meta.url), picture);
    console.log(`${name}.webp: ${Math.round(picture.length / 1000)} KB`);
  }
} finally {
  await site.close();
}
