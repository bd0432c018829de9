#include "Analysis/Trial.h"

#include "Automata/Filler.h"

namespace tracegen {

/// Returns copies that stand anywhere, with their `{if}` groups decided.
static std::vector<RecordInfo>
standAlone(llvm::ArrayRef<const RecordInfo *> lines, FlagSet flags,
           std::vector<std::vector<Step>> &allSteps) {
  std::vector<RecordInfo> copies;
  for (const RecordInfo *line : lines) {
    std::vector<Step> &steps =
        allSteps.emplace_back(line->steps.begin(), line->steps.end());
    for (uint32_t index = 0; index < steps.size(); ++index)
      if (Step &step = steps[index]; step.op == Op::IfFlag)
        step = {.op = Op::Jump,
                .target =
                    (step.ifFlag.flag & flags) != 0 ? index + 1 : step.target};
    RecordInfo &copy = copies.emplace_back(*line);
    copy.steps = steps;
    copy.inBlockOnly = false;
    copy.opensBlockIn = 0;
  }
  return copies;
}

static DialectInfo withRecords(DialectInfo dialect, Span<RecordInfo> records) {
  dialect.records = records;
  return dialect;
}

Trial::Trial(llvm::ArrayRef<const RecordInfo *> lines, FlagSet flags)
    : records(standAlone(lines, flags, steps)),
      dialect(withRecords(*lines.front()->dialect, records)),
      drafter({{&dialect}}), flags(flags) {}

Draft Trial::print(const automata::Witness &witness,
                   automata::Automaton &printer) {
  automata::Filled filled = automata::fill(witness, printer, arena);
  Draft draft{.version = filled.version, .flags = flags};
  drafter.append(draft,
                 {.info = &printer.line, .data = filled.data, .flags = flags});
  return draft;
}

PlacedLine Trial::read(std::string_view text) {
  PlacedLine line = drafter.read(text).front();
  line.info = line.info->type->record;
  return line;
}

} // namespace tracegen
