const scrambled = (bits: number): number => {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
};

/** A whole number of 52 bits. Web Crypto has no digest on a page that a school serves over HTTP. */
export function digestOf(text: string): number {
  let [low, high] = [0x811c9dc5, 0x9e3779b1];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = scrambled(high + low);
  }
  return (high >>> 12) * 2 ** 32 + scrambled(low ^ high);
}
