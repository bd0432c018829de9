#include "Backend/Markdown.h"

#include "Syntax/Printable.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace tracegen::markdown {

std::string prose(llvm::StringRef text) {
  std::string shown = printable(text.trim());
  // Only at the start of a line can these open a list or underline a heading.
  size_t opener = shown.find_first_not_of("0123456789");
  std::string escaped;
  for (size_t index = 0; index < shown.size(); ++index) {
    char byte = shown[index];
    bool opens = index == opener &&
                 llvm::StringRef(index == 0 ? "-+=" : ".)").contains(byte);
    if (opens || llvm::StringRef("\\`*_[]<>&#~$").contains(byte))
      escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

/// Returns more backticks than the text has in a row, and at least `least`.
static std::string fenceFor(llvm::StringRef text, size_t least) {
  size_t run = 0;
  for (char byte : text) {
    run = byte == '`' ? run + 1 : 0;
    least = std::max(least, run + 1);
  }
  return std::string(least, '`');
}

std::string code(llvm::StringRef text) {
  std::string shown = printable(text);
  if (shown.empty())
    return "(nothing)";
  std::string fence = fenceFor(shown, 1);
  // A renderer takes one blank off each end, unless there is nothing else.
  bool padded =
      fence.size() > 1 || (shown.front() == ' ' && shown.back() == ' ' &&
                           shown.find_first_not_of(' ') != std::string::npos);
  return padded ? fence + " " + shown + " " + fence : fence + shown + fence;
}

std::string codeBlock(llvm::StringRef text) {
  std::string shown;
  while (!text.empty()) {
    llvm::StringRef plain = text.take_front(text.find_first_of("\t\n"));
    shown += printable(plain);
    shown += text.substr(plain.size(), 1);
    text = text.substr(plain.size() + 1);
  }
  std::string fence = fenceFor(shown, 3);
  return fence + "text\n" + shown + "\n" + fence;
}

std::string table(const std::vector<Row> &rows) {
  std::vector<std::string> lines(rows.size(), "|");
  std::string rule = "|";
  for (size_t column = 0; column < rows.front().size(); ++column) {
    if (llvm::all_of(llvm::drop_begin(rows),
                     [&](const Row &row) { return row[column].empty(); }))
      continue;
    rule += "---|";
    for (size_t index = 0; index < rows.size(); ++index) {
      lines[index] += ' ';
      // Even in a code span, a bar would end the cell.
      for (char byte : rows[index][column])
        lines[index].append(byte == '|' ? "\\" : "").append(1, byte);
      lines[index] += " |";
    }
  }
  lines.insert(lines.begin() + 1, rule);
  return llvm::join(lines, "\n");
}

std::string Anchors::add(llvm::StringRef heading) {
  std::string anchor;
  for (char byte : heading)
    if (llvm::isAlnum(byte) || byte == '_' || byte == '-' || byte == ' ')
      anchor += byte == ' ' ? '-' : llvm::toLower(byte);
  unsigned earlier = uses[anchor]++;
  return earlier == 0 ? anchor : anchor + "-" + std::to_string(earlier);
}

} // namespace tracegen::markdown
