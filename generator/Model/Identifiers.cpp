#include "Model/Identifiers.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

#include <fmt/core.h>

namespace tracegen::model {

static constexpr llvm::StringLiteral keywords =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch "
    "char char8_t char16_t char32_t class co_await co_return co_yield compl "
    "concept const const_cast consteval constexpr constinit continue decltype "
    "default delete do double dynamic_cast else enum explicit export extern "
    "false float for friend goto if inline int long mutable namespace new "
    "noexcept not not_eq nullptr operator or or_eq private protected public "
    "register reinterpret_cast requires restrict return short signed sizeof "
    "static static_assert static_cast struct switch template this "
    "thread_local throw true try typedef typeid typename typeof union "
    "unsigned using virtual void volatile wchar_t while xor xor_eq";

/// Those that `isSpeltLikeMacro` misses.
static constexpr llvm::StringLiteral macros =
    "BUFSIZ CSIGNAL DEBUG DOMAIN FALSE FILE INFINITY MAX MIN NAN NDEBUG NULL "
    "OVERFLOW TRUE UNDERFLOW WCONTINUED WEOF WEXITED WNOHANG WSTOPPED "
    "WUNTRACED assert complex errno i386 linux math_errhandling offsetof "
    "sa_handler sched_priority si_addr si_pid si_status si_uid si_value "
    "st_atime st_ctime st_mtime stderr stdin stdout sun unix";

static constexpr llvm::StringLiteral usedByGeneratedCode =
    "dialect emit int64_t size_t std tables tracegen uint64_t visit";

/// Whether it is like `SIZE_MAX`, `EINVAL` or `SIGSEGV`. The standard headers
/// define hundreds of these, and others on each system.
static bool isSpeltLikeMacro(std::string_view name) {
  if (name.size() < 3 || name.ends_with('_') ||
      llvm::any_of(name, [](char c) { return c != llvm::toUpper(c); }))
    return false;
  return name.find('_') != std::string_view::npos || name.starts_with('E') ||
         name.starts_with("SIG");
}

std::string cppName(std::string_view name) {
  static const llvm::StringSet<> reserved = [] {
    llvm::SmallVector<llvm::StringRef> words;
    for (llvm::StringRef list : {keywords, macros, usedByGeneratedCode})
      llvm::SplitString(list, words);
    llvm::StringSet<> set;
    set.insert(words.begin(), words.end());
    return set;
  }();
  std::string result(name);
  std::replace_if(
      result.begin(), result.end(), [](char c) { return !llvm::isAlnum(c); },
      '_');
  if (!llvm::isAlpha(result.front()))
    result.insert(result.begin(), 'n');
  if (reserved.contains(result) || isSpeltLikeMacro(result))
    result += '_';
  return result;
}

std::string cppNamespace(const Dialect &dialect) {
  static const llvm::StringSet<> globals = {
      "abort",  "access", "alarm",  "clock",  "close",  "div",    "exit",
      "exp",    "fork",   "free",   "index",  "kill",   "link",   "log",
      "main",   "malloc", "open",   "pause",  "pipe",   "printf", "rand",
      "random", "read",   "remove", "round",  "select", "signal", "sleep",
      "stat",   "sync",   "syslog", "system", "time",   "tm",     "write"};
  std::string name = cppName(dialect.name);
  return globals.contains(name) ? name + '_' : name;
}

std::string_view cppScalarType(ValueKind kind) {
  switch (kind) {
  case ValueKind::Bool:
    return "bool";
  case ValueKind::Signed:
    return "int64_t";
  case ValueKind::Unsigned:
  case ValueKind::Hex:
    return "uint64_t";
  case ValueKind::Float:
    return "double";
  case ValueKind::String:
    return "std::string_view";
  case ValueKind::Struct:
  case ValueKind::OneOf:
  case ValueKind::List:
  case ValueKind::Extras:
    break;
  }
  return {};
}

std::string cppQualifiedName(const Type &type, const Dialect &dialect) {
  if (std::string_view scalar = cppScalarType(type.kind); !scalar.empty())
    return std::string(scalar);
  // The header gives a list no name.
  if (type.kind == ValueKind::List)
    return fmt::format("::tracegen::Span<{}>",
                       cppQualifiedName(*type.element, dialect));
  return fmt::format("::{}::{}", cppNamespace(dialect), cppName(type.name));
}

namespace {
/// The names of one C++ scope.
class Scope {
public:
  explicit Scope(Diagnostics &diagnostics, const Scope *outer = nullptr)
      : diagnostics(diagnostics), outer(outer) {}

  void add(const std::string &name, llvm::SMLoc loc) {
    std::string identifier = cppName(name);
    for (const Scope *scope = this; scope; scope = scope->outer) {
      auto other = scope->names.find(identifier);
      if (other == scope->names.end())
        continue;
      diagnostics.error(
          loc,
          name == other->second.first
              ? fmt::format("a field cannot have the name of def '{}'", name)
              : fmt::format("'{}' and '{}' would both be '{}' in C++", name,
                            other->second.first, identifier));
      diagnostics.note(other->second.second, "the other is here");
      return;
    }
    names[identifier] = {name, loc};
  }

private:
  Diagnostics &diagnostics;
  const Scope *outer;
  std::map<std::string, std::pair<std::string, llvm::SMLoc>> names;
};
} // namespace

void verifyCppNames(const Dialect &dialect, Diagnostics &diagnostics) {
  Scope types(diagnostics);
  for (const Type &type : dialect.types)
    if (!type.name.empty())
      types.add(type.name, type.loc);
  for (const Type &type : dialect.types) {
    Scope fields(diagnostics, &types);
    for (const Field &field : type.fields)
      fields.add(field.name, field.loc);
  }
}

} // namespace tracegen::model
