// What the emitters' languages have in common: their control flow.

#ifndef TRACEGEN_BACKEND_EMITTERS_WRITER_H
#define TRACEGEN_BACKEND_EMITTERS_WRITER_H

#include "Backend/CodeWriter.h"
#include "Backend/Emitters/Plan.h"

namespace tracegen::emitter {

/// Writes steps as statements that print the struct `r` to the line `out`.
class EmitterWriter {
protected:
  EmitterWriter(Plan plan, llvm::raw_ostream &stream)
      : plan(std::move(plan)), out(stream) {}
  ~EmitterWriter() = default;

  /// How a language spells the things that differ by a word.
  struct Syntax {
    /// Comes between a struct and its member.
    std::string_view access = ".";
    /// Statements, with named holes.
    std::string_view test = "if ({condition})";
    std::string_view declareFlag = "bool {name} = false;";
    std::string_view declareSum = "double {name} = 0;";
    /// Declares `start` as the line's present end.
    std::string_view mark;
    std::string_view pad;
    std::string_view indent;
    std::string_view boolean;
    /// A function's name.
    std::string_view percentOf;
  };
  virtual Syntax syntax() const = 0;

  virtual std::string quote(std::string_view text) const = 0;
  virtual void emitLiteral(const std::string &text) = 0;
  virtual void emitNumber(const Step &step, const std::string &value) = 0;
  virtual void emitText(const Step &step, const std::string &value) = 0;
  virtual void emitPart(const Shape &shape, const std::string &value) = 0;

  /// The head of a loop that gives `item` each element of a list.
  virtual std::string loopOver(const Member &list, const Member &item) = 0;
  virtual std::string valueOf(const Member &member) const;
  /// Whether an optional member is present, or a list is not empty.
  virtual std::string isGiven(const Member &member) const = 0;
  virtual std::string asDouble(const Member &member) const = 0;
  virtual void emitAssignment(const Member &member, const std::string &value);

  /// Writes a head and braces around an indented body.
  template <typename... Args>
  CodeWriter::Scope block(fmt::format_string<Args...> head, Args &&...args) {
    return out.scope(fmt::format(head, std::forward<Args>(args)...) + " {");
  }
  CodeWriter::Scope indent() { return {out, ""}; }

  bool isJava() const { return plan.dialect->style == PrintfStyle::Java; }

  void emitBanner();
  /// The summary and the format, as comment lines that start with `marker`.
  void emitDescription(const Shape &shape, std::string_view marker);
  void emitSteps(const Steps &steps);

  /// The body of a function that prints a table. Under `loopHead`, `takeRow`
  /// (if any) makes `r` a row that may be changed, and `printRow` prints it.
  void emitTable(const Shape &row, std::string_view loopHead,
                 std::string_view takeRow, llvm::function_ref<void()> printRow);

  std::string access(const Member &member) const;

  Plan plan;
  CodeWriter out;
  /// Numbers the local variables of a function.
  unsigned locals = 0;

private:
  void emitStep(const Step &step);
  void emitBranches(const std::string &condition, const Step &step);
  void emitList(const Step &step);
  std::string test(const std::string &condition) const;
  void emitPad(const Step &step);
};

/// Returns the conversion with a float's precision filled in, and without the
/// flags that its others overrule.
Conversion withoutIdleFlags(Conversion conversion);

/// Returns, for example, `prefixLEFT | prefixPLUS`, or `0`.
std::string spellFlags(const Conversion &conversion, std::string_view prefix);

/// The dialect's name and version as one word in capitals.
std::string includeGuard(const Plan &plan, std::string_view suffix);

} // namespace tracegen::emitter

#endif // TRACEGEN_BACKEND_EMITTERS_WRITER_H
