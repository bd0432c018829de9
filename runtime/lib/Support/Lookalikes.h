// What web pages and word processors put in place of plain characters.

#ifndef TRACEGEN_LIB_SUPPORT_LOOKALIKES_H
#define TRACEGEN_LIB_SUPPORT_LOOKALIKES_H

#include <string_view>

namespace tracegen {

struct Lookalike {
  std::string_view text;
  char plain;
};

inline constexpr std::string_view noBreakSpace = "\xc2\xa0";

inline constexpr Lookalike lookalikes[] = {
    {noBreakSpace, ' '},    {"\xe2\x80\x93", '-'}, {"\xe2\x80\x98", '\''},
    {"\xe2\x80\x99", '\''}, {"\xe2\x80\x9c", '"'}, {"\xe2\x80\x9d", '"'},
};

/// Returns the one that `text` starts with, or null.
inline const Lookalike *lookalikeAt(std::string_view text) {
  if (!text.empty() && (text[0] & 0x80) != 0)
    for (const Lookalike &lookalike : lookalikes)
      if (text.starts_with(lookalike.text))
        return &lookalike;
  return nullptr;
}

} // namespace tracegen

#endif // TRACEGEN_LIB_SUPPORT_LOOKALIKES_H
