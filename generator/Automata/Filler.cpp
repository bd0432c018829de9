#include "Automata/Filler.h"

#include "llvm/ADT/STLExtras.h"

#include <cstdlib>

namespace tracegen::automata {
namespace {

class Filler {
public:
  Filler(const RecordInfo &line, VersionSet versions, Arena &arena)
      : line(line), versions(versions),
        arena(arena), bases{arena.allocateZeroed(line.type->size)} {}

  /// What closes the last pair of a list is no part of the next value.
  void forgetValue() { value.clear(); }

  void take(const Move &move, char byte) {
    ++length;
    if (move.isValue)
      value += byte;
  }

  void pass(const Passage &passage) {
    const Step &step = line.steps[passage.step];
    void *field = &at<char>(bases.back(), step.offset);
    if (step.isNumber())
      return store(step.conversion, field);
    if (step.op == Op::Text || step.op == Op::Spellings ||
        step.op == Op::Boolean)
      return store({.letter = step.op == Op::Boolean ? 'b' : 's'}, field);
    if (step.op == Op::Pairs)
      return storePair(*step.pairs, step.pairs->forms[passage.form]);
    if (step.op == Op::Indent)
      at<uint64_t>(field) =
          std::exchange(value, "").size() / step.indent.blanksPerLevel;
    else if (step.op == Op::Present || step.op == Op::Flag)
      at<bool>(field) = true;
    else if (step.op == Op::Alternative)
      at<uint64_t>(field) = step.alternative.index;
    else if (step.op == Op::ListItem)
      addElement(at<AnyList>(field), step.listItem.elementSize);
    else if (step.op == Op::ListMore)
      bases.pop_back();
    else if (step.op == Op::PadBegin)
      padStarts.push_back(length);
    else if (size_t start = padStarts.pop_back_val(); step.pad.widthIsField())
      at<uint64_t>(field) = length - start;
  }

  Filled finish() {
    at<Meta>(bases.front()).versions = versions;
    return {bases.front(), oldestVersion(versions)};
  }

private:
  void store(Conversion conversion, void *field) {
    std::string text = std::exchange(value, "");
    if (conversion.isNumber())
      std::erase(text, ',');
    switch (conversion.kind()) {
    case ValueKind::Bool:
      at<bool>(field) = text == "true";
      return;
    case ValueKind::Signed:
      at<int64_t>(field) = std::strtoll(text.c_str(), nullptr, 10);
      return;
    case ValueKind::Unsigned:
    case ValueKind::Hex:
      at<uint64_t>(field) = std::strtoull(
          text.c_str(), nullptr,
          NumberSyntax(conversion, NumberSyntax::Spellings::Printed).base());
      return;
    case ValueKind::Float:
      at<double>(field) = std::strtod(text.c_str(), nullptr);
      return;
    default:
      at<std::string_view>(field) = arena.copy(text);
    }
  }

  /// All the bytes since the last pair have counted as its value.
  void storePair(const PairsInfo &pairs, const PairForm &form) {
    std::string opening = std::string(pairs.assign).append(form.before);
    value.erase(0, value.rfind(opening) + opening.size());
    store(form.conversion, &at<char>(bases.back(), form.offset));
    at<bool>(bases.back(), form.presentOffset) = true;
    if ((versions & form.versions) != 0)
      versions &= form.versions;
  }

  void addElement(AnyList &list, size_t size) {
    char *elements =
        static_cast<char *>(arena.allocateZeroed((list.size() + 1) * size));
    std::copy_n(list.data(), list.size() * size, elements);
    bases.push_back(elements + list.size() * size);
    list = {elements, list.size() + 1};
  }

  const RecordInfo &line;
  VersionSet versions;
  Arena &arena;
  /// The record, and the elements that are being filled.
  llvm::SmallVector<void *> bases;
  llvm::SmallVector<size_t> padStarts;
  std::string value;
  size_t length = 0;
};

} // namespace

Filled fill(const Witness &witness, Automaton &printer, Arena &arena) {
  Filler filler(printer.line, printer.exits(witness.last).endsIn, arena);
  std::string text = witness.text();
  uint32_t lastStep = 0;
  for (size_t index = 0; index < text.size(); ++index) {
    const Witness::Step &step = witness.steps[index];
    for (const Passage &passage : printer.passages(step.from, step.move))
      filler.pass(passage);
    const Move &move = printer.exits(step.from).moves[step.move];
    if (std::exchange(lastStep, move.step) != move.step)
      filler.forgetValue();
    filler.take(move, text[index]);
  }
  for (const Passage &passage : printer.passages(witness.last, SIZE_MAX))
    filler.pass(passage);
  return filler.finish();
}

} // namespace tracegen::automata
