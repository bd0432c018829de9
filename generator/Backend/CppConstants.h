// Spells lowered tables as C++ constants.

#ifndef TRACEGEN_BACKEND_CPPCONSTANTS_H
#define TRACEGEN_BACKEND_CPPCONSTANTS_H

#include "Backend/CodeWriter.h"
#include "Backend/CppFields.h"
#include "tracegen/Steps.h"

#include <map>

namespace tracegen {

/// A designated initialiser that leaves out what has its default value.
class Initializer {
public:
  /// `{}` and `""` count as the default.
  Initializer &set(std::string_view member, const std::string &value);
  Initializer &flag(std::string_view member, bool value, bool usual = false);
  Initializer &number(std::string_view member, int64_t value,
                      int64_t usual = 0);
  Initializer &mask(std::string_view member, uint64_t value,
                    uint64_t usual = 0);
  std::string str(const char *separator = ", ") const;

private:
  std::vector<std::string> members;
};

/// Writes the constants that steps refer to, each once, and names them.
class CppConstants {
public:
  explicit CppConstants(CodeWriter &out) : out(out) {}

  /// Each returns the name of a constant, having written it if it is new.
  std::string nameOf(const Conversion &conversion);
  std::string ruleOf(const Step &string);
  std::string nameOf(const PairsInfo &pairs);
  /// A new one is named after `stem`.
  std::string nameOf(Span<std::string_view> strings, std::string_view stem);
  std::string nameOf(const ByteSet &bytes, std::string_view stem);

  /// The same for a function that reads either spelling of a number.
  std::string scannerOf(NumberSpelling first, NumberSpelling second);

  /// Returns `{}` if there are no elements, which suits a Span.
  std::string array(std::string_view type, std::string_view stem,
                    const std::vector<std::string> &elements);

private:
  std::string nameOf(Span<PairLink> links);
  std::string nameOf(Span<PairForm> forms);
  std::string constant(std::string_view type, std::string_view stem,
                       std::string_view suffix, const std::string &value,
                       std::string_view remark = {});

  CodeWriter &out;
  std::map<std::string, std::string> names;
  UniqueNames identifiers;
  unsigned pairLists = 0;
};

/// Returns an expression for a std::string_view of these bytes.
std::string viewLiteral(std::string_view text);

/// Whether a comparison with `text` could pass the end of a line. See
/// Note [Slack].
inline bool hasLineStop(std::string_view text) {
  return text.find_first_of(lineStops) != std::string_view::npos;
}

/// Writes the PairsScanner of the constant that is called `name`.
void emitCppPairScanner(const PairsInfo &pairs, const std::string &name,
                        std::string_view signature, CppConstants &constants,
                        CodeWriter &out);

} // namespace tracegen

#endif // TRACEGEN_BACKEND_CPPCONSTANTS_H
