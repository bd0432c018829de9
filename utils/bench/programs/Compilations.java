import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.*;

/**
 * Warms up some of the class library. Run as a source file, it warms up javac
 * as well, which gives a few thousand different compilations.
 */
class Compilations {
  static int checksum;

  public static void main(String[] arguments) {
    Pattern digits = Pattern.compile("[0-9]+");
    Map<String, Integer> counts = new TreeMap<>();
    for (int n = 0; n < 30000; n++) {
      String key = String.format("key-%d-%x", n % 977, n % 31);
      counts.merge(digits.matcher(key).replaceFirst("#"), 1, Integer::sum);
      checksum += IntStream.range(0, n % 20).boxed().sorted(Comparator.reverseOrder())
                      .map(String::valueOf).collect(Collectors.joining(key)).hashCode();
    }
  }
}
