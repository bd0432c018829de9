// Prints shop.log, and checks the sinks.

import static java.util.Arrays.asList;

import java.io.*;
import java.nio.CharBuffer;
import java.util.Locale;
import my.vm.ShopEmitter;
import my.vm.ShopEmitter.*;

final class Shop {
  public static void main(String[] arguments) throws Exception {
    Locale.setDefault(Locale.GERMANY);
    ShopEmitter trace = new ShopEmitter(new PrintStream(System.out, false, "UTF-8"));
    trace.print(new Awkward().class_(1).errno_(2).NULL_(3).linux_(4).wait_(5).out(6).java_(7).package_(8));
    trace.print(new Order()
        .place(new Place().name("till").address(0x2a))
        .values(asList(new Double_().value(0.25), new String_().text("é"), new Nothing()))
        .groups(asList(asList("a", "b"), asList("c")))
        .paid(true).rush(true).tip(0).note("you"));
    trace.print(new Order().note(null));
    trace.print(new Shelf().depth(2).name("né").count(7).width(6).code(0xff).short_("abcdef"));
    trace.print(new Stock().apples(-1).pears_ripe(-1).rate(2.5)
        .extra(asList(new Extra().key("plums").value("3"))));
    trace.print(new Json().kind("fig").size(2).extra(asList(new Extra_().key("x").value("1"))));
    trace.print(new Refund());
    trace.print(new Header().timed(true));
    check(trace.printTable(new Row().sold(1).timed(true).seconds(0.5), new Row().sold(2).timed(true)));

    check(!new ShopEmitter(null).isOn() && new ShopEmitter(null).print(new Refund()));
    CharBuffer buffer = CharBuffer.allocate(10);
    ShopEmitter small = new ShopEmitter(buffer);
    check(small.print(new Refund()) && !small.print(new Refund()) && buffer.position() == 7);
    PrintStream closed = new PrintStream(new ByteArrayOutputStream());
    closed.close();
    check(!new ShopEmitter(closed).print(new Refund()));
    checkThreads();
    checkPieces();
  }

  private static void checkPieces() {
    java.util.List<String> lines = new java.util.ArrayList<>();
    ShopEmitter logger = ShopEmitter.toLogger(lines::add);
    ShopEmitter line = logger.lineBuilder();
    line.print(new OrderStart());
    line.print(new Place().name("till").address(0x2a));
    logger.print(new Refund());
    line.print(new OrderAfterPlace());
    line.print(new ValuesItem().first(true).item(new Nothing()));
    line.print(new ValuesItem().item(new Double_().value(1)));
    check(line.write("]") && line.endLine());
    check(!line.print(new Shelf().width(Long.MIN_VALUE)) && line.print(new Refund()));
    check(lines.equals(asList("refund", "order till@0x2a [none, 1.0]", "refund")));
    check(!new ShopEmitter(null).lineBuilder().isOn());
  }

  private static void checkThreads() throws InterruptedException {
    StringBuilder text = new StringBuilder();
    ShopEmitter trace = new ShopEmitter(text);
    Thread[] threads = new Thread[8];
    for (int id = 0; id < threads.length; ++id) {
      Json line = new Json().kind("k" + id).size(id);
      threads[id] = new Thread(() -> {
        for (int count = 0; count < 2000; ++count) {
          trace.print(line);
        }
      });
      threads[id].start();
    }
    for (Thread thread : threads) {
      thread.join();
    }
    String[] lines = text.toString().split("\n");
    check(lines.length == 16000);
    for (String line : lines) {
      check(line.matches("json \\{\"kind\":\"k(\\d)\",\"size\":\\1}"));
    }
  }

  private static void check(boolean condition) {
    if (!condition) {
      throw new AssertionError();
    }
  }
}
