#include "Draft/Definitions.h"

#include "Analysis/Ambiguity.h"
#include "Syntax/TableGen.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

#include <fmt/core.h>

namespace tracegen::draft {

using llvm::StringRef;

static constexpr const char *bufferName = "draft.td";

static bool isUtf8(std::string_view text) {
  const auto *bytes = reinterpret_cast<const llvm::UTF8 *>(text.data());
  return llvm::isLegalUTF8String(&bytes, bytes + text.size());
}

static bool isControl(unsigned char byte) {
  return (byte < ' ' && byte != '\t') || byte == 0x7f;
}

bool isPrintable(std::string_view text) {
  return isUtf8(text) && std::ranges::none_of(text, isControl);
}

std::string asLiteral(std::string_view text) {
  bool keepsHighBytes = isUtf8(text);
  std::string literal;
  for (char c : text) {
    auto byte = static_cast<unsigned char>(c);
    if (isControl(byte) || (byte >= 0x80 && !keepsHighBytes))
      literal += fmt::format("{{byte {:02x}}}", byte);
    else
      literal.append(c == '{' || c == '}' ? 2 : 1, c);
  }
  return literal;
}

std::string quoted(std::string_view text) {
  std::string string = "\"";
  for (char c : text) {
    if (c == '"' || c == '\\' || c == '\t' || c == '\n')
      string += '\\';
    string += c == '\t' ? 't' : c == '\n' ? 'n' : c;
  }
  return string + '"';
}

std::string dialectNameFor(std::string_view path) {
  std::string name = snakeCase(llvm::sys::path::stem(path));
  // What follows a version or a date is seldom part of the name.
  for (size_t index = 1; index < name.size(); ++index)
    if (name[index - 1] == '_' && llvm::isDigit(name[index]))
      name.resize(index - 1);
  std::ranges::replace(name, '_', '-');
  return name.empty() ? "draft" : name;
}

static std::unique_ptr<llvm::MemoryBuffer> bufferOf(const std::string &text) {
  return llvm::MemoryBuffer::getMemBufferCopy(text, bufferName);
}

bool Definitions::extend(const Base &grammar) {
  base = grammar;
  Diagnostics diagnostics(llvm::nulls());
  std::set<std::string> taken;
  bool hasPrefix = false;
  if (std::optional<syntax::Defs> defs =
          syntax::readTableGen(bufferOf("include " + quoted(base.path)),
                               base.includeDirs, diagnostics, base.shipped))
    for (const std::unique_ptr<syntax::Def> &def : defs->all) {
      hasPrefix |= def->isA("Dialect") && (*def)["prefix"].isSet();
      taken.insert(def->name);
      taken.insert(def->classes.begin(), def->classes.end());
    }
  for (const std::string &name : taken)
    if (!name.empty())
      names.claim(name);
  return hasPrefix;
}

std::string Definitions::addPart(const std::string &wantedName,
                                 const std::string &base,
                                 decltype(Definition::lets) lets) {
  for (const Definition &part : parts)
    if (part.base == base && part.lets == lets)
      return part.name;
  parts.push_back({names.claim(wantedName), base, std::move(lets)});
  return parts.back().name;
}

void Definitions::dropUnusedParts() {
  std::set<std::string, std::less<>> used;
  auto noteUses = [&](const Definition &user) {
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(user.base, words, "{}:<>[], ");
    for (const auto &let : user.lets)
      words.push_back(let.second);
    for (StringRef word : words)
      used.emplace(word);
  };
  noteUses(dialect);
  std::ranges::for_each(records, noteUses);
  for (const Definition &part : llvm::reverse(parts))
    if (used.contains(part.name))
      noteUses(part);
  std::erase_if(
      parts, [&](const Definition &part) { return !used.contains(part.name); });
}

static std::string asComment(StringRef text) {
  std::string comment;
  while (!text.empty()) {
    auto [line, rest] = text.split('\n');
    comment += line.empty() ? "//" : "// ";
    comment += isPrintable(line) ? line.str() : asLiteral(line);
    comment += '\n';
    text = rest;
  }
  return comment;
}

static std::string textOf(const Definition &definition) {
  std::string body;
  for (const auto &[name, value] : definition.lets)
    body += fmt::format("  let {} = {};\n", name, value);
  if (!definition.allowed.empty())
    body += fmt::format("  // To see why, remove this and run trace-tblgen "
                        "-check.\n  let allow = [\"{}\"];\n",
                        llvm::join(definition.allowed, "\", \""));
  return fmt::format("{}def {} : {}{}\n", asComment(definition.comment),
                     definition.name, definition.base,
                     body.empty() ? ";" : " {\n" + body + "}");
}

std::string
Definitions::render(const std::string &include,
                    std::map<size_t, std::string> &firstLines) const {
  std::string text = asComment(comment) + "\ninclude " + quoted(include) + "\n";
  size_t lines = std::ranges::count(text, '\n');
  auto append = [&](const Definition &definition, bool standsApart) {
    std::string added = (standsApart ? "\n" : "") + textOf(definition);
    firstLines[lines + 1] = definition.name;
    lines += std::ranges::count(added, '\n');
    text += added;
  };
  for (const Definition &part : parts)
    append(part, &part == parts.data());
  append(dialect, true);
  for (const Definition &record : records)
    append(record, true);
  return text;
}

std::string Definitions::render() const {
  std::map<size_t, std::string> firstLines;
  return render(base.include, firstLines);
}

std::unique_ptr<Definitions::Compiled> Definitions::compile() const {
  auto compiled = std::make_unique<Compiled>();
  std::map<size_t, std::string> firstLines;
  compiled->grammar =
      Grammar::load(bufferOf(render(base.path, firstLines)), base.includeDirs,
                    compiled->diagnostics, base.shipped);
  return compiled;
}

std::string Definitions::allowWarnings() {
  const llvm::Regex warning(
      fmt::format("^{}:([0-9]+):[0-9]+: warning: .*\\[-W([a-z-]+)]$",
                  llvm::Regex::escape(bufferName)));
  // One warning can hide another.
  for (bool changed = true; std::exchange(changed, false);) {
    std::unique_ptr<Compiled> compiled = compile();
    if (!compiled->grammar)
      return compiled->stream.str();
    findAmbiguities(compiled->grammar->lowered(), compiled->diagnostics);

    std::map<size_t, std::string> firstLines;
    render(base.path, firstLines);
    llvm::SmallVector<StringRef> messages;
    llvm::SplitString(compiled->stream.str(), messages, "\n");
    for (StringRef message : messages) {
      llvm::SmallVector<StringRef> groups;
      size_t line = 0;
      if (!warning.match(message, &groups) || groups[1].getAsInteger(10, line))
        continue;
      const std::string &name = std::prev(firstLines.upper_bound(line))->second;
      for (Definition &definition : llvm::concat<Definition>(parts, records))
        if (definition.name == name)
          changed |= definition.allowed.insert(groups[2].str()).second;
    }
  }
  return "";
}

} // namespace tracegen::draft
