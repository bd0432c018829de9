#include "Synth/Drafter.h"

#include "Print/LinePrinter.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {

static ReaderOptions withEngineAlone(ReaderOptions options) {
  options.useFastPaths = false;
  options.onRefusal = {};
  return options;
}

Drafter::Drafter(ReaderOptions options)
    : reader(std::string_view(), withEngineAlone(std::move(options))),
      printer(std::make_unique<LinePrinter>()) {}

Drafter::~Drafter() = default;

PlacedLine Drafter::fill(PlacedLine line, const Draft &draft,
                         const Recipe &recipe) {
  line.flags = draft.flags;
  line.data = fillLine(*line.info, draft.version, draft.flags, recipe, written);
  return line;
}

bool Drafter::append(Draft &draft, const PlacedLine &line) {
  Buffer text;
  if (!printer->print({line.info, line.data, draft.version, draft.flags}, text))
    return false;
  draft.text.append(text.view()).append("\n");
  draft.lines.push_back(line);
  if (line.route.empty())
    return true;
  const Seat &seat = line.route.back();
  for (const FlagBinding &flag : seat.block->members[seat.member].flags)
    draft.flags = at<bool>(line.data, flag.offset) ? draft.flags | flag.bit
                                                   : draft.flags & ~flag.bit;
  return true;
}

Span<PlacedLine> Drafter::read(std::string_view text) {
  lastRead.clear();
  readBack.reset();
  reader.restart(text);
  while (const Record *record = reader.next())
    flatten(record->clone(readBack), lastRead);
  return lastRead;
}

bool Drafter::readsBack(const Draft &draft) {
  Span<PlacedLine> lines = read(draft.text);
  return std::ranges::equal(lines, draft.lines) &&
         llvm::none_of(
             lines, [](const PlacedLine &line) { return line.meta().layout; });
}

static bool takes(const PlacedLine &line, const Draft &draft, Branch branch) {
  return llvm::is_contained(
      trace(*line.info, line.data, draft.version, draft.flags), branch);
}

bool Drafter::extend(Draft &draft, const PlacedLine &line, Recipe recipe,
                     Random &random) {
  constexpr unsigned attempts = 24;
  for (unsigned attempt = 0; attempt < attempts; ++attempt) {
    recipe.shapeSeed = random.next();
    recipe.valueSeed = random.next();
    if (attempt >= attempts / 4)
      recipe.density = random.between(0, 100);
    if (attempt >= attempts / 2)
      recipe.numbers = recipe.strings = Variety::Wild;
    PlacedLine filled = fill(line, draft, recipe);
    Draft longer = draft;
    if (append(longer, filled) &&
        (!recipe.goal || takes(filled, draft, *recipe.goal)) &&
        readsBack(longer)) {
      draft = std::move(longer);
      return true;
    }
  }
  return false;
}

} // namespace tracegen
