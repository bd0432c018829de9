// Spells the fields and the places of a line's steps in the grammar's terms.

#ifndef TRACEGEN_BACKEND_CPPFIELDS_H
#define TRACEGEN_BACKEND_CPPFIELDS_H

#include "Grammar.h"

#include <map>
#include <set>

namespace tracegen {

class CppFields {
public:
  /// A line's struct is `r`. Steps that several lines share know only `data`,
  /// in which their fields are at the same offsets.
  enum class Access { ByName, ByOffset };

  CppFields(const Grammar &grammar, Access access)
      : grammar(grammar), access(access) {}

  enum class Choosing { Get, Emplace };

  /// Returns the field or the alternative that a step is about, short of an
  /// optional's `.held`.
  std::string holderOf(const Step &step, Choosing choosing = {}) const;
  std::string presenceOf(const Step &present) const;
  std::string valueOf(const Step &step) const;

  /// The present element of each open list, outermost first.
  std::vector<std::string> elements;

private:
  const Grammar &grammar;
  Access access;
};

/// Returns the name of the first field from `index` on, or `end`.
std::string fieldNameAt(Span<Step> steps, size_t index);

/// Hands out names that differ from each other.
class UniqueNames {
public:
  std::string claim(const std::string &wanted);

private:
  std::set<std::string> taken;
};

/// The labels that a function's `goto`s need.
class CppLabels {
public:
  explicit CppLabels(Span<Step> steps) : steps(steps) {}

  const std::string &at(size_t index);
  /// Returns null if nothing goes there.
  const std::string *find(size_t index) const;

  /// A further label or a variable, such as `retry_name`.
  std::string claim(std::string_view kind, size_t index);

private:
  Span<Step> steps;
  UniqueNames names;
  std::map<size_t, std::string> labels;
};

} // namespace tracegen

#endif // TRACEGEN_BACKEND_CPPFIELDS_H
