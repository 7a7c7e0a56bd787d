import { TooLargeError } from '../files/errors.ts';
import { ranEarlierCode, withoutEarlierCode } from '../scene/earlier-code.ts';
import { encodeLink, type LinkedView } from '../scene/link.ts';
import { type Playthrough, playthroughOf, sceneAt } from '../scene/playthrough.ts';
import type { Scene } from '../scene/schema.ts';

export interface SharedLink {
  fragment: string;
  /** Why it holds just the latest scene, and not the moment. */
  restarts?: 'earlier-code' | 'too-large' | undefined;
}

/**
 * The link to a moment, as it is handed to others.
 * @throws a TooLargeError if even the scene is too large for a link
 */
export function sharedLink(
  playthrough: Playthrough,
  outlook?: LinkedView,
  { earlierCode = false } = {},
): SharedLink {
  const shared = earlierCode ? playthrough : withoutEarlierCode(playthrough);
  try {
    const restarts = !earlierCode && ranEarlierCode(playthrough) ? 'earlier-code' : undefined;
    return { fragment: encodeLink({ ...shared, outlook }), restarts };
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    return { fragment: linkToScene(sceneAt(shared), outlook), restarts: 'too-large' };
  }
}

function linkToScene(scene: Scene, outlook: LinkedView | undefined): string {
  try {
    return encodeLink({ ...playthroughOf(scene), outlook });
  } catch (cause) {
    if (!(cause instanceof TooLargeError)) throw cause;
    throw new TooLargeError(
      `This scene has too much code for a link. ${cause.message} Choose “Save the scene” in the File menu, and send that file.`,
      { cause },
    );
  }
}
