/** Every attribute of `<tank-lab>`. The iframe's page takes the same ones in its query. */
export const attributeNames = [
  'preset',
  'src',
  'link',
  'exercise',
  'controls',
  'overlays',
  'view',
  'camera',
  'theme',
  'autoplay',
  'bot',
  'axes',
  'speed',
  'tick',
  'loop',
  'rerun',
  'playground',
] as const;

export type AttributeName = (typeof attributeNames)[number];
