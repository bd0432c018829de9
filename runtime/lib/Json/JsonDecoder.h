// Fills a record from one line of JSON, with no tree in between.

#ifndef TRACEGEN_LIB_JSON_JSONDECODER_H
#define TRACEGEN_LIB_JSON_JSONDECODER_H

#include "Json/JsonScanner.h"

#include <unordered_map>

namespace tracegen::json {

/// The `read` functions take and return positions, as Scanner's do.
class Decoder {
public:
  explicit Decoder(std::vector<const DialectInfo *> dialects);

  /// `line` is padded as Scanner asks. The record lasts until the next call.
  [[nodiscard]] bool decode(std::string_view line, Record &record);

  JsonError takeError() { return scanner.takeError(); }

private:
  struct Plan;

  /// What an object's key stands for.
  enum class Role : uint8_t {
    Field,
    /// `_record` or `_kind`
    TypeName,
    /// `_dialect` and `_file`, which have no place in the record.
    Ignored,
    Line,
    Version,
    Incomplete,
    Layout,
  };

  struct Key {
    std::string_view name;
    Role role = Role::Field;
    bool required = false;
    const FieldInfo *field = nullptr;
    Plan *type = nullptr;
    /// `"name":`
    std::string quoted = {};
    /// The key that followed it last time, and probably will again.
    Key *successor = nullptr;
    /// The last of its plan's objects that had it.
    uint64_t seenIn = 0;
  };

  /// Types are not recursive, so a plan reads one value at a time, and can
  /// keep that value's state.
  struct Plan {
    const TypeInfo *info = nullptr;
    /// The fields, then the type's name, then `_dialect` and the rest.
    std::vector<Key> keys;
    std::unordered_map<std::string_view, Key *> keysByName;
    Key *firstKey = nullptr;
    size_t requiredKeys = 0;
    uint64_t objectsRead = 0;
    /// How JsonWriter opens it as an alternative: `{"_kind":"A","`
    std::string opening;
    /// A OneOf's alternatives, or a list's element.
    std::vector<Plan *> parts;
    /// A list's elements, until their number is known.
    Buffer elements;
  };

  Plan &planFor(const TypeInfo &type);
  void planKeys(Plan &plan);

  const char *readTopLevel(const char *p, Record &record);
  Plan *identifyRecord(const char *&p);
  const RecordInfo *findRecord(const char *dialectAt, const char *recordAt);
  bool findMember(const char *p, std::string_view key, const char *&value);

  const char *readValue(const char *p, Plan &plan, void *data);
  const char *readStruct(const char *p, Plan &plan, void *data);
  const char *readMembers(const char *p, const char *start, Plan &plan,
                          void *data);
  const char *lookUpKey(const char *p, Plan &plan, Key *previous, Key *&key);
  const char *reportMissing(const char *start, const Plan &plan);
  const char *readSpecial(const char *p, Role role, const TypeInfo &type,
                          void *data);
  const char *readVersion(const char *p, const RecordInfo &info, Meta &meta);
  const char *readOneOf(const char *p, Plan &plan, void *data);
  const char *readList(const char *p, Plan &plan, AnyList &list);
  const char *readExtras(const char *p, Span<ExtraPair> &pairs);
  const char *readLayout(const char *p, Layout &layout);
  const char *readRespellings(const char *p, Span<Respelling> &words);

  std::vector<const DialectInfo *> dialects;
  std::unordered_map<const TypeInfo *, Plan> plans;
  /// By the text that JsonWriter opens a record with, up to its name.
  std::unordered_map<std::string_view, Plan *> plansByOpening;
  Arena openings;
  Arena arena;
  Scanner scanner{arena};
  uint64_t logLine = 0;
  std::vector<Respelling> respellings;
};

} // namespace tracegen::json

#endif // TRACEGEN_LIB_JSON_JSONDECODER_H
