package tanklab.library;

/** A number in decimal, with no leading zero. Its point comes after `point` digits. */
record Digits(String digits, int point) {
  /** @param text such as `12.5` or `1.0E-5` */
  static Digits of(String text) {
    int e = text.indexOf('E');
    String plain = e < 0 ? text : text.substring(0, e);
    int dot = plain.indexOf('.');
    int point =
        (dot < 0 ? plain.length() : dot) + (e < 0 ? 0 : Integer.parseInt(text.substring(e + 1)));
    String all = plain.replace(".", "");
    int zeros = 0;
    while (zeros < all.length() && all.charAt(zeros) == '0') {
      zeros++;
    }
    return new Digits(all.substring(zeros), zeros == all.length() ? 1 : point - zeros);
  }

  int exponent() { return point - 1; }

  /** A half goes up. */
  Digits rounded(int kept) {
    if (kept < 0 || kept >= digits.length() || digits.charAt(kept) < '5') {
      return new Digits(between(0, kept), point);
    }
    int last = kept - 1;
    while (last >= 0 && digits.charAt(last) == '9') {
      last--;
    }
    return last < 0
        ? new Digits("1", point + 1)
        : new Digits(digits.substring(0, last) + (char) (digits.charAt(last) + 1), point);
  }

  /** Zeros stand on both sides of the digits. */
  String between(int from, int to) {
    var text = new StringBuilder();
    for (int i = from; i < to; i++) {
      text.append(i >= 0 && i < digits.length() ? digits.charAt(i) : '0');
    }
    return text.toString();
  }
}
