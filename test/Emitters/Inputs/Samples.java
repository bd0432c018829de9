import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.util.Iterator;
import java.util.Locale;

/** Reads the values that programs.py wrote from standard input, one a line. */
final class Samples {
  static final PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, UTF_8));

  private static final Iterator<String> lines =
      new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().iterator();

  static boolean hasNext() {
    return lines.hasNext();
  }

  static String nextText() {
    return lines.next();
  }

  /** A precision, and then the text that it cuts. */
  static String nextCut() {
    long precision = nextBits();
    String text = nextText();
    return precision >= 0 && precision < text.length() ? text.substring(0, (int) precision) : text;
  }

  static long nextBits() {
    return Long.parseUnsignedLong(nextText(), 16);
  }

  static double nextReal() {
    return Double.longBitsToDouble(nextBits());
  }

  static void print(String format, Object... values) {
    out.print(String.format(Locale.ROOT, format, values));
  }
}
