package tanklab.library;

import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.PrintStream;
import java.util.IllegalFormatConversionException;
import java.util.Locale;
import java.util.MissingFormatArgumentException;
import java.util.UnknownFormatConversionException;
import tanklab.build.Replace;

/**
 * `printf` and `String.format`, in English and without dates. TeaVM's lacks `%n`, `%e` and `%g`,
 * and takes seconds to link.
 */
@Replace("java.util.Formatter")
final class Formatting implements Closeable, Flushable {
  private static final String FLAGS = "-#+ 0,(<";

  private final Appendable out;
  private IOException failure;

  private String pattern;
  private int at;
  private String flags;
  private int width;
  private int precision;

  public Formatting() { this(new StringBuilder()); }

  public Formatting(Locale locale) { this(); }

  public Formatting(PrintStream out) { this((Appendable) out); }

  public Formatting(Appendable out, Locale locale) { this(out); }

  public Formatting(Appendable out) { this.out = out != null ? out : new StringBuilder(); }

  public Appendable out() { return out; }

  public IOException ioException() { return failure; }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  @Override
  public String toString() {
    return out.toString();
  }

  public Formatting format(Locale locale, String pattern, Object... values) {
    return format(pattern, values);
  }

  public Formatting format(String pattern, Object... values) {
    this.pattern = pattern;
    var text = new StringBuilder();
    int next = 0;
    int index = -1;
    for (at = 0; at < pattern.length();) {
      int start = at;
      if (!skip('%')) {
        text.append(pattern.charAt(at++));
        continue;
      }
      int position = readPosition();
      char kind = readConversion();
      if (kind == 'n' || kind == '%') {
        text.append(padded(kind == 'n' ? "\n" : "%"));
        continue;
      }
      index = has('<') ? index : position > 0 ? position - 1 : next++;
      if (values != null && (index < 0 || index >= values.length)) {
        throw new MissingFormatArgumentException(pattern.substring(start, at));
      }
      boolean isUpper = kind >= 'A' && kind <= 'Z';
      String part =
          convert(isUpper ? (char) (kind + 32) : kind, values == null ? null : values[index]);
      text.append(padded(isUpper ? part.toUpperCase() : part));
    }
    try {
      out.append(text.toString());
    } catch (IOException failed) {
      failure = failed;
    }
    return this;
  }

  private boolean skip(char wanted) {
    boolean isThere = at < pattern.length() && pattern.charAt(at) == wanted;
    at += isThere ? 1 : 0;
    return isThere;
  }

  private int readNumber() {
    int number = -1;
    for (; at < pattern.length() && pattern.charAt(at) >= '0' && pattern.charAt(at) <= '9'; at++) {
      number = Math.max(0, number) * 10 + pattern.charAt(at) - '0';
    }
    return number;
  }

  private int readPosition() {
    int start = at;
    int position = readNumber();
    if (skip('$')) {
      return position;
    }
    at = start;
    return 0;
  }

  private char readConversion() {
    int start = at;
    while (at < pattern.length() && FLAGS.indexOf(pattern.charAt(at)) >= 0) {
      at++;
    }
    flags = pattern.substring(start, at);
    width = readNumber();
    precision = skip('.') ? readNumber() : -1;
    char kind = at < pattern.length() ? pattern.charAt(at++) : '\0';
    if ("n%bBhHsScCdoxXeEfgG".indexOf(kind) < 0) {
      throw new UnknownFormatConversionException(kind == '\0' ? "%" : String.valueOf(kind));
    }
    return kind;
  }

  private boolean has(char flag) { return flags.indexOf(flag) >= 0; }

  private String padded(String part) {
    String spaces = " ".repeat(Math.max(0, width - part.length()));
    return has('-') ? part + spaces : spaces + part;
  }

  private String cut(String part) {
    return precision >= 0 && precision < part.length() ? part.substring(0, precision) : part;
  }

  private String convert(char kind, Object value) {
    if (kind == 'b') {
      return cut(String.valueOf(value != null && !Boolean.FALSE.equals(value)));
    }
    if (value == null || kind == 's') {
      return cut(String.valueOf(value));
    }
    if (kind == 'h') {
      return cut(Integer.toHexString(value.hashCode()));
    }
    if (kind == 'c' && (value instanceof Character || value instanceof Integer)) {
      return value instanceof Integer code ? new String(Character.toChars(code)) : value.toString();
    }
    if (value instanceof Number number && kind != 'c') {
      boolean hasFraction = value instanceof Double || value instanceof Float
          || value.getClass().getName().equals("java.math.BigDecimal");
      if (hasFraction == (kind == 'e' || kind == 'f' || kind == 'g')) {
        return hasFraction ? fraction(kind, number) : whole(kind, number);
      }
    }
    throw new IllegalFormatConversionException(kind, value.getClass());
  }

  private String whole(char kind, Number number) {
    if (kind == 'd') {
      String digits = number.toString();
      return signed(digits.startsWith("-"), grouped(digits.replace("-", "")), true);
    }
    long mask = number instanceof Byte ? 0xff
        : number instanceof Short      ? 0xffff
        : number instanceof Integer    ? 0xffffffffL
                                       : -1;
    long bits = number.longValue() & mask;
    String digits = kind == 'x' ? Long.toHexString(bits) : Long.toOctalString(bits);
    return filled(!has('#') ? "" : kind == 'x' ? "0x" : "0", digits);
  }

  private String fraction(char kind, Number number) {
    String text =
        number instanceof Float ? Double.toString(number.doubleValue()) : number.toString();
    boolean isNegative = text.startsWith("-");
    text = isNegative ? text.substring(1) : text;
    if (text.equals("NaN") || text.equals("Infinity")) {
      return text.equals("NaN") ? text : signed(isNegative, text, false);
    }
    var digits = Digits.of(text);
    int places = precision < 0 ? 6 : precision;
    if (kind == 'g') {
      places = Math.max(1, places) - 1;
      int exponent = digits.rounded(places + 1).exponent();
      kind = exponent < -4 || exponent > places ? 'e' : 'f';
      places -= kind == 'f' ? exponent : 0;
    }
    digits = digits.rounded(kind == 'e' ? places + 1 : digits.point() + places);
    int point = kind == 'e' ? 1 : digits.point();
    String body = (point > 0 ? grouped(digits.between(0, point)) : "0")
        + (places > 0 || has('#') ? "." : "") + digits.between(point, point + places);
    if (kind == 'e') {
      int size = Math.abs(digits.exponent());
      body += (digits.exponent() < 0 ? "e-" : "e+") + (size < 10 ? "0" : "") + size;
    }
    return signed(isNegative, body, true);
  }

  private String grouped(String digits) {
    var text = new StringBuilder(digits);
    for (int i = digits.length() - 3; i > 0 && has(','); i -= 3) {
      text.insert(i, ',');
    }
    return text.toString();
  }

  private String signed(boolean isNegative, String body, boolean canFill) {
    String sign = isNegative ? (has('(') ? "(" : "-") : has('+') ? "+" : has(' ') ? " " : "";
    String rest = sign.equals("(") ? body + ")" : body;
    return canFill ? filled(sign, rest) : sign + rest;
  }

  private String filled(String start, String rest) {
    int zeros = has('0') ? width - start.length() - rest.length() : 0;
    return start + "0".repeat(Math.max(0, zeros)) + rest;
  }
}
