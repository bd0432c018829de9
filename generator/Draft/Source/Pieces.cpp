#include "Draft/Source/Pieces.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace tracegen::draft {

using Kind = Piece::Kind;

std::string describe(const Pieces &pieces) {
  std::string text;
  for (const Piece &piece : pieces) {
    std::vector<std::string> parts = piece.spellings;
    for (const Pieces &branch : piece.branches)
      parts.push_back(describe(branch));
    if (!parts.empty())
      text += "(" + llvm::join(parts, "|") +
              (piece.kind == Kind::Loop ? ")*" : ")");
    else
      text += piece.kind == Kind::Unknown  ? "%s"
              : piece.kind == Kind::Break  ? "\n"
              : piece.kind == Kind::Return ? "\f"
                                           : piece.text;
  }
  return text;
}

bool contains(const Pieces &pieces, Kind kind) {
  return llvm::any_of(pieces, [&](const Piece &piece) {
    return piece.kind == kind ||
           llvm::any_of(piece.branches, [&](const Pieces &branch) {
             return contains(branch, kind);
           });
  });
}

static void removeRepeats(std::vector<Pieces> &all) {
  std::set<std::string> seen;
  llvm::erase_if(all, [&](const Pieces &pieces) {
    return !seen.insert(describe(pieces)).second;
  });
}

void addChoice(std::vector<Pieces> branches, Pieces &pieces) {
  std::vector<Pieces> flat;
  for (Pieces &branch : branches)
    if (branch.size() == 1 && branch[0].kind == Kind::Choice)
      llvm::append_range(flat, branch[0].branches);
    else
      flat.push_back(std::move(branch));
  removeRepeats(flat);
  // A `%s` can be empty.
  if (flat.size() == 2 && describe(flat[0]) + describe(flat[1]) == "%s")
    llvm::erase_if(flat, [](const Pieces &branch) { return branch.empty(); });
  if (flat.size() == 1)
    llvm::append_range(pieces, flat[0]);
  else if (!flat.empty())
    pieces.push_back({.kind = Kind::Choice, .branches = std::move(flat)});
}

namespace {

/// Follows each path through a function. Paths part only where a branch ends a
/// line; within a line, a choice stays a choice.
class LineCollector {
public:
  std::vector<Pieces> run(const Pieces &function) {
    Starts starts = {{}};
    follow(function, starts);
    abandon(starts);
    removeRepeats(lines);
    return std::move(lines);
  }

private:
  /// What may have been printed since the last line's end.
  using Starts = std::vector<Pieces>;
  static constexpr size_t mostStarts = 32;

  static bool isOwn(const Pieces &pieces) {
    return contains(pieces, Kind::Text) || contains(pieces, Kind::Hole);
  }

  /// A line that is one choice is a line for each branch.
  void finish(const Pieces &line, bool goesOn) {
    if (line.size() == 1 && line[0].kind == Kind::Choice) {
      for (const Pieces &branch : line[0].branches)
        finish(branch, goesOn);
    } else if (!line.empty()) {
      lines.push_back(line);
      if (goesOn)
        append({Kind::Unknown, "", 0, "rest"}, lines.back());
    }
  }

  /// Some other function prints the rest of these.
  void abandon(Starts &starts) {
    for (const Pieces &start : starts)
      finish(start, /*goesOn=*/true);
    starts.clear();
  }

  static void append(const Piece &piece, Pieces &start) {
    if (!isOwn({piece}) && (start.empty() || describe({start.back()}) == "%s"))
      return;
    if (piece.kind == Kind::Text && !start.empty() &&
        start.back().kind == Kind::Text)
      start.back().text += piece.text;
    else
      start.push_back(piece);
  }

  void fork(const Piece &piece, Starts &starts) {
    Starts all = piece.kind == Kind::Loop ? starts : Starts();
    for (const Pieces &branch : piece.branches) {
      Starts own = starts;
      follow(branch, own);
      llvm::append_range(all, own);
    }
    removeRepeats(all);
    if (all.size() > mostStarts) {
      Starts rest(all.begin() + mostStarts, all.end());
      abandon(rest);
      all.resize(mostStarts);
    }
    starts = std::move(all);
  }

  void follow(const Pieces &pieces, Starts &starts) {
    for (const Piece &piece : pieces) {
      // Code after a `return` is reached by a label.
      if (starts.empty())
        starts.emplace_back();
      if (piece.kind == Kind::Return) {
        abandon(starts);
      } else if (piece.kind == Kind::Break) {
        for (const Pieces &start : starts)
          finish(start, /*goesOn=*/false);
        starts = {{}};
      } else if (contains({piece}, Kind::Break) ||
                 contains({piece}, Kind::Return)) {
        fork(piece, starts);
      } else {
        for (Pieces &start : starts)
          append(piece, start);
      }
    }
  }

  std::vector<Pieces> lines;
};

} // namespace

std::vector<Pieces> linesOf(const Pieces &function) {
  return LineCollector().run(function);
}

} // namespace tracegen::draft
