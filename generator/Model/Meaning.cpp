#include "Model/Meaning.h"

#include "Model/Paths.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen::model {
namespace {

bool isQuantity(ValueKind kind) {
  return kind == ValueKind::Signed || kind == ValueKind::Unsigned ||
         kind == ValueKind::Float;
}

bool isDepthOrPath(ValueKind kind) {
  return isQuantity(kind) || kind == ValueKind::String;
}

enum class Dimension { Time, Size };

class MeaningBuilder {
public:
  MeaningBuilder(const Record &record, Type &type, Context &context)
      : record(record), type(type), context(context) {}

  /// Reads `"a.b | {c}::{d}"`.
  NameChoices nameOf(const syntax::Value &value) {
    std::vector<std::string> paths;
    llvm::StringRef text = value.string.text;
    llvm::SmallVector<llvm::StringRef> choices;
    text.split(choices, '|', -1, /*KeepEmpty=*/false);
    for (llvm::StringRef choice : choices) {
      choice = choice.trim();
      auto verify = [&](llvm::StringRef path) {
        llvm::SMLoc loc = value.string.locAt(path.data() - text.data());
        const Type *found = verifyPath(type, path, loc, context);
        if (found && found != scalarType(found->kind))
          context.error(loc, "'{}' has parts; name one of them", path.str());
      };
      if (!choice.contains('{'))
        verify(choice);
      for (llvm::StringRef rest = choice; rest.contains('{');) {
        rest = rest.drop_front(rest.find('{') + 1);
        if (!rest.contains('}'))
          context.error(value.string.locAt(rest.data() - text.data() - 1),
                        "this '{{' is not closed");
        else
          verify(rest.take_front(rest.find('}')));
      }
      paths.push_back(choice.str());
    }
    return keep(paths);
  }

  Span<Measure> measuresOf(const syntax::Value &value, Dimension dimension) {
    std::vector<Measure> measures;
    collect(value, dimension, measures, 0);
    return arena.copy(measures);
  }

  Span<Measure> stretchesOf(const syntax::Value &list) {
    std::vector<Measure> measures;
    for (const syntax::Value &item : list.items)
      if (item.def && item.def->isA("FirstOf"))
        context.error(item.loc, "a stop or a run cannot be a FirstOf");
      else
        collect(item, Dimension::Time, measures, 0);
    return arena.copy(measures);
  }

  Activity activityOf(const syntax::Value &value) {
    const auto *found = llvm::find(activityNames, value.string.text);
    if (found != std::end(activityNames))
      return static_cast<Activity>(found - activityNames);
    context.diagnostics.unknownName(
        value.loc, "activity", value.string.text,
        std::vector<std::string>(activityNames + 1, std::end(activityNames)));
    return Activity::None;
  }

  /// Reads `["tier=3"]`.
  Span<std::string_view> conditionsOf(const syntax::Value &list) {
    for (const syntax::Value &item : list.items) {
      llvm::StringRef text = item.string.text;
      if (text.contains('='))
        verifyPath(type, text.split('=').first, item.string.locAt(0), context);
      else
        context.error(item.loc, "expected a condition, as in \"tier=3\"");
    }
    return textsOf(list);
  }

  std::string_view pathTo(const syntax::Value &value,
                          bool (*accepts)(ValueKind), const char *expected) {
    if (value.string.text.empty())
      return {};
    return arena.copy(verifyKind(value, accepts, expected));
  }

  std::string_view textOf(const syntax::Value &value) {
    return arena.copy(value.string.text);
  }

  Span<std::string_view> textsOf(const syntax::Value &list) {
    return keep(stringsOf(list));
  }

  Share shareOf(const syntax::Def &def) {
    Share share{.running = def["running"].integer != 0,
                .versions = context.versionsOf(def)};
    share.of = column(def["of"].string);
    Field *derived = column(def["column"].string);
    if (!derived)
      return share;
    if (derived->type->kind != ValueKind::Float)
      context.error(def["column"].string.locAt(0),
                    "a share must be a float, and '{}' is not", derived->name);
    else if (derived == share.of)
      context.error(def["of"].string.locAt(0),
                    "a column cannot be a share of itself");
    derived->optional = true;
    share.column = derived;
    return share;
  }

private:
  Span<std::string_view> keep(const std::vector<std::string> &texts) {
    std::vector<std::string_view> views;
    views.reserve(texts.size());
    for (const std::string &text : texts)
      views.push_back(arena.copy(text));
    return arena.copy(views);
  }

  void collect(const syntax::Value &value, Dimension dimension,
               std::vector<Measure> &measures, unsigned depth) {
    using Kind = Measure::Kind;
    if (!value.def)
      return;
    const syntax::Def &def = *value.def;
    if (bool isTime = dimension == Dimension::Time;
        def.isA(isTime ? "OfSize" : "OfTime")) {
      context.error(value.loc, "expected a {}, but this is a {}",
                    isTime ? "time" : "size", isTime ? "size" : "time");
    } else if (def.isA("Sum")) {
      size_t first = measures.size();
      for (const syntax::Value &item : def["measures"].items)
        if (item.def && (item.def->isA("FirstOf") || item.def->isA("Sum")))
          context.error(item.loc, "a Sum cannot hold a FirstOf or another Sum");
        else
          collect(item, dimension, measures, depth);
      for (size_t index = first + 1; index < measures.size(); ++index)
        measures[index].addsToPrevious = true;
    } else if (def.isA("FirstOf")) {
      if (depth > 1)
        return context.error(value.loc, "FirstOf nests too deeply");
      for (const syntax::Value &item : def["measures"].items)
        collect(item, dimension, measures, depth + 1);
    } else if (def.isA("Date")) {
      measures.push_back({Kind::Date, keep({varying(text(def["path"]))})});
    } else if (def.isA("WithUnit")) {
      measures.push_back({Kind::UnitField, keep({varying(quantity(def["path"])),
                                                 varying(text(def["unit"]))})});
    } else if (def["fields"].items.empty() || def["numerator"].integer <= 0 ||
               def["denominator"].integer <= 0) {
      context.error(value.loc, "a measure needs a field and a positive scale");
    } else {
      std::vector<std::string> paths;
      for (const syntax::Value &item : def["fields"].items)
        paths.push_back(varying(quantity(item)));
      measures.push_back({Kind::Scaled, keep(paths),
                          static_cast<double>(def["numerator"].integer) /
                              static_cast<double>(def["denominator"].integer)});
    }
  }

  const std::string &varying(const std::string &path) {
    markVarying(record, type, path);
    return path;
  }

  /// A block has no text of its own, so it is its lines that vary.
  static void markVarying(const Record &owner, const Type &ownerType,
                          llvm::StringRef path) {
    // Every type is the dialect's own, and the model is still being built.
    if (!owner.isBlock())
      return const_cast<Type &>(ownerType).varies.push_back(path.str());
    auto [name, rest] = path.split('.');
    for (const Member &member : owner.members)
      for (const Record *choice : member.choices)
        if (member.field->name == name && typeAt(*choice->type, rest))
          markVarying(*choice, *choice->type, rest);
  }

  const std::string &quantity(const syntax::Value &value) {
    return verifyKind(value, isQuantity, "a decimal number");
  }

  const std::string &text(const syntax::Value &value) {
    return verifyKind(
        value, [](ValueKind kind) { return kind == ValueKind::String; },
        "a string");
  }

  const std::string &verifyKind(const syntax::Value &value,
                                bool (*accepts)(ValueKind),
                                const char *expected) {
    const std::string &path = value.string.text;
    llvm::SMLoc loc = path.empty() ? value.loc : value.string.locAt(0);
    const Type *found = verifyPath(type, path, loc, context);
    if (found && !accepts(found->kind))
      context.error(loc, "field '{}' is not {}", path, expected);
    return path;
  }

  Field *column(const syntax::String &name) {
    for (Field &field : type.fields)
      if (field.name == name.text && isQuantity(field.type->kind))
        return &field;
    if (verifyPath(type, name.text, name.locAt(0), context))
      context.error(name.locAt(0),
                    "a column must be a number of the line itself");
    return nullptr;
  }

  const Record &record;
  Type &type;
  Context &context;
  Arena &arena = context.dialect.arena;
};

} // namespace

void buildMeaning(const syntax::Def &def, const syntax::Value &usualTimestamp,
                  Record &record, Type &type, Context &context) {
  MeaningBuilder builder(record, type, context);
  const syntax::Value &timestamp = def["timestamp"];
  auto time = [&](const syntax::Value &value) {
    return builder.measuresOf(value, Dimension::Time);
  };
  auto size = [&](const syntax::Value &value) {
    return builder.measuresOf(value, Dimension::Size);
  };
  Meaning &meaning = record.meaning = {
      .subject = builder.nameOf(def["subject"]),
      .reason = builder.nameOf(def["reason"]),
      .timestamp = time(timestamp.isSet() ? timestamp : usualTimestamp),
      .duration = time(def["duration"]),
      .sizeBefore = size(def["sizeBefore"]),
      .sizeAfter = size(def["sizeAfter"]),
      .capacity = size(def["capacity"]),
      .activity = builder.activityOf(def["activity"]),
      .stopsProgram = def["stopsProgram"].integer != 0,
      .stopsAndRuns = builder.stretchesOf(def["stopsAndRuns"]),
      .plainIf = builder.conditionsOf(def["plainIf"]),
      .stampedAfter = time(def["stampedAfter"]),
      .startsAfter = time(def["startsAfter"]),
      .clockOf = builder.nameOf(def["clockOf"]),
      .startsRun = def["startsRun"].integer != 0,
      .repeatsEarlier = builder.textsOf(def["repeatsEarlier"]),
      .endedBy = builder.textsOf(def["endedBy"]),
      .addsTo = builder.textsOf(def["addsTo"]),
      .joinBy = builder.nameOf(def["joinBy"]),
      .outlineOf = builder.textOf(def["outlineOf"]),
      .pieceOf = builder.textOf(def["pieceOf"]),
      .opensWith = builder.textsOf(def["opensWith"]),
      .neverOpensWith = builder.textsOf(def["neverOpensWith"]),
      .closesWith = builder.textsOf(def["closesWith"]),
      .nestsIn = builder.textsOf(def["nestsIn"]),
      .threadOf = builder.nameOf(def["threadOf"]),
      .startOrder =
          builder.pathTo(def["startOrder"], isQuantity, "a decimal number"),
      .nestsBy =
          builder.pathTo(def["nestsBy"], isDepthOrPath, "a depth or a path"),
      .mayOverlap = def["mayOverlap"].integer != 0};
  bool stops = meaning.stopsProgram || !meaning.stopsAndRuns.empty();
  if (meaning.activity == Activity::None && stops && !meaning.sizeAfter.empty())
    meaning.activity = Activity::Collection;
  for (const syntax::Value &item : def["shares"].items)
    if (item.def)
      record.shares.push_back(builder.shareOf(*item.def));
}

} // namespace tracegen::model
