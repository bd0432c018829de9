// Note [Trailing commas]
// Every member and element is written with a comma after it, and the closing
// bracket overwrites the last one. So no loop has to know whether it has
// written anything yet.

#include "tracegen/Json.h"

#include "Support/Snippet.h"
#include "tracegen/detail/JsonOutput.h"
#include "Json/JsonScalars.h"

#include <unordered_map>

namespace tracegen {
namespace json {

struct FieldPlan {
  /// `"name":`
  Snippet key;
  const TypePlan *type = nullptr;
  uint32_t offset = 0;
  ValueKind kind = ValueKind::Struct;
  int8_t decimals = -1;
  /// A false flag or an empty list is left out in the other versions.
  VersionSet versions = everyVersion;
};

/// All that can be worked out about a type before any value of it is seen.
struct TypePlan {
  const TypeInfo *info = nullptr;
  std::vector<FieldPlan> fields;
  /// For each field, the offset of the byte that is 0 if it is left out, or
  /// `alwaysPresent`. Apart from `fields`, as most may be absent.
  std::vector<uint32_t> presence;
  /// A OneOf's alternatives, or a list's element.
  std::vector<const TypePlan *> parts;
  /// How the object opens where its type has to be named: `{"_kind":"A",`
  Snippet tagged;
  Snippet topLevel;
  /// `"_version":"1",` for each version, if the record writes one.
  std::vector<Snippet> versions;
};

static char *comma(char *out) {
  *out = ',';
  return out + 1;
}

char *integer(char *out, int64_t value) {
  return comma(writeSigned(out, value));
}

char *integer(char *out, uint64_t value) {
  return comma(writeInteger(out, value));
}

char *hex(char *out, uint64_t value) { return comma(writeHex(out, value)); }

/// The usual numbers of decimals have their own code.
char *real(char *out, double value, int decimals) {
  return comma(decimals == 3   ? writeFloat(out, value, 3)
               : decimals == 1 ? writeFloat(out, value, 1)
               : decimals == 2 ? writeFloat(out, value, 2)
                               : writeFloat(out, value, decimals));
}

} // namespace json

using json::FieldPlan;
using json::TypePlan;

static constexpr uint32_t alwaysPresent = ~uint32_t(0);

/// `"key":"value",`
static std::string stringMember(std::string_view key, std::string_view value) {
  std::string text(json::stringRoom(key) + json::stringRoom(value), '\0');
  char *out = json::writeString(text.data(), key);
  *out++ = ':';
  out = json::writeString(out, value);
  *out++ = ',';
  text.resize(static_cast<size_t>(out - text.data()));
  return text;
}

static Snippet quoteKey(std::string_view name) {
  std::string member = stringMember(name, "");
  return Snippet(member.erase(member.size() - std::strlen(R"("",)")));
}

template <size_t Size>
static char *writeLiteral(char *out, const char (&text)[Size]) {
  std::memcpy(out, text, Size - 1);
  return out + Size - 1;
}

/// See Note [Trailing commas].
static char *close(char *out, char bracket) {
  out -= out[-1] == ',';
  *out++ = bracket;
  return out;
}

namespace {
class Writer : public JsonOutput {
public:
  void setFile(std::string_view name) {
    file = Snippet(stringMember("_file", name));
  }
  void write(const Record &record, Buffer &out);
  void write(Value value, int decimals, Buffer &out);

  char *writeField(char *out, size_t index, const void *value);

private:
  const TypePlan &planFor(const TypeInfo &type);
  void planStruct(TypePlan &plan);

  char *begin(Buffer &out) {
    buffer = &out;
    return grow(out.data() + out.size(), 0);
  }
  char *writeSnippet(char *out, const Snippet &snippet) {
    return snippet.write(reserve(out, snippet.room()));
  }
  char *writeString(char *out, std::string_view text) {
    return json::writeString(reserve(out, json::stringRoom(text)), text);
  }

  /// The value has a comma after it.
  char *writeValue(char *out, const TypePlan &plan, const void *data,
                   int decimals);
  TRACEGEN_FOLD char *writeFields(char *out, const TypePlan &plan,
                                  const void *data) {
    const TypePlan *outer = std::exchange(current, &plan);
    GeneratedJsonWriter generated = plan.info->jsonWriter;
    out = reserve(out, 0);
    out = generated ? generated(out, data, *this) : writeByPlan(out, data);
    current = outer;
    return reserve(out, 0);
  }
  char *writeByPlan(char *out, const void *data);
  char *writeObject(char *out, const TypePlan &plan, const void *data,
                    bool isAlternative);
  char *writeList(char *out, const TypePlan &element, AnyList list,
                  int decimals);
  char *writeExtras(char *out, Span<ExtraPair> pairs);
  char *writeVersion(char *out, const TypePlan &plan, const Meta &meta);
  char *writeRecordEnd(char *out, const Meta &meta);
  char *writeLayout(char *out, const Layout &layout);
  char *writeRespellings(char *out, Span<Respelling> respellings);

  std::unordered_map<const TypeInfo *, TypePlan> plans;
  /// Recent entries of `plans`, by their type's address.
  const TypePlan *recentPlans[64] = {};
  Snippet file{""};
};
} // namespace

class JsonWriter::Impl : public Writer {};

const TypePlan &Writer::planFor(const TypeInfo &type) {
  auto [entry, isNew] = plans.try_emplace(&type);
  TypePlan &plan = entry->second;
  if (!isNew)
    return plan;
  plan.info = &type;
  for (const TypeInfo *alternative : type.alternatives)
    plan.parts.push_back(&planFor(*alternative));
  if (type.element)
    plan.parts.push_back(&planFor(*type.element));
  if (type.kind == ValueKind::Struct)
    planStruct(plan);
  return plan;
}

void Writer::planStruct(TypePlan &plan) {
  const RecordInfo *record = plan.info->record;
  size_t room = 2 * json::numberRoom;
  for (const FieldInfo &field : plan.info->fields) {
    ValueKind kind = field.type->kind;
    plan.fields.push_back({quoteKey(field.name), &planFor(*field.type),
                           field.offset, kind, field.decimals,
                           field.optional ? everyVersion : field.versions});
    room += plan.fields.back().key.room() + json::numberRoom;
    bool isPartialFlag = record == &Text::_info() && kind == ValueKind::Bool;
    plan.presence.push_back(field.optional  ? field.offset + field.type->size
                            : isPartialFlag ? field.offset
                                            : alwaysPresent);
  }
  keptRoom = std::max(keptRoom, room);
  if (!record) {
    plan.tagged = Snippet("{" + stringMember("_kind", plan.info->name));
    return;
  }
  std::string name = stringMember("_record", record->name);
  plan.tagged = Snippet("{" + name);
  if (record->dialect)
    name.insert(0, stringMember("_dialect", record->dialect->name));
  plan.topLevel = Snippet("{" + name);
  if (record->versioned)
    for (std::string_view version : record->dialect->versions)
      plan.versions.emplace_back(stringMember("_version", version));
}

char *JsonOutput::grow(char *out, size_t size) {
  constexpr size_t spare = 1024;
  buffer->commit(out);
  out = buffer->reserve(size + spare + keptRoom + 2 * json::numberRoom);
  limit = out + size + spare;
  return out;
}

char *JsonOutput::string(char *out, std::string_view text) {
  return json::comma(
      json::writeString(reserve(out, json::stringRoom(text)), text));
}

TRACEGEN_FOLD char *Writer::writeField(char *out, size_t index,
                                       const void *value) {
  const FieldPlan &field = current->fields[index];
  bool mayBeLeftOut = field.kind == ValueKind::Extras || !isIn(field.versions);
  if (mayBeLeftOut &&
      (field.kind == ValueKind::Bool ? !at<bool>(value)
                                     : (field.kind == ValueKind::List ||
                                        field.kind == ValueKind::Extras) &&
                                           at<AnyList>(value).empty()))
    return out;
  return writeValue(field.key.write(out), *field.type, value, field.decimals);
}

char *JsonOutput::composite(char *out, size_t index, const void *value) {
  return static_cast<Writer *>(this)->writeField(out, index, value);
}

TRACEGEN_FOLD char *Writer::writeVersion(char *out, const TypePlan &plan,
                                         const Meta &meta) {
  unsigned oldest = oldestVersion(meta.versions);
  if (oldest >= plan.versions.size() || (meta.versions & inherited) != 0)
    return out;
  inherited = onlyVersion(oldest);
  return writeSnippet(out, plan.versions[oldest]);
}

TRACEGEN_FOLD char *Writer::writeRecordEnd(char *out, const Meta &meta) {
  if (meta.incomplete)
    out = writeLiteral(out, R"("_incomplete":true,)");
  if (meta.layout)
    out = writeLayout(out, *meta.layout);
  return close(out, '}');
}

char *Writer::writeByPlan(char *out, const void *data) {
  const TypePlan &plan = *current;
  for (size_t index = 0; index < plan.presence.size(); ++index)
    if (uint32_t presence = plan.presence[index];
        presence == alwaysPresent || at<bool>(data, presence))
      out = writeField(out, index, &at<char>(data, plan.fields[index].offset));
  return out;
}

char *Writer::writeValue(char *out, const TypePlan &plan, const void *data,
                         int decimals) {
  switch (plan.info->kind) {
  case ValueKind::Bool:
    return json::flag(out, at<bool>(data));
  case ValueKind::Signed:
    return json::integer(out, at<int64_t>(data));
  case ValueKind::Unsigned:
    return json::integer(out, at<uint64_t>(data));
  case ValueKind::Hex:
    return json::hex(out, at<uint64_t>(data));
  case ValueKind::Float:
    return json::real(out, at<double>(data), decimals);
  case ValueKind::String:
    return string(out, at<std::string_view>(data));
  case ValueKind::Struct:
    out = writeObject(out, plan, data, /*isAlternative=*/false);
    break;
  case ValueKind::OneOf:
    out = writeObject(out, *plan.parts[at<uint64_t>(data)],
                      &at<char>(data, alternativeOffset),
                      /*isAlternative=*/true);
    break;
  case ValueKind::List:
    out = writeList(out, *plan.parts[0], at<AnyList>(data), decimals);
    break;
  case ValueKind::Extras:
    out = writeExtras(out, at<Span<ExtraPair>>(data));
  }
  return reserve(json::comma(out), 0);
}

char *Writer::writeObject(char *out, const TypePlan &plan, const void *data,
                          bool isAlternative) {
  if (!plan.info->record) {
    out =
        isAlternative ? writeSnippet(out, plan.tagged) : writeLiteral(out, "{");
    return close(writeFields(out, plan, data), '}');
  }
  VersionSet outer = inherited;
  out = writeVersion(writeSnippet(out, plan.tagged), plan, at<Meta>(data));
  out = writeRecordEnd(writeFields(out, plan, data), at<Meta>(data));
  inherited = outer;
  return out;
}

char *Writer::writeList(char *out, const TypePlan &element, AnyList list,
                        int decimals) {
  *out++ = '[';
  for (size_t i = 0; i < list.size(); ++i)
    out = writeValue(reserve(out, 0), element,
                     list.data() + i * element.info->size, decimals);
  return close(reserve(out, 0), ']');
}

/// The reader makes pairs only of keys that are ASCII and do not repeat.
char *Writer::writeExtras(char *out, Span<ExtraPair> pairs) {
  *out++ = '{';
  for (const ExtraPair &pair : pairs) {
    out = writeString(out, pair.key);
    *out++ = ':';
    out = pair.number ? json::writeFloat(out, *pair.number, 0)
                      : writeString(out, pair.text);
    *out++ = ',';
  }
  return close(reserve(out, 0), '}');
}

char *Writer::writeRespellings(char *out, Span<Respelling> respellings) {
  for (const Respelling &respelling : respellings) {
    out = json::writeInteger(writeLiteral(out, "\""), respelling.word);
    out = writeString(writeLiteral(out, "\":"), respelling.text);
    *out++ = ',';
  }
  return writeLiteral(close(out, '}'), ",");
}

char *Writer::writeLayout(char *out, const Layout &layout) {
  out = writeLiteral(out, R"("_layout":{)");
  if (!layout.prefix.empty()) {
    out = writeString(writeLiteral(out, R"("prefix":)"), layout.prefix);
    *out++ = ',';
  }
  if (layout.end == "\r\n") {
    out = writeLiteral(out, R"("end":"\r\n",)");
  } else if (layout.end != "\n") {
    out = writeString(writeLiteral(out, R"("end":)"), layout.end);
    *out++ = ',';
  }
  if (!layout.blanks.empty())
    out = writeRespellings(writeLiteral(out, R"("blanks":{)"), layout.blanks);
  if (!layout.spellings.empty())
    out = writeRespellings(writeLiteral(out, R"("spellings":{)"),
                           layout.spellings);
  if (!layout.lookalikes.empty())
    out = writeRespellings(writeLiteral(out, R"("lookalikes":{)"),
                           layout.lookalikes);
  if (!layout.order.empty()) {
    out = writeLiteral(out, R"("order":[)");
    for (std::string_view key : layout.order)
      out = writeLiteral(writeString(out, key), ",");
    out = close(out, ']');
  }
  return close(out, '}');
}

void Writer::write(const Record &record, Buffer &destination) {
  const TypeInfo *type = record.info->type;
  const TypePlan *&plan =
      recentPlans[reinterpret_cast<uintptr_t>(type) / sizeof(TypeInfo) %
                  std::size(recentPlans)];
  if (!plan || plan->info != type)
    plan = &planFor(*type);

  inherited = 0;
  char *out = writeSnippet(begin(destination), plan->topLevel);
  out = writeSnippet(writeVersion(out, *plan, record.meta()), file);
  if (record.line != 0) {
    out = json::writeInteger(writeLiteral(out, R"("_line":)"), record.line);
    *out++ = ',';
  }
  out = writeRecordEnd(writeFields(out, *plan, record.data), record.meta());
  *out++ = '\n';
  destination.commit(out);
}

void Writer::write(Value value, int decimals, Buffer &destination) {
  inherited = 0;
  const TypePlan &plan = planFor(*value.type);
  destination.commit(
      writeValue(begin(destination), plan, value.data, decimals) - 1);
}

JsonWriter::JsonWriter() : impl(std::make_unique<Impl>()) {}
JsonWriter::~JsonWriter() = default;

void JsonWriter::setFile(std::string_view name) { impl->setFile(name); }

void JsonWriter::write(const Record &record, Buffer &out) {
  impl->write(record, out);
}

void JsonWriter::writeValue(Value value, int decimals, Buffer &out) {
  impl->write(value, decimals, out);
}

} // namespace tracegen
