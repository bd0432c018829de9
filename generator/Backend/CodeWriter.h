// Writes indented source code, with the grammar's text kept as text.

#ifndef TRACEGEN_BACKEND_CODEWRITER_H
#define TRACEGEN_BACKEND_CODEWRITER_H

#include "Model/Model.h"

#include "llvm/Support/raw_ostream.h"

#include <fmt/core.h>

namespace tracegen {

class CodeWriter {
public:
  /// Indents what is written while it lives, then writes its closing line.
  class [[nodiscard]] Scope {
  public:
    Scope(CodeWriter &writer, std::string closing)
        : writer(writer), closing(std::move(closing)) {
      ++writer.depth;
    }
    Scope(const Scope &) = delete;
    ~Scope() {
      --writer.depth;
      if (!closing.empty())
        writer.write(closing);
    }

  private:
    CodeWriter &writer;
    std::string closing;
  };

  explicit CodeWriter(llvm::raw_ostream &out) : out(out) {}

  /// Writes one line, or several, each at the present indentation.
  template <typename... Args>
  void line(fmt::format_string<Args...> text, Args &&...args) {
    write(fmt::format(text, std::forward<Args>(args)...));
  }
  void write(std::string_view text);
  void blankLine() { out << '\n'; }

  /// Writes `name:` one level out.
  void label(std::string_view name);

  /// Writes any text as comment lines that start with `marker`, such as `///`.
  void comment(std::string_view marker, std::string_view text);

  /// Writes `opening`, and later `closing`, around an indented body.
  Scope scope(std::string_view opening, std::string closing = "}") {
    write(opening);
    return {*this, std::move(closing)};
  }

private:
  llvm::raw_ostream &out;
  unsigned depth = 0;
};

/// Returns a C and C++ string literal of exactly these bytes.
std::string stringLiteral(std::string_view text);

/// Returns the enumerators of Conversion::Flag that the conversion has.
std::vector<std::string> flagNames(const Conversion &conversion);

/// Returns the first line of a generated file, without its comment marker.
std::string bannerFor(const model::Dialect &dialect);

} // namespace tracegen

#endif // TRACEGEN_BACKEND_CODEWRITER_H
