#include "Events/Names.h"

#include <charconv>

namespace tracegen {

template <typename Number, typename... Base>
static std::string spell(Number number, Base... base) {
  char digits[32];
  return {digits, std::to_chars(digits, std::end(digits), number, base...).ptr};
}

std::string textOf(Value value) {
  switch (value.type->kind) {
  case ValueKind::Bool:
    return value.get<bool>() ? "true" : "false";
  case ValueKind::Signed:
    return spell(value.get<int64_t>());
  case ValueKind::Unsigned:
    return spell(value.get<uint64_t>());
  case ValueKind::Hex:
    return "0x" + spell(value.get<uint64_t>(), 16);
  case ValueKind::Float:
    return spell(value.get<double>());
  case ValueKind::String:
    return std::string(value.get<std::string_view>());
  case ValueKind::Struct:
  case ValueKind::OneOf:
    return std::string(value.chosen().type->name);
  case ValueKind::List:
    return value.listSize() == 0 ? "" : textOf(value.listElement(0));
  case ValueKind::Extras:
    break;
  }
  return "";
}

Name::Name(const TypeInfo &type, NameChoices patterns) {
  for (std::string_view pattern : patterns) {
    Choice choice;
    choice.isOneField = pattern.find('{') == std::string_view::npos;
    if (choice.isOneField)
      choice.holes.emplace_back("", Path(type, std::exchange(pattern, {})));
    for (size_t open; (open = pattern.find('{')) != std::string_view::npos;) {
      size_t close = pattern.find('}', open);
      choice.holes.emplace_back(
          pattern.substr(0, open),
          Path(type, pattern.substr(open + 1, close - open - 1)));
      pattern.remove_prefix(close + 1);
    }
    choice.end = pattern;
    choices.push_back(std::move(choice));
  }
}

std::optional<std::string> Name::readFirst(const void *record) const {
  std::string name;
  for (const Choice &choice : choices) {
    if (choice.isOneField) {
      Value value = choice.holes.front().second.find(record);
      if (!value)
        continue;
      if (value.type->kind == ValueKind::String &&
          !value.get<std::string_view>().empty())
        return std::optional<std::string>(value.get<std::string_view>());
    }
    name.clear();
    bool isWhole = std::ranges::all_of(choice.holes, [&](const auto &hole) {
      Value value = hole.second.find(record);
      if (!value ||
          (value.type->kind == ValueKind::List && value.listSize() == 0))
        return false;
      // Most names then take one allocation.
      constexpr size_t usualLength = 120;
      if (choice.holes.size() > 1)
        name.reserve(usualLength);
      if (!hole.first.empty())
        name += hole.first;
      if (value.type->kind == ValueKind::String)
        name += value.get<std::string_view>();
      else
        name += textOf(value);
      return true;
    });
    if (isWhole && !choice.end.empty())
      name += choice.end;
    if (isWhole && !name.empty())
      return name;
  }
  return std::nullopt;
}

std::optional<std::string> readName(Value record, NameChoices choices) {
  return choices.empty() ? std::nullopt
                         : Name(*record.type, choices).read(record.data);
}

} // namespace tracegen
