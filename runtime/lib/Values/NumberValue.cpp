#include "Values/NumberValue.h"

#include "tracegen/detail/NumberSyntax.h"
#include "tracegen/detail/Search.h"

#include <algorithm>
#include <charconv>

namespace tracegen {

/// `from_chars` takes no `+` and no comma.
template <typename T, typename... Base>
static bool convert(std::string_view text, Conversion conversion, T &value,
                    Base... base) {
  text.remove_prefix(text.starts_with('+'));
  std::string plain;
  if (text.find(',') != std::string_view::npos) {
    plain = text;
    if (conversion.has(Conversion::Grouped))
      std::erase(plain, ',');
    std::ranges::replace(plain, ',', '.');
    text = plain;
  }
  value = 0;
  return text.empty() ||
         std::from_chars(text.data(), text.data() + text.size(), value, base...)
                 .ec == std::errc();
}

bool convertNumber(std::string_view text, Conversion conversion,
                   int64_t &value) {
  return convert(text, conversion, value);
}

bool convertNumber(std::string_view text, Conversion conversion,
                   uint64_t &value) {
  // What is left of `(nil)` is nothing, which is zero.
  if (text.ends_with(')'))
    text = {};
  else if (const char *x = findAny(text.begin(), text.end(), 'x', 'X');
           x != text.end())
    text = {x + 1, text.end()};
  return convert(
      text, conversion, value,
      NumberSyntax(conversion, NumberSyntax::Spellings::Loose).base());
}

bool convertNumber(std::string_view text, Conversion conversion,
                   double &value) {
  return convert(text, conversion, value);
}

bool hasItsDecimals(std::string_view number, Conversion conversion) {
  if (!hasFixedDecimals(conversion))
    return true;
  const char *point = findAny(number.begin(), number.end() - 1, '.', ',');
  return number.end() - point - 1 == conversion.floatPrecision();
}

} // namespace tracegen
