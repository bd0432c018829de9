#include "Analysis/Reading.h"

#include "Synth/Scalars.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen {

std::string quoteText(std::string_view text) {
  std::string quoted = "\"";
  for (char byte : text) {
    if (byte == '"' || byte == '\\' || byte == '\n' || byte == '\t')
      quoted += '\\';
    quoted += byte == '\n' ? 'n' : byte == '\t' ? 't' : byte;
  }
  return quoted + '"';
}

std::string describe(const Route &route) {
  std::string text(route.front().block->name);
  for (const Seat &seat : route)
    text.append(".").append(seat.block->members[seat.member].field->name);
  return text;
}

static std::string describeField(std::string_view path, Conversion conversion,
                                 const void *base, uint32_t offset) {
  const void *value = &at<char>(base, offset);
  ValueKind kind = conversion.kind();
  if (kind == ValueKind::String)
    return fmt::format("{}={}", path, quoteText(at<std::string_view>(value)));
  if (kind == ValueKind::Bool)
    return fmt::format("{}={}", path, at<bool>(value));
  conversion.width = 0;
  return fmt::format("{}={}", path, spellNumber(conversion, value));
}

Reading::Reading(const PlacedLine &line, unsigned version, FlagSet flags)
    : line(line), visits(trace(*line.info, line.data, version, flags)) {}

std::vector<std::string> Reading::fieldsAt(const Visit &visit) const {
  const Step &step = stepOf(visit);
  // The step after it holds a new word.
  if (step.op == Op::Spellings && visit.way == step.rule->spellings.size())
    return {};
  if (step.op == Op::Indent ||
      (step.op == Op::PadEnd && step.pad.widthIsField()))
    return {describeField(step.text, {}, visit.base, step.offset)};
  if (step.op == Op::Spellings || step.op == Op::Text)
    return {describeField(step.text, {.letter = 's'}, visit.base, step.offset)};
  if (isScalar(step))
    return {describeField(step.text, step.conversion, visit.base, step.offset)};
  if (step.op == Op::Flag)
    return {fmt::format("{}=true", step.text)};
  std::vector<std::string> fields;
  if (step.op == Op::Pairs)
    for (const PairForm &form : step.pairs->forms)
      if (at<bool>(visit.base, form.presentOffset))
        if (std::string field = describeField(form.path, form.conversion,
                                              visit.base, form.offset);
            !llvm::is_contained(fields, field))
          fields.push_back(field);
  return fields;
}

std::string Reading::textAt(const Visit &visit) const {
  const Step &step = stepOf(visit);
  if (step.op == Op::Literal)
    return std::string(step.text);
  if (step.op == Op::Text || step.op == Op::Spellings)
    return std::string(at<std::string_view>(visit.base, step.offset));
  if (step.op == Op::Signed || step.op == Op::Unsigned || step.op == Op::Float)
    return spellNumber(step.conversion, &at<char>(visit.base, step.offset));
  return {};
}

static std::vector<std::string> allFields(const Reading &reading,
                                          size_t first = 0) {
  std::vector<std::string> fields;
  for (const Visit &visit : llvm::drop_begin(reading.visits, first))
    llvm::append_range(fields, reading.fieldsAt(visit));
  return fields;
}

std::string Reading::describe(const Reading &other, size_t first) const {
  constexpr size_t mostFields = 6;
  std::vector<std::string> fields = allFields(*this, first);
  size_t count = allFields(*this).size();
  if (line.info == other.line.info && count > mostFields / 2)
    for (const std::string &shared : allFields(other))
      if (auto found = llvm::find(fields, shared); found != fields.end())
        fields.erase(found);
  fields.resize(std::min(fields.size(), mostFields));
  if (fields.size() != count)
    fields.emplace_back("...");
  if (line.info == &Text::_info())
    return "Text";
  return fmt::format("{} {{{}}}", line.info->name, llvm::join(fields, ", "));
}

} // namespace tracegen
