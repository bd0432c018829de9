#include "Synth/Branches.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {

bool isScalar(const Step &step) {
  static constexpr Op scalars[] = {Op::Signed,  Op::Unsigned,  Op::Float,
                                   Op::Boolean, Op::Spellings, Op::Text,
                                   Op::Indent};
  return llvm::is_contained(scalars, step.op);
}

VersionSet versionsOfGroup(const Step &optional) {
  const Step *step = &optional + 1;
  while (step->op == Op::Present || step->op == Op::Flag)
    ++step;
  return step->op == Op::IfVersion && step->target == 0
             ? step->ifVersion.versions
             : everyVersion;
}

namespace {
/// The versions that can leave a step by each way.
struct Exits {
  VersionSet next = everyVersion;
  VersionSet jump = 0;
};
} // namespace

static Exits exitsOf(const Step &step) {
  VersionSet ifTarget = step.target != 0 ? everyVersion : 0;
  switch (step.op) {
  case Op::Optional:
    return {versionsOfGroup(step), everyVersion};
  case Op::IfFlag:
  case Op::ListBegin:
  case Op::ListMore:
    return {everyVersion, ifTarget};
  case Op::IfVersion:
    return {step.ifVersion.versions, ~step.ifVersion.versions & ifTarget};
  case Op::Alternative:
    return {step.alternative.versions, ifTarget};
  case Op::Spellings:
    return {step.rule->closed ? 0 : everyVersion, everyVersion};
  case Op::Jump:
    return {0, everyVersion};
  case Op::End:
    return {0, 0};
  case Op::Literal:
  case Op::LineBreak:
  case Op::Signed:
  case Op::Unsigned:
  case Op::Float:
  case Op::Boolean:
  case Op::Text:
  case Op::Indent:
  case Op::PadBegin:
  case Op::PadEnd:
  case Op::Pairs:
  case Op::Present:
  case Op::Flag:
  case Op::Progress:
  case Op::ListItem:
    break;
  }
  return {};
}

// Only a list jumps back, and to a step that was reached before. So one pass
// is enough, here and in `stepsLeadingTo`.
std::vector<PossibleBranch> branchesOf(const RecordInfo &line) {
  std::vector<PossibleBranch> branches;
  std::vector<VersionSet> reach(line.steps.size() + 1);
  reach.front() = line.versions;
  for (uint32_t index = 0; index < line.steps.size(); ++index) {
    const Step &step = line.steps[index];
    Exits exits = exitsOf(step);
    VersionSet next = reach[index] & exits.next;
    VersionSet jump = reach[index] & exits.jump;
    reach[index + 1] |= next;
    reach[step.target] |= jump;

    auto add = [&](size_t way, VersionSet versions) {
      if (versions != 0)
        branches.push_back({{index, static_cast<uint32_t>(way)}, versions});
    };
    if (step.op == Op::Spellings) {
      for (size_t way = 0; way < step.rule->spellings.size(); ++way)
        add(way, jump);
      add(step.rule->spellings.size(), next);
    } else if (step.op == Op::Alternative) {
      add(Branch::Next, next);
    } else if (exits.next != 0 && exits.jump != 0) {
      add(Branch::Next, next);
      add(Branch::Jump, jump);
    }
  }
  return branches;
}

std::vector<bool> stepsLeadingTo(const RecordInfo &line, uint32_t goal) {
  std::vector<bool> leads(line.steps.size() + 1);
  leads[goal] = true;
  for (uint32_t index = goal; index-- != 0;) {
    const Step &step = line.steps[index];
    Exits exits = exitsOf(step);
    leads[index] = (exits.next != 0 && leads[index + 1]) ||
                   (exits.jump != 0 && leads[step.target]);
  }
  return leads;
}

std::vector<Visit> trace(const RecordInfo &line, const void *data,
                         unsigned version, FlagSet flags) {
  struct OpenList {
    const void *outerBase;
    AnyList elements;
    size_t done = 0;
  };
  std::vector<OpenList> lists;
  std::vector<Visit> visits;
  visits.reserve(line.steps.size());
  const void *base = data;
  for (uint32_t index = 0; index < line.steps.size();) {
    const Step &step = line.steps[index];
    Visit &visit = visits.emplace_back(Visit{{index}, base});
    bool jumps = false;
    switch (step.op) {
    case Op::Spellings: {
      Span<std::string_view> known = step.rule->spellings;
      visit.way = llvm::find(known, at<std::string_view>(base, step.offset)) -
                  known.begin();
      index = visit.way == known.size() ? index + 1 : step.target;
      continue;
    }
    case Op::Optional:
      jumps = !hasWitness(step, base, version);
      break;
    case Op::IfVersion:
      jumps = (step.ifVersion.versions & onlyVersion(version)) == 0;
      break;
    case Op::IfFlag:
      jumps = (step.ifFlag.flag & flags) == 0;
      break;
    case Op::Alternative:
      jumps = at<uint64_t>(base, step.offset) != step.alternative.index;
      break;
    case Op::Jump:
      jumps = true;
      break;
    case Op::ListBegin:
      jumps = at<AnyList>(base, step.offset).empty();
      if (jumps && step.target == 0)
        return visits;
      if (!jumps)
        lists.push_back({base, at<AnyList>(base, step.offset)});
      break;
    case Op::ListItem:
      base = lists.back().elements.data() +
             lists.back().done * step.listItem.elementSize;
      break;
    case Op::ListMore:
      base = lists.back().outerBase;
      jumps = ++lists.back().done == lists.back().elements.size();
      if (jumps)
        lists.pop_back();
      break;
    case Op::Literal:
    case Op::LineBreak:
    case Op::Signed:
    case Op::Unsigned:
    case Op::Float:
    case Op::Boolean:
    case Op::Text:
    case Op::Indent:
    case Op::PadBegin:
    case Op::PadEnd:
    case Op::Pairs:
    case Op::Present:
    case Op::Flag:
    case Op::Progress:
    case Op::End:
      break;
    }
    jumps &= step.target != 0;
    visit.way = jumps ? Branch::Jump : Branch::Next;
    index = jumps ? step.target : index + 1;
  }
  return visits;
}

} // namespace tracegen
