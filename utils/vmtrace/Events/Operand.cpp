#include "Events/Operand.h"

#include "Support/Messages.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>
#include <map>
#include <set>

namespace tracegen {

/// The kinds of value that each path can lead to.
using Paths = std::map<std::string, std::set<ValueKind>>;

static void collectPaths(const TypeInfo &type, const std::string &path,
                         Paths &paths) {
  if (type.element)
    return collectPaths(*type.element, path, paths);
  if (type.kind != ValueKind::Struct)
    paths[path].insert(type.kind);
  for (const TypeInfo *alternative : type.alternatives)
    collectPaths(*alternative, path, paths);
  for (const FieldInfo &field : type.fields)
    collectPaths(
        *field.type,
        fmt::format("{}{}{}", path, path.empty() ? "" : ".", field.name),
        paths);
}

/// `extra.KEY` is an undeclared key of a Pairs. Returns the path of `extra`.
static llvm::StringRef extrasOf(llvm::StringRef path) {
  size_t at = ("." + path.str()).find(".extra.");
  return at == std::string::npos ? ""
                                 : path.take_front(at + sizeof("extra") - 1);
}

/// Those that the name is a part of, as `name` is of `function.name`.
static void suggestLongerNames(llvm::StringRef name,
                               llvm::ArrayRef<std::string> known) {
  constexpr size_t most = 6;
  std::vector<std::string> near;
  for (const std::string &path : known)
    if (llvm::StringRef(path).contains_insensitive(name))
      near.push_back(path);
  std::ranges::stable_sort(near, {}, &std::string::size);
  near.resize(std::min(near.size(), most));
  if (!near.empty())
    reportNote("the nearest are " + llvm::join(near, ", "));
}

std::optional<Operand>
Operand::resolve(std::string name, llvm::ArrayRef<const RecordInfo *> types) {
  Operand operand;
  operand.spelling = name;
  std::vector<std::string> known;
  for (const EventKey &key : eventKeys()) {
    if (key.name == name) {
      operand.key = &key;
      operand.onlyNumbers = key.number != nullptr;
      return operand;
    }
    known.emplace_back(key.name);
  }
  std::string keys = llvm::join(known, ", ");

  Paths paths;
  for (const RecordInfo *type : types)
    collectPaths(*type->type, "", paths);
  auto extras = paths.find(extrasOf(name).str());
  if (extras != paths.end() && extras->second.contains(ValueKind::Extras)) {
    operand.onlyNumbers = false;
    return operand;
  }
  if (auto found = paths.find(name); found != paths.end()) {
    operand.onlyNumbers = llvm::all_of(found->second, [](ValueKind kind) {
      return kind == ValueKind::Signed || kind == ValueKind::Unsigned ||
             kind == ValueKind::Hex || kind == ValueKind::Float;
    });
    return operand;
  }
  for (const auto &entry : paths)
    if (!llvm::is_contained(known, entry.first))
      known.push_back(entry.first);
  reportError(unknownName("key or field", name, known));
  suggestLongerNames(name, known);
  reportNote("every event has the keys " + keys);
  return std::nullopt;
}

bool Operand::any(const LoggedEvent &logged,
                  llvm::function_ref<bool(Value)> holds) const {
  if (key && key->number) {
    std::optional<double> number = key->number(logged);
    return number && holds({&floatType, &*number});
  }
  if (key) {
    std::optional<std::string_view> text = key->text(logged);
    return text && holds({&stringType, &*text});
  }

  Value record = logged.event.record.value();
  std::vector<Value> values;
  record.findAll(spelling, values);
  llvm::StringRef extras = extrasOf(spelling);
  if (Value pairs = extras.empty() ? Value() : record.find(extras);
      pairs && pairs.type->kind == ValueKind::Extras)
    for (const ExtraPair &pair : pairs.get<Span<ExtraPair>>())
      if (pair.key == std::string_view(spelling).substr(extras.size() + 1))
        values.push_back(pair.number ? Value{&floatType, &*pair.number}
                                     : Value{&stringType, &pair.text});
  return llvm::any_of(values,
                      [&](Value value) { return value && holds(value); });
}

} // namespace tracegen
