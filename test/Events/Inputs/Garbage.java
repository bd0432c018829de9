import java.util.ArrayList;
import java.util.List;

/** Fills the heap several times over, and keeps a part, so that there are young and full pauses. */
public class Garbage {
  public static void main(String[] arguments) {
    List<int[]> kept = new ArrayList<>();
    for (int round = 0; round < 400_000; ++round) {
      int[] block = new int[100];
      if (round % 10 == 0)
        kept.add(block);
      if (kept.size() == 25_000)
        kept = new ArrayList<>(kept.subList(15_000, 25_000));
      if (round == 200_000)
        System.gc();
    }
  }
}
