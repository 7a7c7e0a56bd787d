// The host's side of Text.java.

const decoder = new TextDecoder('utf-16le');

/** As Java prints a double, but to no more digits than a reader can take in. */
export function doubleAsText(value: number): string {
  const size = Math.abs(value);
  const text = String(Number(size < 1e5 || size >= 1e15 ? value.toPrecision(6) : value.toFixed(1)));
  return /^-?\d+$/.test(text) ? `${text}.0` : text;
}

export function createTextChannel() {
  let codes = new Uint16Array(1 << 12);
  let length = 0;

  function character(code: number): void {
    if (length === codes.length) {
      const before = codes;
      codes = new Uint16Array(2 * length);
      codes.set(before);
    }
    codes[length++] = code;
  }

  return {
    imports: {
      character,
      number(value: number) {
        const text = doubleAsText(value);
        for (let at = 0; at < text.length; at++) character(text.charCodeAt(at));
      },
    },

    /** All that has been written since the last call. */
    take(): string {
      const text = decoder.decode(codes.subarray(0, length));
      length = 0;
      return text;
    },
  };
}
