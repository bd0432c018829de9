/** Makes garbage in a hot method, then asks for a full collection. */
public class Busy {
  static Object kept;

  static int step(int i) {
    kept = new byte[256];
    return i * 31;
  }

  public static void main(String[] args) {
    int sum = 0;
    for (int i = 0; i < 400000; i++) sum += step(i);
    System.gc();
  }
}
