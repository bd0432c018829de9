#include "tracegen/detail/JsonView.h"

#include "Json/JsonScanner.h"

#include <algorithm>
#include <vector>

namespace tracegen {

struct JsonView::Impl {
  Buffer line;
  Arena arena;
  json::Scanner scanner{arena};
  std::vector<Member> found;
};

static const char *endOf(JsonView::Value value) {
  return value.text.data() + value.text.size();
}

JsonView::JsonView() : impl(std::make_unique<Impl>()) {}
JsonView::~JsonView() = default;

JsonView::Value JsonView::read(std::string_view text) {
  Buffer &line = impl->line;
  line.clear();
  line.append(text);
  // The scanner wants one line, and padding.
  if (text.find('\n') != std::string_view::npos)
    std::replace(line.data(), line.data() + text.size(), '\n', ' ');
  line.append('\n', json::Scanner::padding + 1);
  text = line.view().substr(0, text.size());
  impl->arena.reset();
  impl->scanner.start(text);
  return {text};
}

Span<JsonView::Member> JsonView::members(Value object) {
  if (!object.text.starts_with('{'))
    return {};
  std::vector<Member> &found = impl->found;
  found.clear();
  auto readMember = [&](const char *p) -> const char * {
    std::string_view key;
    const char *value = impl->scanner.readKey(p, key);
    const char *end = value ? impl->scanner.skipValue(value) : nullptr;
    if (!end || found.size() == maxMembers)
      return nullptr;
    found.push_back({key, {{value, end}}});
    return end;
  };
  const char *end =
      impl->scanner.readItems<'}'>(object.text.data(), readMember);
  return end == endOf(object) ? impl->arena.copy(found) : Span<Member>();
}

Optional<std::string_view> JsonView::string(Value value) {
  std::string_view text;
  if (!value.text.starts_with('"') ||
      impl->scanner.readString(value.text.data(), text) != endOf(value))
    return {};
  return text;
}

bool JsonView::allElements(Value array,
                           const std::function<bool(Value)> &accept) {
  auto readElement = [&](const char *p) {
    const char *end = impl->scanner.skipValue(p);
    return end && accept({{p, end}}) ? end : nullptr;
  };
  return array.text.starts_with('[') &&
         impl->scanner.readArray(array.text.data(), readElement) ==
             endOf(array);
}

} // namespace tracegen
