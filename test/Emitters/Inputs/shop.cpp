// Prints shop.log.

#include "Shop.hpp"

using namespace shop::emit;

int main() {
  auto sink = tracegen::Sink::toFile(stdout);
  print(sink, Awkward{1, 2, 3, 4, 5, 6, 7, 8});

  Value values[] = {Double{0.25}, String{"é"}, Nothing{}};
  std::string_view first[] = {"a", "b"}, second[] = {"c"};
  tracegen::Span<std::string_view> groups[] = {first, second};
  Order order;
  order.place = {"till", 0x2a};
  order.values = values;
  order.groups = groups;
  order.paid = order.rush = true;
  order.tip = 0;
  order.note = "you";
  print(sink, order);
  print(sink, Order{});

  print(sink, Shelf{2, "né", 7, 6, 0xff, "abcdef"});

  Extra plums[] = {{"plums", "3"}};
  Stock stock;
  stock.apples = -1;
  stock.pears_ripe = UINT64_MAX;
  stock.rate = 2.5;
  stock.extra = plums;
  print(sink, stock);
  Extra_ more[] = {{"x", "1"}};
  print(sink, Json{"fig", 2, more});
  print(sink, Refund{});

  print(sink, Header{true});
  Row rows[2];
  rows[0].sold = 1;
  rows[0].seconds = 0.5;
  rows[1].sold = 2;
  rows[0].timed = rows[1].timed = true;
  return printTable(sink, rows) != tracegen::EmitResult::Ok;
}
