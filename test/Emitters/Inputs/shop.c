// Prints shop.log.

#include "Shop.h"

int main(void) {
  tracegen_sink sink = tracegen_to_file(stdout);
  shop_print_Awkward(&sink, &(shop_Awkward){1, 2, 3, 4, 5, 6, 7, 8});

  shop_Value values[] = {{shop_Value_is_Double, .as.Double = {0.25}},
                         {shop_Value_is_String, .as.String = {"é"}},
                         {.kind = shop_Value_is_Nothing}};
  const char *first[] = {"a", "b"}, *second[] = {"c"};
  shop_Words groups[] = {{first, 2}, {second, 1}};
  shop_print_Order(&sink, &(shop_Order){.place = {"till", 0x2a},
                                        .values = {values, 3},
                                        .groups = {groups, 2},
                                        .paid = true,
                                        .rush = true,
                                        .has_tip = true,
                                        .note = "you"});
  shop_print_Order(&sink, &(shop_Order){.paid = false});

  shop_print_Shelf(&sink, &(shop_Shelf){2, "né", 7, 6, 0xff, "abcdef"});

  shop_Extra plums = {"plums", "3"};
  shop_print_Stock(&sink, &(shop_Stock){.apples = -1,
                                        .pears_ripe = UINT64_MAX,
                                        .rate = 2.5,
                                        .extra = {&plums, 1}});
  shop_Extra_ more = {"x", "1"};
  shop_print_Json(&sink, &(shop_Json){"fig", 2, {&more, 1}});
  shop_print_Refund(&sink, NULL);

  shop_print_Header(&sink, &(shop_Header){.timed = true});
  shop_Row rows[] = {{.sold = 1, .timed = true, .seconds = 0.5},
                     {.sold = 2, .timed = true}};
  return shop_print_table_Row(&sink, rows, 2) != TRACEGEN_OK;
}
