#include "Json/JsonDecoder.h"

#include <charconv>
#include <functional>
#include <unordered_set>
#include <utility>

namespace tracegen::json {

template <typename Range, typename GetName>
static std::vector<std::string> namesOf(const Range &items, GetName getName) {
  std::vector<std::string> names;
  for (const auto &item : items)
    names.emplace_back(std::invoke(getName, item));
  return names;
}

static std::string quote(std::string_view name) {
  return std::string("'").append(name).append("'");
}

static std::string givenTwice(std::string_view key) {
  return quote(key) + " is given twice";
}

static std::string_view nameOf(const TypeInfo *type) {
  return type->record ? type->record->name : type->name;
}

static std::string_view tagOf(const TypeInfo &type) {
  return type.record ? "_record" : "_kind";
}

//===----------------------------------------------------------------------===//
// Plans
//===----------------------------------------------------------------------===//

Decoder::Decoder(std::vector<const DialectInfo *> dialects)
    : dialects(std::move(dialects)) {}

Decoder::Plan &Decoder::planFor(const TypeInfo &type) {
  auto [entry, isNew] = plans.try_emplace(&type);
  Plan &plan = entry->second;
  if (!isNew)
    return plan;
  plan.info = &type;
  for (const TypeInfo *alternative : type.alternatives)
    plan.parts.push_back(&planFor(*alternative));
  if (type.element)
    plan.parts.push_back(&planFor(*type.element));
  if (type.kind == ValueKind::Struct)
    planKeys(plan);
  return plan;
}

void Decoder::planKeys(Plan &plan) {
  for (const FieldInfo &field : plan.info->fields) {
    ValueKind kind = field.type->kind;
    bool required = !field.optional && kind != ValueKind::Bool &&
                    kind != ValueKind::List && kind != ValueKind::Extras;
    plan.keys.push_back(
        {field.name, Role::Field, required, &field, &planFor(*field.type)});
    plan.requiredKeys += required;
  }
  plan.keys.push_back({tagOf(*plan.info), Role::TypeName});
  if (plan.info->record)
    plan.keys.insert(plan.keys.end(), {{"_dialect", Role::Ignored},
                                       {"_file", Role::Ignored},
                                       {"_line", Role::Line},
                                       {"_version", Role::Version},
                                       {"_incomplete", Role::Incomplete},
                                       {"_layout", Role::Layout}});
  for (Key &key : plan.keys) {
    key.quoted.resize(stringRoom(key.name));
    char *end = writeString(key.quoted.data(), key.name);
    key.quoted.resize(static_cast<size_t>(end - key.quoted.data()));
    key.quoted += ':';
    key.successor = &key == &plan.keys.back() ? &key : &key + 1;
    plan.keysByName[key.name] = &key;
  }
  plan.firstKey = plan.keys.data();
  plan.opening.append("{\"").append(tagOf(*plan.info)).append("\":\"");
  plan.opening.append(nameOf(plan.info)).append("\",\"");
}

//===----------------------------------------------------------------------===//
// Which record a line holds
//===----------------------------------------------------------------------===//

/// Sets `value` to the position of a member's value, or to null if the object
/// at `p` has no such member. Returns false after an error.
bool Decoder::findMember(const char *p, std::string_view key,
                         const char *&value) {
  value = nullptr;
  const char *end = scanner.readObject(
      p, [&](const char *at, std::string_view name, const char *) {
        if (name == key)
          value = at;
        return value ? nullptr : scanner.skipValue(at);
      });
  return end || value;
}

static std::vector<std::string>
recordNames(Span<const DialectInfo *> dialects) {
  std::vector<std::string> names = {std::string(Text::_info().name)};
  for (const DialectInfo *dialect : dialects)
    for (const RecordInfo &record : dialect->records)
      names.emplace_back(record.name);
  return names;
}

const RecordInfo *Decoder::findRecord(const char *dialectAt,
                                      const char *recordAt) {
  std::string_view dialectName, name;
  if ((dialectAt && !scanner.readString(dialectAt, dialectName)) ||
      !scanner.readString(recordAt, name))
    return nullptr;
  if (name == Text::_info().name)
    return &Text::_info();

  Span<const DialectInfo *> searched = dialects;
  if (dialectAt) {
    auto dialect = std::ranges::find(dialects, dialectName, &DialectInfo::name);
    if (dialect == dialects.end()) {
      scanner.unknown(dialectAt, "dialect", dialectName,
                      namesOf(dialects, &DialectInfo::name));
      return nullptr;
    }
    searched = {&*dialect, 1};
  }

  const RecordInfo *found = nullptr;
  for (const DialectInfo *dialect : searched) {
    const RecordInfo *record =
        std::ranges::find(dialect->records, name, &RecordInfo::name);
    if (record == dialect->records.end())
      continue;
    if (found) {
      scanner.fail(recordAt, "both " + quote(found->dialect->name) + " and " +
                                 quote(dialect->name) + " have " + quote(name) +
                                 ": add '_dialect'");
      return nullptr;
    }
    found = record;
  }
  if (!found)
    scanner.unknown(recordAt, "record", name, recordNames(searched));
  return found;
}

/// How JsonWriter starts a record, up to the comma after its name.
static std::string openingOf(const RecordInfo &info) {
  std::string text = "{";
  if (info.dialect)
    text.append(R"("_dialect":")").append(info.dialect->name).append("\",");
  return text.append(R"("_record":")").append(info.name).append("\"");
}

/// If the record's names are the object's first members, may move `p` past
/// them.
Decoder::Plan *Decoder::identifyRecord(const char *&p) {
  const char *limit = scanner.lineEnd();
  const char *comma = findByte(p, limit, ',');
  if (comma != limit && Scanner::startsWith(p, R"({"_dialect":)"))
    comma = findByte(comma + 1, limit, ',');
  if (auto known = plansByOpening.find({p, comma});
      known != plansByOpening.end() && comma != limit) {
    p = comma;
    return known->second;
  }

  const char *dialectAt = nullptr;
  const char *recordAt = nullptr;
  if (!findMember(p, "_record", recordAt) ||
      !findMember(p, "_dialect", dialectAt))
    return nullptr;
  if (!recordAt) {
    scanner.fail(p, "missing '_record'");
    return nullptr;
  }
  const RecordInfo *info = findRecord(dialectAt, recordAt);
  if (!info)
    return nullptr;
  Plan &plan = planFor(*info->type);
  if (std::string_view opening(p, comma);
      comma != limit && opening == openingOf(*info))
    plansByOpening[openings.copy(opening)] = &plan;
  return &plan;
}

const char *Decoder::readTopLevel(const char *start, Record &record) {
  if (*start != '{')
    return scanner.expected(start, "a record, as a JSON object");
  const char *p = start;
  Plan *plan = identifyRecord(p);
  if (!plan)
    return nullptr;
  void *data = arena.allocateZeroed(plan->info->size);
  logLine = 0;
  p = readMembers(p, start, *plan, data);
  record = {plan->info->record, data, logLine};
  return p;
}

bool Decoder::decode(std::string_view line, Record &record) {
  arena.reset();
  scanner.start(line);
  const char *p = readTopLevel(Scanner::skipBlanks(line.data()), record);
  if (p && (p = Scanner::skipBlanks(p)) != scanner.lineEnd())
    p = scanner.expected(p, "the end of the line after the record");
  return p != nullptr;
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

TRACEGEN_FOLD const char *Decoder::readValue(const char *p, Plan &plan,
                                             void *data) {
  switch (plan.info->kind) {
  case ValueKind::Bool:
    return scanner.readBool(p, at<bool>(data));
  case ValueKind::Signed:
    return scanner.readInteger(p, at<int64_t>(data));
  case ValueKind::Unsigned:
    return scanner.readInteger(p, at<uint64_t>(data));
  case ValueKind::Hex:
    return scanner.readHex(p, at<uint64_t>(data));
  case ValueKind::Float:
    return scanner.readFloat(p, at<double>(data));
  case ValueKind::String:
    return scanner.readString(p, at<std::string_view>(data));
  case ValueKind::Struct:
    return readStruct(p, plan, data);
  case ValueKind::OneOf:
    return readOneOf(p, plan, data);
  case ValueKind::List:
    return readList(p, plan, at<AnyList>(data));
  case ValueKind::Extras:
    return readExtras(p, at<Span<ExtraPair>>(data));
  }
  return nullptr;
}

const char *Decoder::readStruct(const char *p, Plan &plan, void *data) {
  return *p == '{' ? readMembers(p, p, plan, data)
                   : scanner.expected(p, "an object");
}

/// Reads a key that was not the one predicted. Leaves `key` null for an unknown
/// one whose value is null, as a database adds to a row.
const char *Decoder::lookUpKey(const char *start, Plan &plan, Key *previous,
                               Key *&key) {
  // It is likely to be one of the next fields.
  constexpr ptrdiff_t mostSkipped = 12;
  key = previous && previous->field ? previous + 1 : plan.keys.data();
  for (Key *last = key + std::min(mostSkipped, &plan.keys.back() - key);
       key != last; ++key)
    if (key->quoted[1] == start[1] &&
        hasPrefix(start, scanner.lineEnd(), key->quoted))
      return Scanner::skipBlanks(start + key->quoted.size());

  std::string_view name;
  const char *p = scanner.readKey(start, name);
  if (!p)
    return nullptr;
  auto found = plan.keysByName.find(name);
  key = found == plan.keysByName.end() ? nullptr : found->second;
  if (key || Scanner::startsWith(p, Scanner::null))
    return p;
  scanner.unknown(start, "field", name, namesOf(plan.keys, &Key::name));
  return nullptr;
}

/// `p` is at the object's `start`, or at the comma after its type's name.
const char *Decoder::readMembers(const char *p, const char *start, Plan &plan,
                                 void *data) {
  uint64_t object = ++plan.objectsRead;
  if (Key *typeName = &plan.keys[plan.info->fields.size()]; p != start) {
    typeName->seenIn = object;
    if (Scanner::startsWith(start, R"({"_dialect")"))
      typeName[1].seenIn = object;
  }
  size_t missing = plan.requiredKeys;
  Key *previous = nullptr;
  auto readMember = [&](const char *keyStart) -> const char * {
    Key *&predicted = previous ? previous->successor : plan.firstKey;
    Key *key = predicted;
    const char *value = nullptr;
    if (hasPrefix(keyStart, scanner.lineEnd(), key->quoted))
      value = Scanner::skipBlanks(keyStart + key->quoted.size());
    else if (!(value = lookUpKey(keyStart, plan, previous, key)))
      return nullptr;
    if (key)
      previous = predicted = key;
    if (!key || Scanner::startsWith(value, Scanner::null))
      return value + Scanner::null.size();
    if (TRACEGEN_UNLIKELY(std::exchange(key->seenIn, object) == object))
      return scanner.fail(keyStart, givenTwice(key->name));

    const char *end = nullptr;
    if (const FieldInfo *field = key->field) {
      missing -= key->required;
      if (field->optional)
        at<bool>(data, field->offset + field->type->size) = true;
      end = readValue(value, *key->type, &at<char>(data, field->offset));
    } else {
      end = readSpecial(value, key->role, *plan.info, data);
    }
    return end ? end : scanner.failedIn(key->name);
  };
  p = scanner.readItems<'}'>(p, readMember);
  return p && missing != 0 ? reportMissing(start, plan) : p;
}

const char *Decoder::reportMissing(const char *start, const Plan &plan) {
  auto key = std::ranges::find_if(plan.keys, [&](const Key &candidate) {
    return candidate.required && candidate.seenIn != plan.objectsRead;
  });
  return scanner.fail(start, "missing field " + quote(key->name) + " of " +
                                 quote(nameOf(plan.info)));
}

const char *Decoder::readSpecial(const char *p, Role role, const TypeInfo &type,
                                 void *data) {
  std::string_view text;
  switch (role) {
  case Role::TypeName: {
    const char *end = scanner.readString(p, text);
    if (end && text != nameOf(&type))
      return scanner.expected(p, quote(nameOf(&type)));
    return end;
  }
  case Role::Field:
  case Role::Ignored:
    return scanner.readString(p, text);
  case Role::Line:
    return scanner.readInteger(p, logLine);
  case Role::Version:
    return readVersion(p, *type.record, at<Meta>(data));
  case Role::Incomplete:
    return scanner.readBool(p, at<Meta>(data).incomplete);
  case Role::Layout: {
    Layout *layout = arena.make(Layout());
    at<Meta>(data).layout = layout;
    return readLayout(p, *layout);
  }
  }
  return nullptr;
}

const char *Decoder::readVersion(const char *p, const RecordInfo &info,
                                 Meta &meta) {
  std::string_view name;
  const char *end = scanner.readString(p, name);
  if (!end)
    return nullptr;
  Span<std::string_view> versions;
  if (info.dialect)
    versions = info.dialect->versions;
  meta.versions = versionNamed(versions, name);
  if (meta.versions != 0)
    return end;
  return scanner.unknown(p, "version", name,
                         {versions.begin(), versions.end()});
}

const char *Decoder::readOneOf(const char *p, Plan &plan, void *data) {
  auto readAlternative = [&](size_t index, const char *from) {
    at<uint64_t>(data) = index;
    return readMembers(from, p, *plan.parts[index],
                       &at<char>(data, alternativeOffset));
  };
  for (size_t i = 0; i < plan.parts.size(); ++i)
    if (std::string_view opening = plan.parts[i]->opening;
        hasPrefix(p, scanner.lineEnd(), opening))
      return readAlternative(i, p + opening.rfind(','));

  Span<const TypeInfo *> alternatives = plan.info->alternatives;
  std::string_view tag = tagOf(*alternatives[0]);
  const char *nameAt = nullptr;
  if (!findMember(p, tag, nameAt))
    return nullptr;
  if (!nameAt)
    return scanner.fail(p, "missing " + quote(tag) + ", such as " +
                               quote(nameOf(alternatives[0])));
  std::string_view name;
  if (!scanner.readString(nameAt, name))
    return scanner.failedIn(tag);
  for (size_t i = 0; i < alternatives.size(); ++i)
    if (nameOf(alternatives[i]) == name)
      return readAlternative(i, p);
  return scanner.unknown(nameAt, tag.substr(1), name,
                         namesOf(alternatives, nameOf));
}

const char *Decoder::readList(const char *p, Plan &plan, AnyList &list) {
  Buffer &elements = plan.elements;
  size_t size = plan.info->element->size;
  size_t count = 0;
  elements.clear();
  p = scanner.readArray(p, [&](const char *start) {
    if (arena.size() + elements.size() > maxJsonBytes)
      return scanner.fail(start, "the record takes more than " +
                                     std::to_string(maxJsonBytes >> 20) +
                                     " MiB");
    elements.append('\0', size);
    const char *end =
        readValue(start, *plan.parts[0], elements.data() + count * size);
    ++count;
    return end ? end : scanner.failedInElement(count - 1);
  });
  list = {arena.copy(elements.view()).data(), count};
  return p;
}

const char *Decoder::readExtras(const char *p, Span<ExtraPair> &pairs) {
  std::vector<ExtraPair> found;
  std::unordered_set<std::string_view> keys;
  auto readPairValue = [&](const char *value, std::string_view key,
                           const char *keyStart) {
    if (!keys.insert(key).second)
      return scanner.fail(keyStart, givenTwice(key));
    ExtraPair &pair = found.emplace_back(ExtraPair{key});
    pair.number.present = *value != '"' && *value != '{';
    const char *end = pair.number ? scanner.readFloat(value, *pair.number)
                                  : scanner.readString(value, pair.text);
    return end ? end : scanner.failedIn(key);
  };
  p = scanner.readObject(p, readPairValue);
  pairs = arena.copy(found);
  return p;
}

const char *Decoder::readRespellings(const char *p, Span<Respelling> &words) {
  respellings.clear();
  const char *end = scanner.readObject(
      p, [&](const char *value, std::string_view key, const char *keyStart) {
        Respelling &word = respellings.emplace_back();
        const char *keyEnd = key.data() + key.size();
        auto [stop, error] = std::from_chars(key.data(), keyEnd, word.word);
        if (error != std::errc() || stop != keyEnd)
          return scanner.expected(keyStart, "a word's number");
        return scanner.readString(value, word.text);
      });
  std::ranges::sort(respellings, {}, &Respelling::word);
  if (auto twice =
          std::ranges::adjacent_find(respellings, {}, &Respelling::word);
      end && twice != respellings.end())
    return scanner.fail(p, givenTwice(std::to_string(twice->word)));
  words = arena.copy(respellings);
  return end;
}

const char *Decoder::readLayout(const char *p, Layout &layout) {
  auto readOrder = [&](const char *start) {
    std::vector<std::string_view> keys;
    const char *end = scanner.readArray(start, [&](const char *key) {
      return scanner.readString(key, keys.emplace_back());
    });
    layout.order = arena.copy(keys);
    return end;
  };
  static constexpr std::string_view names[] = {
      "prefix", "end", "blanks", "spellings", "lookalikes", "order"};
  bool seen[std::size(names)] = {};
  return scanner.readObject(p, [&](const char *value, std::string_view key,
                                   const char *keyStart) {
    const std::string_view *name = std::ranges::find(names, key);
    if (name == std::end(names))
      return scanner.unknown(keyStart, "field", key, {names, std::end(names)});
    if (std::exchange(seen[name - names], true))
      return scanner.fail(keyStart, givenTwice(key));
    const char *end = nullptr;
    if (key == "prefix")
      end = scanner.readString(value, layout.prefix);
    else if (key == "end")
      end = scanner.readString(value, layout.end);
    else if (key == "blanks")
      end = readRespellings(value, layout.blanks);
    else if (key == "spellings")
      end = readRespellings(value, layout.spellings);
    else if (key == "lookalikes")
      end = readRespellings(value, layout.lookalikes);
    else
      end = readOrder(value);
    return end ? end : scanner.failedIn(key);
  });
}

} // namespace tracegen::json
