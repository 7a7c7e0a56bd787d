package tanklab.peer.debug;

import org.teavm.interop.Import;

/** Writes JSON to the host. A value is its name, its text, and perhaps a list of values in it. */
final class Text {
  private static final int LONGEST = 300;
  private static final int USUAL_NUMBER = 8;

  /** About how many characters have gone. It may overflow, so only differences mean anything. */
  static int written;
  private static char last;

  private Text() {}

  static void write(String json) {
    for (int index = 0; index < json.length(); index++) {
      put(json.charAt(index));
    }
  }

  static void quote(String text) {
    put('"');
    add(text);
    put('"');
  }

  /** Begins a value, whose text follows. */
  static void begin(String name) {
    write(last == '[' ? "[" : ",[");
    quote(name);
    write(",\"");
  }

  static void end() { write("\"]"); }

  /** Ends a value's text, and begins the list of what is in it. */
  static void open() { write("\",["); }

  static void close() { write("]]"); }

  static void value(String name, String text) {
    begin(name);
    add(text);
    end();
  }

  static void add(String text) {
    for (int index = 0; index < Math.min(text.length(), LONGEST); index++) {
      char next = text.charAt(index);
      if (next == '"' || next == '\\') {
        put('\\');
      }
      put(next < ' ' ? ' ' : next);
    }
    if (text.length() > LONGEST) {
      put('…');
    }
  }

  /** The host is far quicker at turning it into digits. */
  static void add(double value) {
    written += USUAL_NUMBER;
    number(value);
  }

  private static void put(char next) {
    written++;
    last = next;
    character(next);
  }

  @Import(module = "debug", name = "character") private static native void character(int code);

  @Import(module = "debug", name = "number") private static native void number(double value);
}
