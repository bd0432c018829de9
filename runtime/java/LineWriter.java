/** Builds one line of a trace, with printf's conversions and no locale. */
final class LineWriter {
  /** Whose printf to follow. They round, spell and count widths differently. */
  enum Style { C, JAVA }

  private final Style style;
  private final StringBuilder line = new StringBuilder(256);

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
    insert(position(), ' ', levels * blanks);
  }

  /** Pads what has been written since {@code start} to {@code width}. */
  void alignLeft(int start, long width) {
    insert(position(), ' ', shortfall(start, width));
  }

  void alignRight(int start, long width) {
    insert(start, ' ', shortfall(start, width));
  }

  /** {@code %d}, or for any other letter the value's 64 bits with no sign. */
  void number(String flags, int width, int precision, char letter, long value) {
    if (letter == 'p' && value == 0) {
      field(flags, width, false, "", "(nil)");
      return;
    }
    String prefix = letter == 'd' ? sign(flags, value < 0) : "";
    String digits;
    if (letter == 'd' || letter == 'u') {
      digits = Long.toUnsignedString(letter == 'd' ? Math.abs(value) : value);
    } else {
      digits = Long.toHexString(value);
      if (letter == 'p' || (flags.contains("#") && (value != 0 || style == Style.JAVA))) {
        prefix += letter == 'X' ? "0X" : "0x";
      }
      if (letter == 'X') {
        digits = digits.toUpperCase(java.util.Locale.ROOT);
      }
    }
    digits = precision == 0 && value == 0 ? "" : repeat('0', precision - digits.length()) + digits;
    field(flags, width, precision < 0, prefix, digits);
  }

  /** {@code %f}, {@code %e} or {@code %g}. */
  void number(String flags, int width, int precision, char letter, double value) {
    boolean isJava = style == Style.JAVA;
    String sign = sign(flags, Double.doubleToRawLongBits(value) < 0);
    if (Double.isNaN(value)) {
      field(flags, width, false, isJava ? "" : sign, isJava ? "NaN" : "nan");
    } else if (Double.isInfinite(value)) {
      field(flags, width, false, sign, isJava ? "Infinity" : "inf");
    } else {
      String digits = magnitude(Math.abs(value), precision, letter, flags.contains("#"));
      field(flags, width, true, sign, digits);
    }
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

  /** Hands the line over in one call, and returns whether the sink took it. */
  boolean sendTo(Appendable sink) {
    String text = line.toString();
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

  private static String sign(String flags, boolean negative) {
    return negative ? "-" : flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
  }

  private void field(String flags, int width, boolean mayHaveZeros, String prefix, String digits) {
    int start = position();
    line.append(prefix).append(digits);
    if (flags.contains(",") && Character.isDigit(digits.charAt(0))) {
      for (int whole = (digits + ".").indexOf('.'); whole > 3; whole -= 3) {
        insert(start + prefix.length() + whole - 3, ',', 1);
      }
    }
    if (flags.contains("-")) {
      alignLeft(start, width);
    } else if (mayHaveZeros && flags.contains("0")) {
      insert(start + prefix.length(), '0', shortfall(start, width));
    } else {
      alignRight(start, width);
    }
  }

  /** One unit for Java; for C, its share of the bytes of UTF-8. */
  private int widthOf(char unit) {
    if (style == Style.JAVA || unit < 0x80) {
      return 1;
    }
    return unit < 0x800 || Character.isSurrogate(unit) ? 2 : 3;
  }

  private long shortfall(int start, long width) {
    long missing = width;
    for (int index = start; index < position() && missing > 0; ++index) {
      missing -= widthOf(line.charAt(index));
    }
    return missing;
  }

  private void insert(int position, char fill, long count) {
    if (count > 0) {
      line.insert(position, repeat(fill, Math.toIntExact(count)));
    }
  }

  private static String repeat(char fill, int count) {
    return count <= 0 ? "" : new String(new char[count]).replace('\0', fill);
  }
}
