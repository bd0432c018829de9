#include "Diff/Diff.h"

#include "Diff/Changes.h"
#include "Diff/Inclusion.h"
#include "Syntax/Printable.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>
#include <set>

namespace tracegen {
namespace {

using namespace diff;

constexpr std::string_view oldLogsQuestion = "old logs still parse";
constexpr std::string_view newLogsQuestion = "old parsers read new logs";
constexpr std::string_view codeQuestion = "old code still compiles";

const RecordInfo *infoOf(const model::Record *record, const Grammar &grammar) {
  return record ? grammar.lowered().infoOf(*record->type).record : nullptr;
}

/// Leaves out most of what two long formats share at their ends.
std::pair<std::string, std::string> differingParts(std::string was,
                                                   std::string is) {
  constexpr size_t longFormat = 100;
  constexpr ptrdiff_t context = 20;
  if (std::max(was.size(), is.size()) <= longFormat)
    return {was, is};
  ptrdiff_t head =
      std::mismatch(was.begin(), was.end(), is.begin(), is.end()).first -
      was.begin();
  ptrdiff_t tail = std::mismatch(was.rbegin(), was.rend() - head, is.rbegin(),
                                 is.rend() - head)
                       .first -
                   was.rbegin();
  for (std::string *text : {&was, &is}) {
    if (tail > 2 * context)
      text->replace(text->end() - (tail - context), text->end(), "...");
    if (head > 2 * context)
      text->replace(text->begin(), text->begin() + (head - context), "...");
  }
  return {was, is};
}

class Review {
public:
  Review(const Grammar &before, const Grammar &after, Diagnostics &diagnostics,
         llvm::raw_ostream &os)
      : before(before), after(after), diagnostics(diagnostics), os(os),
        changes(findChanges(before.model(), after.model())) {
    Subjects oldSubjects, newSubjects;
    for (const RecordChanges &record : changes.records) {
      const RecordInfo *old = infoOf(record.before, before);
      const RecordInfo *info = infoOf(record.after, after);
      bool changed = !record.changes.empty();
      if (old)
        oldSubjects[old] = {info, changed, record.matchesOtherwise};
      if (info)
        newSubjects[info] = {old, changed, record.matchesOtherwise};
    }
    oldLogs = replay(before, after, oldSubjects);
    newLogs = replay(after, before, newSubjects);
    proveInclusion(before, after, oldSubjects, oldLogs);
    proveInclusion(after, before, newSubjects, newLogs);
    for (const RecordChanges &record : changes.records)
      for (const Change &change : record.changes)
        if (!change.misreading.empty())
          for (Outcome *outcome : {&oldLogs[infoOf(record.before, before)],
                                   &newLogs[infoOf(record.after, after)]})
            if (!outcome->firstBreak)
              outcome->firstBreak = Break{change.misreading, {}};
  }

  bool write() {
    if (!changes.ofDialect.empty()) {
      writeChanges("dialect " + after.model().name, changes.ofDialect);
      writeCodeVerdict(changes.ofDialect);
      os << '\n';
    }
    for (const RecordChanges &record : changes.records)
      writeRecord(record);
    if (!hasWritten) {
      line(0, "no record or field changed");
      return true;
    }
    bool oldLogsBreak = hasBreak(oldLogs);
    line(0, "in all");
    answer(oldLogsQuestion, overall(oldLogsBreak, oldLogsQuestion));
    answer(newLogsQuestion, overall(hasBreak(newLogs), newLogsQuestion));
    answer(codeQuestion, codeBreaks ? "no" : "yes");
    return !oldLogsBreak && !codeBreaks;
  }

private:
  static bool hasBreak(const Outcomes &outcomes) {
    return llvm::any_of(outcomes, [](const auto &entry) {
      return entry.second.firstBreak.has_value();
    });
  }

  const char *overall(bool breaks, std::string_view question) const {
    return breaks                             ? "no"
           : openQuestions.contains(question) ? "not proved"
                                              : "yes";
  }

  void line(unsigned depth, const std::string &text) {
    os.indent(2 * depth) << printable(text) << '\n';
    hasWritten = true;
  }

  void answer(std::string_view question, const std::string &text) {
    line(1, fmt::format("{:<26} {}", std::string(question) + ":", text));
  }

  void writeRecord(const RecordChanges &record) {
    const Outcome *old =
        record.before ? &oldLogs[infoOf(record.before, before)] : nullptr;
    const Outcome *recent =
        record.after ? &newLogs[infoOf(record.after, after)] : nullptr;
    auto isCause = [](const Outcome *outcome) {
      return outcome && (outcome->firstBreak ? outcome->firstBreak->isCause
                                             : !outcome->isProved);
    };
    if (record.changes.empty() && !isCause(old) && !isCause(recent))
      return;

    const model::Record &named = record.after ? *record.after : *record.before;
    writeChanges((named.isBlock() ? "block " : "line ") + named.name(),
                 record.changes);
    if (record.changes.empty())
      line(1, "not changed itself, but read differently");
    writeLogVerdict(oldLogsQuestion, old);
    writeLogVerdict(newLogsQuestion, recent);
    if (old && !old->firstBreak && !old->isProved)
      diagnostics.warn(
          Warning::NotProved,
          record.after ? record.after->type->loc : after.model().loc,
          fmt::format("not proved: that old logs of '{}' still parse",
                      named.name()));
    writeCodeVerdict(record.changes);
    os << '\n';
  }

  void writeChanges(const std::string &title, const std::vector<Change> &list) {
    line(0, title);
    for (const Change &change : list) {
      line(1, change.summary);
      if (change.before != change.after) {
        auto [was, is] = differingParts(change.before, change.after);
        line(2, "- " + was);
        line(2, "+ " + is);
      }
    }
  }

  /// There is no outcome if the logs in question lack the record.
  void writeLogVerdict(std::string_view question, const Outcome *outcome) {
    if (!outcome)
      return answer(question, "yes");
    if (outcome->samples == 0 && !outcome->firstBreak)
      return answer(question, "not tried: no log is read as this record");
    if (const std::optional<Break> &found = outcome->firstBreak) {
      answer(question, "no: " + found->problem);
      for (llvm::StringRef text : found->lines)
        for (llvm::StringRef piece : llvm::split(text, '\n'))
          line(2, "| " + piece.str());
      return;
    }
    if (!outcome->isProved) {
      openQuestions.insert(question);
      return answer(question, "not proved");
    }
    std::string text = "yes";
    if (outcome->gainsLayout)
      text += ", with _layout";
    if (outcome->gainsExtras)
      text += ", with some keys in 'extra'";
    answer(question, text);
  }

  void writeCodeVerdict(const std::vector<Change> &list) {
    std::vector<std::string> breakages, caveats;
    for (const Change &change : list) {
      if (!change.breakage.empty() &&
          !llvm::is_contained(breakages, change.breakage))
        breakages.push_back(change.breakage);
      if (!change.caveat.empty())
        caveats.push_back(change.caveat);
    }
    codeBreaks |= !breakages.empty();
    answer(codeQuestion, !breakages.empty() ? "no"
                         : caveats.empty()  ? "yes"
                                            : "yes, but");
    for (const std::string &text :
         llvm::concat<std::string>(breakages, caveats))
      line(2, text);
  }

  const Grammar &before;
  const Grammar &after;
  Diagnostics &diagnostics;
  llvm::raw_ostream &os;
  Changes changes;
  Outcomes oldLogs;
  Outcomes newLogs;
  std::set<std::string_view> openQuestions;
  bool hasWritten = false;
  bool codeBreaks = false;
};

} // namespace

bool emitDiff(const Grammar &before, const Grammar &after,
              Diagnostics &diagnostics, llvm::raw_ostream &os) {
  return Review(before, after, diagnostics, os).write();
}

} // namespace tracegen
