/** Builds one line of a trace, with printf's conversions and no locale. */
final class LineWriter {
  /** Whose printf to follow. They round, spell and count widths differently. */
  enum Style { C, JAVA }

  static final int LEFT = 1, PLUS = 2, SPACE = 4, ALTERNATE = 8, ZERO = 16, GROUPED = 32;

  /** It keeps a wild width from taking all the memory. */
  private static final int MAX_PADDING = 16 << 20;

  private static final long[] POWERS_OF_TEN =
      java.util.stream.LongStream.iterate(1, power -> 10 * power).limit(16).toArray();

  /** Where an emitter's text goes. */
  interface Sink {
    /** Returns whether it took the text, which is null if it was too long. */
    boolean take(String text, boolean endsLine);
  }

  private final Style style;
  private final StringBuilder line = new StringBuilder(256);
  private boolean isTooLong;

  LineWriter(Style style) {
    this.style = style;
  }

  int position() {
    return line.length();
  }

  void text(String text) {
    line.append(text);
  }

  /** {@code %.Ns}. C counts bytes, but only whole characters can be kept. */
  void text(String text, int precision) {
    int start = position();
    line.append(text);
    int end = start;
    for (int used = 0; end < position(); ++end) {
      used += widthOf(line.charAt(end));
      if (used > precision) {
        boolean splitsPair = end > start && Character.isLowSurrogate(line.charAt(end));
        line.setLength(splitsPair ? end - 1 : end);
        return;
      }
    }
  }

  void indent(long levels, int blanks) {
    insert(position(), ' ', Math.max(0, Math.min(levels, Integer.MAX_VALUE)) * blanks);
  }

  /**
   * Pads what has been written since {@code start}. As with C's {@code %*s}, a negative width puts
   * the blanks after it.
   */
  void pad(int start, long width, boolean left) {
    long missing = Math.abs(Math.max(width, -Long.MAX_VALUE));
    for (int index = start; index < position() && missing > 0; ++index) {
      missing -= widthOf(line.charAt(index));
    }
    insert(left || width < 0 ? position() : start, ' ', missing);
  }

  /** {@code %d}, or for any other letter the value's 64 bits with no sign. */
  void integer(char letter, int flags, int width, int precision, long value) {
    int start = position();
    boolean alternate = (flags & ALTERNATE) != 0;
    boolean isMarked = alternate && (value != 0 || style == Style.JAVA);
    long magnitude = letter == 'd' ? Math.abs(value) : value;
    if (letter == 'd') {
      sign(flags, value < 0);
    } else if (letter == 'p' ? value != 0 : isMarked && letter != 'o') {
      line.append(letter == 'X' ? "0X" : "0x");
    }
    int body = position();
    if (value != 0 || precision != 0) {
      digits(letter, magnitude);
    }
    int zeros = precision - (position() - body);
    boolean needsZero = letter == 'o' && (isMarked || (alternate && position() == body));
    insert(body, '0', Math.max(zeros, needsZero ? 1 : 0));
    widen(start, body, flags, width);
  }

  /** {@code %f}, {@code %e} or {@code %g}. */
  void real(char letter, int flags, int width, int precision, double value) {
    int start = position();
    boolean isJava = style == Style.JAVA;
    boolean alternate = (flags & ALTERNATE) != 0;
    if (!(isJava && Double.isNaN(value))) {
      sign(flags, Double.doubleToRawLongBits(value) < 0);
    }
    int body = position();
    if (Double.isNaN(value)) {
      line.append(isJava ? "NaN" : "nan");
    } else if (Double.isInfinite(value)) {
      line.append(isJava ? "Infinity" : "inf");
    } else if (letter != 'f' || alternate || !usualFixed(Math.abs(value), precision)) {
      line.append(magnitude(Math.abs(value), precision, letter, alternate));
    }
    widen(start, body, Double.isFinite(value) ? flags : flags & LEFT, width);
  }

  /** The fewest decimals, up to {@code most}, that show {@code digits} digits of the value. */
  static int decimalsFor(double value, int digits, int most) {
    // What is just short of the power of ten has the digits once it is rounded.
    double enough = Math.pow(10, digits - 1) - 0.05;
    int decimals = 0;
    for (double scaled = Math.abs(value); scaled > 0 && scaled < enough && decimals < most; scaled *= 10) {
      ++decimals;
    }
    return decimals;
  }

  boolean sendTo(Sink sink, boolean endsLine) {
    return sink.take(isTooLong ? null : line.toString(), endsLine);
  }

  /** Each of these returns null, which is off, if it is given null. */
  static Sink appendingTo(Appendable sink) {
    return sink == null ? null : (text, endsLine) -> text != null && append(sink, endsLine ? text.concat("\n") : text);
  }

  static Sink loggingTo(java.util.function.Consumer<String> logger) {
    return logger == null ? null : (text, endsLine) -> {
      if (text != null) {
        logger.accept(text);
      }
      return text != null;
    };
  }

  static Sink gatheringFor(Sink target) {
    LineWriter pieces = new LineWriter(Style.C);
    return target == null ? null : (text, endsLine) -> {
      pieces.isTooLong |= text == null;
      pieces.line.append(text);
      if (!endsLine) {
        return !pieces.isTooLong;
      }
      boolean wasTaken = pieces.sendTo(target, true);
      pieces.line.setLength(0);
      pieces.isTooLong = false;
      return wasTaken;
    };
  }

  /** Hands the text over in one call, and returns whether the sink took it. */
  private static boolean append(Appendable sink, String text) {
    try {
      synchronized (sink) {
        sink.append(text);
      }
    } catch (java.io.IOException | java.nio.BufferOverflowException failure) {
      return false;
    }
    // These two swallow their exceptions.
    if (sink instanceof java.io.PrintStream) {
      return !((java.io.PrintStream) sink).checkError();
    }
    return !(sink instanceof java.io.PrintWriter && ((java.io.PrintWriter) sink).checkError());
  }

  /** A derived column's value. */
  static double percentOf(double part, double total) {
    return total == 0 ? 0 : part * 100 / total;
  }

  static double unsignedToDouble(long value) {
    return value >= 0 ? value : (value >>> 1 | value & 1) * 2.0;
  }

  private void digits(char letter, long magnitude) {
    if (letter == 'o') {
      line.append(Long.toOctalString(magnitude));
    } else if (letter == 'p' && magnitude == 0) {
      line.append("(nil)");
    } else if (letter != 'd' && letter != 'u') {
      String digits = Long.toHexString(magnitude);
      line.append(letter == 'X' ? digits.toUpperCase(java.util.Locale.ROOT) : digits);
    } else if (magnitude >= 0) {
      line.append(magnitude);
    } else {
      line.append(Long.toUnsignedString(magnitude));
    }
  }

  /**
   * Writes {@code %f}, if that is easy. The value is scaled to an integer with ten binary places to
   * spare. Below 2^52, that is within one of those places of both the exact value and its shortest
   * digits, so its error matters only that near a tie.
   */
  private boolean usualFixed(double value, int decimals) {
    if (decimals >= POWERS_OF_TEN.length) {
      return false;
    }
    long scale = POWERS_OF_TEN[decimals];
    double product = value * (scale * 1024);
    long raised = (long) product + 513;
    if (product >= 0x1p52 || raised % 1024 <= 1) {
      return false;
    }
    long whole = raised / 1024 / scale;
    line.append(whole);
    if (decimals > 0) {
      // The point replaces a leading 1, which keeps the fraction's zeros.
      int point = position();
      line.append(raised / 1024 - (whole - 1) * scale).setCharAt(point, '.');
    }
    return true;
  }

  private String magnitude(double value, int precision, char letter, boolean alternate) {
    if (letter == 'f') {
      return withPoint(decimal(value).setScale(precision, rounding()).toPlainString(), alternate);
    }
    int digits = letter == 'e' ? precision + 1 : Math.max(precision, 1);
    java.math.BigDecimal rounded = decimal(value).round(new java.math.MathContext(digits, rounding()));
    int exponent = value == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
    boolean scientific = letter == 'e' || exponent < -4 || exponent >= digits;
    rounded = scientific
        ? rounded.movePointLeft(exponent).setScale(digits - 1)
        : rounded.setScale(digits - 1 - exponent);
    if (letter == 'g' && style == Style.C && !alternate) {
      rounded = rounded.stripTrailingZeros();
    }
    String text = withPoint(rounded.toPlainString(), alternate);
    if (!scientific) {
      return text;
    }
    return text + (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
  }

  /** C rounds the exact value, and Java the digits of {@code Double.toString}. */
  private java.math.BigDecimal decimal(double value) {
    return style == Style.C ? new java.math.BigDecimal(value) : java.math.BigDecimal.valueOf(value);
  }

  private java.math.RoundingMode rounding() {
    return style == Style.C ? java.math.RoundingMode.HALF_EVEN : java.math.RoundingMode.HALF_UP;
  }

  private static String withPoint(String digits, boolean alternate) {
    return alternate && !digits.contains(".") ? digits + "." : digits;
  }

  private void sign(int flags, boolean negative) {
    if (negative || (flags & (PLUS | SPACE)) != 0) {
      line.append(negative ? '-' : (flags & PLUS) != 0 ? '+' : ' ');
    }
  }

  /** Groups the thousands of the digits from {@code body} on, and pads from {@code start}. */
  private void widen(int start, int body, int flags, int width) {
    int place = body;
    while ((flags & GROUPED) != 0 && place < position() && Character.isDigit(line.charAt(place))) {
      ++place;
    }
    for (; place - body > 3; place -= 3) {
      insert(place - 3, ',', 1);
    }
    if ((flags & ZERO) != 0) {
      insert(body, '0', width - (position() - start));
    } else if (width != 0) {
      pad(start, width, (flags & LEFT) != 0);
    }
  }

  /** One unit for Java; for C, its share of the bytes of UTF-8. */
  private int widthOf(char unit) {
    if (style == Style.JAVA || unit < 0x80) {
      return 1;
    }
    return unit < 0x800 || Character.isSurrogate(unit) ? 2 : 3;
  }

  private void insert(int position, char fill, long count) {
    if (count > MAX_PADDING) {
      isTooLong = true;
    } else if (count > 0) {
      char[] copies = new char[(int) count];
      java.util.Arrays.fill(copies, fill);
      line.insert(position, copies);
    }
  }
}
