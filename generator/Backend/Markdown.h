// Writes Markdown in which any text stays text.

#ifndef TRACEGEN_BACKEND_MARKDOWN_H
#define TRACEGEN_BACKEND_MARKDOWN_H

#include "llvm/ADT/StringRef.h"

#include <map>
#include <string>
#include <vector>

namespace tracegen::markdown {

/// Returns the text as part of a paragraph, a heading or a table's cell.
std::string prose(llvm::StringRef text);

/// Returns a code span.
std::string code(llvm::StringRef text);

/// Returns a fenced block of one or more lines.
std::string codeBlock(llvm::StringRef text);

/// Its cells are Markdown.
using Row = std::vector<std::string>;

/// The first row is the header. A column that is empty below it is left out.
std::string table(const std::vector<Row> &rows);

/// Names the anchors of headings as GitHub does.
class Anchors {
public:
  /// Must see every heading, in the order of the page.
  std::string add(llvm::StringRef heading);

private:
  std::map<std::string, unsigned> uses;
};

} // namespace tracegen::markdown

#endif // TRACEGEN_BACKEND_MARKDOWN_H
