// Compiles steps into straight-line statements over a tracegen::Cursor.

#ifndef TRACEGEN_BACKEND_CPPSTEPS_H
#define TRACEGEN_BACKEND_CPPSTEPS_H

#include "Backend/CppParser.h"
#include "Lower/Guards.h"

namespace tracegen {

/// The statements use the Cursor `at`, and jump to `retry` when a step fails.
class StepCompiler {
public:
  /// For a line, whose struct is `r`, from the end of `opening` if there is
  /// one.
  StepCompiler(const model::Record &line, const Grammar &grammar,
               CppConstants &constants, const CppOpening *opening);

  /// For an opening, which knows only the record's `data` and an array `pads`.
  StepCompiler(Span<Step> opening, const Grammar &grammar,
               CppConstants &constants);

  void emitLocals(CodeWriter &out) const;
  void emitSteps(CodeWriter &out) const;
  /// Writes a `case` for each choice, which goes to its step.
  void emitCases(CodeWriter &out) const;

  /// Returns a condition that any line must meet, or nothing.
  std::string quickTest();

  bool needsRetry() const { return retries; }
  CppOpening::Needs needs() const {
    return {room, firstChoice + choices.size(), pads.size()};
  }

private:
  void compileFrom(size_t first);

  template <typename... Args>
  void add(fmt::format_string<Args...> text, Args &&...args) {
    code[index].push_back(fmt::format(text, std::forward<Args>(args)...));
  }

  std::string testOf(const Guard &guard);
  std::string bytesAt(const Bytes &bytes, const char *stem);
  bool mayStartWithBlank(size_t step) const {
    return guards.firstBytes(step)[' '];
  }
  std::string fail();
  void require(const std::string &condition);
  std::string jumpTo(size_t target);
  /// Makes room for one more entry among the choices.
  void reserve();
  /// Returns the number of a new choice.
  size_t choiceOf(std::string label);
  size_t choiceAt(size_t target);
  /// Precedes a step that can match in several ways.
  void choose();
  void requireChoice(std::string_view method, const std::string &arguments);
  void mark(const std::string &flag);
  /// Returns whether the next step can be reached from this one.
  bool compile(const Step &step);
  void lineBreak(const Step &step);
  void spellings(const Step &step);
  void text(const Step &step);
  void skipUnless(const Guard &guard, const Step &fork);
  void fork(const Step &step);
  bool forkOnVersion(const Step &step);
  /// Compiles both sides of a fork that are two spellings of one number.
  bool eitherNumber(const Step &step);
  void alternative(const Step &step);
  /// Returns the end of the list that begins here, or 0 if its elements are too
  /// large for the stack or have state that one element would overwrite.
  size_t endOfSimpleList() const;
  bool openList(const Step &step);
  void openPad(const Step &step);
  void closePad(const Step &step);

  /// Null for an opening.
  const model::Record *line = nullptr;
  const Grammar &grammar;
  CppConstants &constants;
  Span<Step> steps;
  Guards guards;
  CppFields fields;
  CppLabels labels{steps};

  size_t index = 0;
  /// The statements of each step, and of the place after the last.
  std::vector<std::vector<std::string>> code;
  std::vector<std::string> locals;
  /// The variable of each padded group, by the step that opens it.
  std::map<size_t, std::string> pads;

  /// The label that each choice leads to. An opening has the first numbers.
  std::vector<std::string> choices;
  size_t firstChoice = 0;
  /// Whether a failure could lead anywhere: where each step begins, and now.
  std::vector<bool> hasChoices;
  bool choicesAreOpen = false;
  size_t room = 0;
  bool retries = false;

  /// The latest list's variable, and the step after that list.
  std::string list;
  size_t listEnd = 0;
  std::vector<std::string> keptLists;
};

} // namespace tracegen

#endif // TRACEGEN_BACKEND_CPPSTEPS_H
