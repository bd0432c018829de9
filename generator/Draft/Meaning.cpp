#include "Draft/Meaning.h"

#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen::draft {
namespace {

using Fields = std::vector<Field>;

bool mentions(const Field &field, std::string_view words) {
  llvm::SmallVector<llvm::StringRef> parts;
  llvm::SplitString(field.name, parts, "_");
  return std::ranges::any_of(
      parts, [&](llvm::StringRef part) { return isAmong(part, words); });
}

/// A unit may also end a label: `pause_ms=3`, or a column `Time (sec)`.
std::string_view unitOf(const Field &field) {
  size_t last = field.name.rfind('_');
  if (field.kind != Field::Kind::Number)
    return "";
  if (!field.unit.empty() || last == std::string::npos)
    return field.unit;
  return std::string_view(field.name).substr(last + 1);
}

bool isTime(const Field &field) {
  return !timeMeasureOf(unitOf(field)).empty();
}
bool isSize(const Field &field) {
  return !sizeMeasureOf(unitOf(field)).empty();
}

std::string measureOf(const Field &field) {
  if (!field.unitField.empty())
    return fmt::format(R"(WithUnit<"{}", "{}">)", field.name, field.unitField);
  std::string_view measure = isTime(field) ? timeMeasureOf(unitOf(field))
                                           : sizeMeasureOf(unitOf(field));
  if (measure == "Gigabytes")
    return fmt::format(R"(Scaled<["{}"], {}>)", field.name, 1 << 30);
  return fmt::format(R"({}<["{}"]>)", measure, field.name);
}

template <typename Test>
const Field *find(const Fields &fields, Test test) {
  auto found = std::ranges::find_if(fields, test);
  return found == fields.end() ? nullptr : &*found;
}

bool isTimestamp(const Field &field) {
  return isTime(field) &&
         (field.isStamp || mentions(field, "timestamp uptime"));
}

const Field *findDuration(const Fields &fields) {
  auto isSpan = [](const Field &field) {
    return isTime(field) && !isTimestamp(field) &&
           !mentions(field, "since max limit budget target timeout");
  };
  for (std::string_view words : {"total duration elapsed took", "pause real"})
    if (const Field *named = find(fields, [&](const Field &field) {
          return isSpan(field) && mentions(field, words);
        }))
      return named;
  return find(fields, isSpan);
}

void addSizes(Fields fields, Definition &record) {
  // In `15->8 MB`, both have the unit.
  for (size_t index = fields.size(); index-- > 1;)
    if (fields[index - 1].precedesArrow && fields[index - 1].unit.empty())
      fields[index - 1].unit = fields[index].unit;

  auto add = [&](const char *let, const Field *field) {
    if (field)
      record.lets.emplace_back(let, measureOf(*field));
  };
  auto named = [&](std::string_view words) {
    return find(fields, [&](const Field &field) {
      return isSize(field) && mentions(field, words);
    });
  };
  const Field *before = find(fields, [](const Field &field) {
    return isSize(field) && field.precedesArrow;
  });
  const Field *after = nullptr;
  if (before) {
    after = find(fields, [&](const Field &field) {
      return &field > before && isSize(field) && !field.precedesArrow;
    });
  } else {
    before = named("before");
    after = named("after used use live");
  }
  const Field *capacity = named("capacity committed");
  if (!after && !before)
    after = find(fields, [&](const Field &field) {
      return isSize(field) && &field != capacity &&
             !mentions(
                 field,
                 "collected freed goal limit lost max min rate threshold");
    });
  add("sizeBefore", before);
  add("sizeAfter", after);
  add("capacity", capacity);
}

} // namespace

std::string timestampOf(const Fields &fields) {
  if (const Field *stamp = find(fields, isTimestamp))
    return measureOf(*stamp);
  if (const Field *date = find(fields, [](const Field &field) {
        return field.kind == Field::Kind::Date;
      }))
    return fmt::format(R"(Date<"{}">)", date->name);
  auto has = [&](std::string_view name) {
    return find(fields, [&](const Field &field) {
      return field.name == name && field.kind == Field::Kind::Number;
    });
  };
  if (has("hour") && has("minute") && has("second"))
    return R"(Sum<[Scaled<["hour"], 3600>, Scaled<["minute"], 60>, )"
           R"(Seconds<["second"]>]>)";
  return "";
}

void addMeaning(const Fields &fields, Definition &record) {
  auto isString = [](const Field &field) {
    return field.kind == Field::Kind::String && !mentions(field, "level tags");
  };
  const Field *reason = find(fields, [&](const Field &field) {
    return isString(field) && mentions(field, "reason cause");
  });
  auto isNote = [](const Field &field) {
    return field.name.starts_with("note");
  };
  if (auto last = std::find_if(fields.rbegin(), fields.rend(), isNote);
      !reason && last != fields.rend())
    reason = &*last;
  const Field *subject = find(fields, [&](const Field &field) {
    return isString(field) && &field != reason && field.differs &&
           !mentions(field, "mode");
  });
  if (subject)
    record.lets.emplace_back("subject", quoted(subject->name));
  if (reason)
    record.lets.emplace_back("reason", quoted(reason->name));
  if (std::string timestamp = timestampOf(fields); !timestamp.empty())
    record.lets.emplace_back("timestamp", timestamp);
  if (const Field *duration = findDuration(fields))
    record.lets.emplace_back("duration", measureOf(*duration));
  addSizes(fields, record);
}

} // namespace tracegen::draft
