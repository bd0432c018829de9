// Note [Trailing commas]
// Every member and element is written with a comma after it, and the closing
// bracket overwrites the last one. So no loop has to know whether it has
// written anything yet.

#include "tracegen/Json.h"

#include "Support/Snippet.h"
#include "Json/JsonScalars.h"

#include <unordered_map>

namespace tracegen {
namespace {

struct TypePlan;

/// How a field is written. The usual numbers of decimals have their own code.
enum class Form : uint8_t {
  Signed,
  Unsigned,
  Hex,
  Tenths,
  Hundredths,
  Thousandths,
  String,
  Flag,
  Other
};

struct FieldPlan {
  /// `"name":`
  Snippet key;
  Form form = Form::Other;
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
  /// Enough for all the keys, and all the values that are numbers.
  size_t room = 0;
  /// A OneOf's alternatives, or a list's element.
  std::vector<const TypePlan *> parts;
  /// How the object opens where its type has to be named: `{"_kind":"A",`
  Snippet tagged;
  Snippet topLevel;
  /// `"_version":"1",` for each version, if the record writes one.
  std::vector<Snippet> versions;
};

constexpr uint32_t alwaysPresent = ~uint32_t(0);

} // namespace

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

static Form formOf(const FieldInfo &field) {
  switch (field.type->kind) {
  case ValueKind::Signed:
    return Form::Signed;
  case ValueKind::Unsigned:
    return Form::Unsigned;
  case ValueKind::Hex:
    return Form::Hex;
  case ValueKind::Float:
    return field.decimals == 1   ? Form::Tenths
           : field.decimals == 2 ? Form::Hundredths
           : field.decimals == 3 ? Form::Thousandths
                                 : Form::Other;
  case ValueKind::String:
    return Form::String;
  case ValueKind::Bool:
    return Form::Flag;
  case ValueKind::Struct:
  case ValueKind::OneOf:
  case ValueKind::List:
  case ValueKind::Extras:
    break;
  }
  return Form::Other;
}

static char *writeBool(char *out, bool value) {
  std::memcpy(out, &"false\0\0\0true\0\0\0"[8 * value], 8);
  return out + 5 - value;
}

/// See Note [Trailing commas].
static char *close(char *out, char bracket) {
  out -= out[-1] == ',';
  *out++ = bracket;
  return out;
}

class JsonWriter::Impl {
public:
  void setFile(std::string_view name) {
    file = Snippet(stringMember("_file", name));
  }
  void write(const Record &record, Buffer &out);
  void write(Value value, int decimals, Buffer &out);

private:
  const TypePlan &planFor(const TypeInfo &type);
  void planStruct(TypePlan &plan);

  /// The `write` functions below expect this much room, and leave it.
  static constexpr size_t usualRoom = 2 * json::numberRoom;

  char *begin(Buffer &out) {
    buffer = &out;
    return grow(out.data() + out.size(), 0);
  }
  /// Makes room for `size` bytes at `out`, besides the usual room.
  char *reserve(char *out, size_t size) {
    return TRACEGEN_UNLIKELY(limit - out < static_cast<ptrdiff_t>(size))
               ? grow(out, size)
               : out;
  }
  char *grow(char *out, size_t size);
  char *writeSnippet(char *out, const Snippet &snippet) {
    return snippet.write(reserve(out, snippet.room()));
  }
  char *writeString(char *out, std::string_view text) {
    return json::writeString(reserve(out, json::stringRoom(text)), text);
  }

  char *writeValue(char *out, const TypePlan &plan, const void *data,
                   int decimals);
  char *writeFields(char *out, const TypePlan &plan, const void *data);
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

  Buffer *buffer = nullptr;
  /// The usual room lies beyond it.
  const char *limit = nullptr;
  /// The version that the record being written has from its block, if any.
  VersionSet inherited = 0;
};

const TypePlan &JsonWriter::Impl::planFor(const TypeInfo &type) {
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

void JsonWriter::Impl::planStruct(TypePlan &plan) {
  const RecordInfo *record = plan.info->record;
  for (const FieldInfo &field : plan.info->fields) {
    ValueKind kind = field.type->kind;
    plan.fields.push_back({quoteKey(field.name), formOf(field),
                           &planFor(*field.type), field.offset, kind,
                           field.decimals,
                           field.optional ? everyVersion : field.versions});
    plan.room += plan.fields.back().key.room() + json::numberRoom;
    bool isPartialFlag = record == &Text::_info() && kind == ValueKind::Bool;
    plan.presence.push_back(field.optional  ? field.offset + field.type->size
                            : isPartialFlag ? field.offset
                                            : alwaysPresent);
  }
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

char *JsonWriter::Impl::grow(char *out, size_t size) {
  constexpr size_t spare = 1024;
  buffer->commit(out);
  out = buffer->reserve(size + spare + usualRoom);
  limit = out + size + spare;
  return out;
}

char *JsonWriter::Impl::writeFields(char *out, const TypePlan &plan,
                                    const void *data) {
  out = reserve(out, plan.room);
  const FieldPlan *field = plan.fields.data();
  for (uint32_t presence : plan.presence) {
    const FieldPlan &next = *field++;
    if (presence != alwaysPresent && !at<bool>(data, presence))
      continue;
    const void *value = &at<char>(data, next.offset);
    char *start = out;
    out = next.key.write(out);
    bool isOfOtherVersion = (inherited & ~next.versions) != 0;
    switch (next.form) {
    case Form::Signed:
      out = json::writeSigned(out, at<int64_t>(value));
      break;
    case Form::Unsigned:
      out = json::writeInteger(out, at<uint64_t>(value));
      break;
    case Form::Hex:
      out = json::writeHex(out, at<uint64_t>(value));
      break;
    case Form::Tenths:
      out = json::writeFloat(out, at<double>(value), 1);
      break;
    case Form::Hundredths:
      out = json::writeFloat(out, at<double>(value), 2);
      break;
    case Form::Thousandths:
      out = json::writeFloat(out, at<double>(value), 3);
      break;
    case Form::String: {
      auto text = at<std::string_view>(value);
      out = json::writeString(reserve(out, json::stringRoom(text) + plan.room),
                              text);
      break;
    }
    case Form::Flag:
      if (isOfOtherVersion && !at<bool>(value)) {
        out = start;
        continue;
      }
      out = writeBool(out, at<bool>(value));
      break;
    case Form::Other:
      if ((next.kind == ValueKind::Extras ||
           (next.kind == ValueKind::List && isOfOtherVersion)) &&
          at<AnyList>(value).empty()) {
        out = start;
        continue;
      }
      out =
          reserve(writeValue(out, *next.type, value, next.decimals), plan.room);
    }
    *out++ = ',';
  }
  return out;
}

char *JsonWriter::Impl::writeValue(char *out, const TypePlan &plan,
                                   const void *data, int decimals) {
  switch (plan.info->kind) {
  case ValueKind::Bool:
    return writeBool(out, at<bool>(data));
  case ValueKind::Signed:
    return json::writeSigned(out, at<int64_t>(data));
  case ValueKind::Unsigned:
    return json::writeInteger(out, at<uint64_t>(data));
  case ValueKind::Hex:
    return json::writeHex(out, at<uint64_t>(data));
  case ValueKind::Float:
    return json::writeFloat(out, at<double>(data), decimals);
  case ValueKind::String:
    return writeString(out, at<std::string_view>(data));
  case ValueKind::Struct:
    return writeObject(out, plan, data, /*isAlternative=*/false);
  case ValueKind::OneOf:
    return writeObject(out, *plan.parts[at<uint64_t>(data)],
                       &at<char>(data, alternativeOffset),
                       /*isAlternative=*/true);
  case ValueKind::List:
    return writeList(out, *plan.parts[0], at<AnyList>(data), decimals);
  case ValueKind::Extras:
    return writeExtras(out, at<Span<ExtraPair>>(data));
  }
  return out;
}

char *JsonWriter::Impl::writeObject(char *out, const TypePlan &plan,
                                    const void *data, bool isAlternative) {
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

char *JsonWriter::Impl::writeList(char *out, const TypePlan &element,
                                  AnyList list, int decimals) {
  *out++ = '[';
  for (size_t i = 0; i < list.size(); ++i) {
    out = writeValue(reserve(out, 0), element,
                     list.data() + i * element.info->size, decimals);
    *out++ = ',';
  }
  return close(reserve(out, 0), ']');
}

/// The reader makes pairs only of keys that are ASCII and do not repeat.
char *JsonWriter::Impl::writeExtras(char *out, Span<ExtraPair> pairs) {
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

char *JsonWriter::Impl::writeVersion(char *out, const TypePlan &plan,
                                     const Meta &meta) {
  unsigned oldest = oldestVersion(meta.versions);
  if (oldest >= plan.versions.size() || (meta.versions & inherited) != 0)
    return out;
  inherited = onlyVersion(oldest);
  return writeSnippet(out, plan.versions[oldest]);
}

char *JsonWriter::Impl::writeRecordEnd(char *out, const Meta &meta) {
  if (meta.incomplete)
    out = writeLiteral(out, R"("_incomplete":true,)");
  if (meta.layout)
    out = writeLayout(out, *meta.layout);
  return close(out, '}');
}

char *JsonWriter::Impl::writeRespellings(char *out,
                                         Span<Respelling> respellings) {
  for (const Respelling &respelling : respellings) {
    out = json::writeInteger(writeLiteral(out, "\""), respelling.word);
    out = writeString(writeLiteral(out, "\":"), respelling.text);
    *out++ = ',';
  }
  return writeLiteral(close(out, '}'), ",");
}

char *JsonWriter::Impl::writeLayout(char *out, const Layout &layout) {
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

void JsonWriter::Impl::write(const Record &record, Buffer &destination) {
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

void JsonWriter::Impl::write(Value value, int decimals, Buffer &destination) {
  inherited = 0;
  destination.commit(writeValue(begin(destination), planFor(*value.type),
                                value.data, decimals));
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
