package tanklab.library;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.InputMismatchException;
import java.util.Iterator;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tanklab.build.Replace;

/** The words, numbers and lines of a `Scanner`. The JDK's own needs channels and locale data. */
@Replace("java.util.Scanner")
final class Scanning implements Iterator<String>, Closeable {
  private final String text;
  private Matcher delimiter;
  private int at;
  private int wordEnd;

  public Scanning(String text) {
    this.text = text;
    useDelimiter("\\s+");
  }

  public Scanning(File file) throws FileNotFoundException { this(new FileInputStream(file)); }

  public Scanning(InputStream in) { this(new InputStreamReader(in)); }

  public Scanning(Readable source) { this(allOf((Reader) source)); }

  private static String allOf(Reader reader) {
    var all = new StringBuilder();
    try {
      for (int next; (next = reader.read()) >= 0;) {
        all.append((char) next);
      }
    } catch (IOException failed) {
      throw new UncheckedIOException(failed);
    }
    return all.toString();
  }

  public Scanning useDelimiter(String pattern) {
    delimiter = Pattern.compile(pattern).matcher(text);
    return this;
  }

  public Scanning useLocale(Locale locale) { return this; }

  /** The next word, or null. */
  private String peek() {
    int start = delimiter.find(at) && delimiter.start() == at ? delimiter.end() : at;
    wordEnd = delimiter.find(start) ? delimiter.start() : text.length();
    return start < text.length() ? text.substring(start, wordEnd) : null;
  }

  private boolean has(Function<String, ?> parse) {
    try {
      return hasNext() && parse.apply(peek()) != null;
    } catch (NumberFormatException other) {
      return false;
    }
  }

  private String next(Function<String, ?> parse) {
    if (!has(parse)) {
      throw hasNext() ? new InputMismatchException() : new NoSuchElementException();
    }
    String word = peek();
    at = wordEnd;
    return word;
  }

  @Override
  public boolean hasNext() {
    return peek() != null;
  }

  @Override
  public String next() {
    return next(word -> word);
  }

  public boolean hasNextInt() { return has(Integer::valueOf); }

  public int nextInt() { return Integer.parseInt(next(Integer::valueOf)); }

  public long nextLong() { return Long.parseLong(next(Long::valueOf)); }

  public boolean hasNextDouble() { return has(Double::valueOf); }

  public double nextDouble() { return Double.parseDouble(next(Double::valueOf)); }

  public float nextFloat() { return Float.parseFloat(next(Float::valueOf)); }

  public boolean hasNextLine() { return at < text.length(); }

  public String nextLine() {
    if (!hasNextLine()) {
      throw new NoSuchElementException("No line found");
    }
    int end = text.indexOf('\n', at);
    String line = text.substring(at, end < 0 ? text.length() : end);
    at = end < 0 ? text.length() : end + 1;
    return line.endsWith("\r") ? line.substring(0, line.length() - 1) : line;
  }

  @Override
  public void close() {}
}
