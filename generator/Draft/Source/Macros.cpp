#include "Draft/Source/Macros.h"

#include "Draft/Tokens.h"

#include <algorithm>
#include <fmt/core.h>

namespace tracegen::draft {

using Kind = Lexeme::Kind;

static constexpr size_t deepest = 32;
/// What one use of a macro may expand to, in lexemes.
static constexpr size_t mostWork = 20'000;

/// What follows the directive that `code` opens with, up to its end.
static Lexemes operandsOf(Lexemes code) {
  return {code.begin() + 1,
          std::ranges::find(code, Kind::EndOfDirective, &Lexeme::kind)};
}

static bool opensConditional(const Lexeme &lexeme) {
  return lexeme.kind == Kind::Directive && lexeme.text.starts_with("if");
}

static bool isAlternative(const Lexeme &lexeme) {
  return lexeme.kind == Kind::Directive && lexeme.text.starts_with("el");
}

Macros::Macros() {
  for (char letter : std::string_view("diouxX")) {
    for (const char *size : {"MAX", "PTR"})
      define(fmt::format("PRI{0}{1}=\"{0}\"", letter, size));
    for (const char *kind : {"", "FAST", "LEAST"})
      for (int bits : {8, 16, 32, 64})
        define(fmt::format("PRI{0}{1}{2}=\"{0}\"", letter, kind, bits));
  }
  for (const char *name :
       {"_LP64", "__LP64__", "__linux__", "__x86_64__", "__GNUC__"})
    define(name);
}

void Macros::define(std::string_view option) {
  size_t sign = std::min(option.find('='), option.size());
  std::vector<Lexeme> definition =
      lex(fmt::format("{} {}", option.substr(0, sign),
                      sign < option.size() ? option.substr(sign + 1) : "1"));
  if (!definition.empty())
    forget(definition[0].text);
  add(definition, true);
}

void Macros::add(Lexemes definition, bool isActive, Origin origin) {
  if (definition.empty())
    return;
  Macro macro{.isActive = isActive, .origin = origin};
  Lexemes body = definition.subspan(1);
  if (!body.empty() && body[0].is("(") && !body[0].followsBlank) {
    size_t end = findClosing(body);
    macro.takesArguments = true;
    for (Lexemes parameter : splitAt(body.subspan(1, end - 1), ","))
      macro.parameters.push_back(
          !parameter.empty() && parameter[0].isIdentifier() ? parameter[0].text
                                                            : "__VA_ARGS__");
    body = body.subspan(std::min(end + 1, body.size()));
  }
  macro.body.assign(body.begin(), body.end());
  macro.isExpanded =
      origin == Origin::Given ||
      ((!macro.takesArguments ||
        std::ranges::any_of(body, &Lexeme::isString)) &&
       !body.empty() && std::ranges::all_of(body, [](const Lexeme &lexeme) {
         return lexeme.isString() || lexeme.isIdentifier() || lexeme.is("#");
       }));
  auto [entry, isNew] = macros.try_emplace(definition[0].text, macro);
  if (!isNew &&
      (origin < entry->second.origin || (isActive && !entry->second.isActive)))
    entry->second = macro;
}

bool Macros::holds(const Lexeme &directive, Lexemes condition) const {
  auto isTrue = [&](Lexemes term) {
    bool isNegated = !term.empty() && term[0].is("!");
    auto name = std::ranges::find_if(term, [](const Lexeme &lexeme) {
      return lexeme.kind != Kind::Punctuation && !lexeme.is("defined");
    });
    if (name == term.end())
      return false;
    auto macro = macros.find(name->text);
    return isNegated != (name->kind == Kind::Number
                             ? name->text != "0"
                             : macro != macros.end() && macro->second.isActive);
  };
  return directive.text == "else" ||
         directive.text.ends_with("ndef") !=
             std::ranges::any_of(splitAt(condition, "||"), [&](Lexemes all) {
               return std::ranges::all_of(splitAt(all, "&&"), isTrue);
             });
}

/// `const char NAME[] = "…";` and `static final String NAME = "…";`
void Macros::learnConstant(Lexemes code, size_t assignment) {
  size_t name = assignment - (code[assignment - 1].is("]") ? 3 : 1);
  if (name > assignment || !code[name].isIdentifier())
    return;
  // `const char *name` can be assigned again.
  bool isPointer = name > 0 && code[name - 1].is("*");
  bool isConstant = false;
  for (size_t index = name; index-- > 0 && name - index < 6 &&
                            !isAmong(code[index].text, "; { } ( ,");)
    isConstant |=
        isAmong(code[index].text,
                isPointer ? "static constexpr" : "const final constexpr");
  std::vector<Lexeme> definition = {code[name]};
  for (const Lexeme &lexeme : code.subspan(assignment + 1)) {
    if (!lexeme.isString() && !lexeme.isIdentifier() && !lexeme.is("+")) {
      if (isConstant && lexeme.is(";"))
        add(definition, true);
      return;
    }
    definition.push_back(lexeme);
  }
}

void Macros::learn(Lexemes file, Origin origin) {
  struct Conditional {
    bool holds;
    bool anyHeld;
  };
  std::vector<Conditional> open;
  for (size_t index = 0; index < file.size(); ++index) {
    const Lexeme &lexeme = file[index];
    if (origin == Origin::Given && lexeme.is("=") && index > 0 &&
        index + 1 < file.size() && file[index + 1].isString())
      learnConstant(file, index);
    if (lexeme.kind != Kind::Directive)
      continue;
    Lexemes operands = operandsOf(file.subspan(index));
    index += operands.size();
    if (opensConditional(lexeme))
      open.push_back({false, false});
    if (lexeme.text == "define") {
      add(operands, std::ranges::all_of(open, &Conditional::holds), origin);
    } else if (!open.empty() && lexeme.text == "endif") {
      open.pop_back();
    } else if (!open.empty() &&
               (opensConditional(lexeme) || isAlternative(lexeme))) {
      open.back().holds = !open.back().anyHeld && holds(lexeme, operands);
      open.back().anyHeld |= open.back().holds;
    }
  }
}

std::vector<Lexeme> Macros::substitute(const Macro &macro, Lexemes arguments) {
  std::vector<Lexemes> values = splitAt(arguments, ",");
  // The last parameter takes any that are left.
  size_t count = macro.parameters.size();
  if (count != 0 && values.size() > count)
    values[count - 1] = {values[count - 1].begin(), arguments.end()};
  values.resize(count);

  std::vector<Lexeme> result;
  std::string_view operation;
  for (const Lexeme &lexeme : macro.body) {
    if (lexeme.is("#") || lexeme.is("##")) {
      operation = lexeme.text;
      continue;
    }
    size_t index = std::ranges::find(macro.parameters, lexeme.text) -
                   macro.parameters.begin();
    Lexemes value = lexeme.isIdentifier() && index < count
                        ? values[index]
                        : Lexemes(&lexeme, 1);
    if (operation == "#") {
      Lexeme &string = result.emplace_back(Lexeme{Kind::String});
      for (const Lexeme &part : value)
        string.text.append(part.followsBlank && &part != value.data(), ' ')
            .append(part.text);
      value = {};
    } else if (operation == "##" && !value.empty() && !result.empty() &&
               result.back().isIdentifier()) {
      result.back().text += value[0].text;
      value = value.subspan(1);
    }
    result.insert(result.end(), value.begin(), value.end());
    operation = {};
  }
  return result;
}

struct Macros::Expansion {
  std::vector<Lexeme> result;
  /// The macros that are being expanded, and the line that uses the first.
  std::vector<const Macro *> open;
  unsigned line = 0;
  size_t work = 0;
};

void Macros::expand(Lexemes code, Expansion &expansion) const {
  for (size_t index = 0; index < code.size(); ++index) {
    const Lexeme &lexeme = code[index];
    if (expansion.open.empty()) {
      expansion.line = lexeme.line;
      expansion.work = 0;
    }
    auto found =
        lexeme.isIdentifier() ? macros.find(lexeme.text) : macros.end();
    Lexemes rest = code.subspan(index + 1);
    const Macro *macro = found == macros.end() ? nullptr : &found->second;
    // `NAME(NAME(x))` is no recursion, and a true one ends at the limits.
    if (!macro || !macro->isExpanded || expansion.open.size() == deepest ||
        expansion.work > mostWork ||
        (macro->takesArguments
             ? rest.empty() || !rest[0].is("(")
             : std::ranges::count(expansion.open, macro) != 0)) {
      expansion.result.push_back(lexeme);
      expansion.result.back().line = expansion.line;
      continue;
    }
    Lexemes arguments;
    if (macro->takesArguments) {
      arguments = rest.subspan(1, findClosing(rest) - 1);
      index += arguments.size() + 2;
    }
    std::vector<Lexeme> body = substitute(*macro, arguments);
    expansion.work += body.size() + 1;
    expansion.open.push_back(macro);
    expand(body, expansion);
    expansion.open.pop_back();
  }
}

std::vector<Lexeme> Macros::expand(Lexemes file) const {
  std::vector<Lexeme> code;
  // How many conditionals are open within an `#if 0`, itself included.
  unsigned hidden = 0;
  for (size_t index = 0; index < file.size(); ++index) {
    const Lexeme &lexeme = file[index];
    if (lexeme.kind != Kind::Directive) {
      if (hidden == 0)
        code.push_back(lexeme);
      continue;
    }
    Lexemes operands = operandsOf(file.subspan(index));
    index += operands.size() + 1;
    auto keep = [&](const char *name) {
      if (hidden == 0)
        code.push_back({Kind::Directive, name, lexeme.line});
    };
    if (opensConditional(lexeme)) {
      keep("if");
      hidden += hidden != 0 || (operands.size() == 1 && operands[0].is("0"));
    } else if (isAlternative(lexeme)) {
      hidden -= hidden == 1;
      keep("else");
    } else if (lexeme.text == "endif") {
      hidden -= hidden != 0;
      keep("endif");
    }
  }
  Expansion expansion;
  expand(code, expansion);
  return std::move(expansion.result);
}

} // namespace tracegen::draft
