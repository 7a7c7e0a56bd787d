// A destination is dragged, and the bot drives the curve that was drawn for it.
import sharp from 'sharp';
import { centreOf, labOn, type Site } from '../browser/harness.ts';

/** In milliseconds. The page's clock is moved by hand, so a slow machine makes the same film. */
const pageFrame = 33;
/** In milliseconds. The page plays faster by the same ratio, so the film shows the usual speed. */
const filmFrame = 50;

/** Runs in the page. A screenshot has no pointer of its own. */
function showPointer() {
  const pointer = document.createElement('div');
  pointer.style = 'position:fixed;top:0;left:0;z-index:9;pointer-events:none;transform-origin:0 0';
  pointer.innerHTML = `<svg width="26" height="32" viewBox="-1 -1 13 16">
    <path d="M0 0V12L3 9.4 5 14 7 13 5 8.6H9Z" fill="#1a1e26" stroke="#fff" stroke-linejoin="round" />
  </svg>`;
  document.body.append(pointer);
  const follow = ({ clientX, clientY, buttons }) => {
    pointer.style.translate = `${clientX + 3}px ${clientY + 3}px`;
    pointer.style.scale = buttons ? '0.85' : '1';
  };
  for (const type of ['pointermove', 'pointerdown', 'pointerup']) {
    addEventListener(type, follow, { capture: true });
  }
}

export async function dragLoop(site: Site) {
  const page = await site.open('', {
    viewport: { width: 1120, height: 720 },
    firstVisit: true,
    reducedMotion: 'reduce',
    prepare: (opening) => opening.clock.install(),
  });
  const lab = await labOn(page);
  await lab.seek(1200);
  const clip = await page.locator('.arena').boundingBox();
  const [corner, opposite] = await Promise.all(
    ['Destination 3', 'Destination 1'].map((name) => centreOf(page.getByRole('button', { name }))),
  );
  /** A place on the screen, as shares of the way from the far left corner to the near right one. */
  const at = (across, down) => ({
    x: corner.x + across * (opposite.x - corner.x),
    y: corner.y + down * (opposite.y - corner.y),
  });
  // The film starts as Violet turns up the east wall.
  await lab.element.evaluate(async (element) => {
    const setsOut = ({ x, y }) => x > 720 && y > 130 && y < 150;
    while (!setsOut(element.state.bots[0])) await element.step();
  });
  await page.evaluate(showPointer);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await lab.element.evaluate(
    (element, speed) => {
      element.setAttribute('speed', speed);
      element.play();
    },
    `${filmFrame / pageFrame}`,
  );

  const film: Buffer[] = [];
  let pointer = at(0.2, 0.3);
  const glide = async (to, frames) => {
    const from = pointer;
    for (let frame = 1; frame <= frames; frame++) {
      const share = (1 - Math.cos((Math.PI * frame) / frames)) / 2;
      pointer = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
      await page.mouse.move(pointer.x, pointer.y);
      await page.clock.fastForward(pageFrame);
      film.push(await page.screenshot({ clip }));
    }
  };
  await glide(corner, 12);
  await page.mouse.down();
  await glide(at(0.16, 0), 12);
  await glide(at(0.02, 0.36), 18);
  await page.mouse.up();
  await glide(pointer, 14);
  await glide(at(0.2, 0.3), 8);
  await glide(pointer, 40);

  return sharp(film, { join: { animated: true } })
    .webp({ quality: 82, effort: 5, delay: film.map(() => filmFrame), loop: 0 })
    .toBuffer();
}
