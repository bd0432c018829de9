// Reads a record's subject, its reason and their like.

#ifndef TRACEGEN_LIB_EVENTS_NAMES_H
#define TRACEGEN_LIB_EVENTS_NAMES_H

#include "Events/Path.h"
#include "tracegen/Event.h"

namespace tracegen {

/// Some NameChoices, with their paths looked up in one type.
class Name {
public:
  Name(const TypeInfo &type, NameChoices choices);

  /// See `readName`.
  std::optional<std::string> read(const void *record) const {
    return choices.empty() ? std::nullopt : readFirst(record);
  }

private:
  /// `{holder}::{name}` is two holes, each after some text.
  struct Choice {
    std::vector<std::pair<std::string_view, Path>> holes;
    std::string_view end;
    bool isOneField = false;
  };

  std::optional<std::string> readFirst(const void *record) const;

  std::vector<Choice> choices;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_NAMES_H
