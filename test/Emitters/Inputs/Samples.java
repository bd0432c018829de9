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
