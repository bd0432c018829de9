#include "Events/Condition.h"

#include "Support/Messages.h"

#include <compare>
#include <fmt/core.h>

namespace tracegen {

using Operator = Condition::Operator;

/// Longer spellings come before those that they start with.
static constexpr std::pair<llvm::StringLiteral, Operator> operators[] = {
    {"!=", Operator::NotEqual}, {"<=", Operator::AtMost},
    {">=", Operator::AtLeast},  {"==", Operator::Equal},
    {"=~", Operator::Matches},  {"=", Operator::Equal},
    {"<", Operator::Less},      {">", Operator::Greater},
    {"~", Operator::Matches}};

static std::optional<long double> parseNumber(llvm::StringRef text) {
  uint64_t whole = 0;
  double fraction = 0;
  if (llvm::StringRef digits = text;
      !digits.getAsInteger(digits.consume_front("0x") ? 16 : 10, whole))
    return whole;
  if (int64_t negative = 0; !text.getAsInteger(10, negative))
    return negative;
  if (!text.empty() && !text.getAsDouble(fraction))
    return fraction;
  return std::nullopt;
}

static llvm::StringRef unquote(llvm::StringRef text) {
  bool isQuoted = text.size() >= 2 && text.front() == text.back() &&
                  (text.front() == '"' || text.front() == '\'');
  return isQuoted ? text.drop_front().drop_back() : text;
}

std::optional<Condition>
Condition::parse(llvm::StringRef text,
                 llvm::ArrayRef<const RecordInfo *> types) {
  auto refuse = [&](const std::string &problem) {
    reportError(fmt::format("in --where='{}': {}", text.str(), problem));
    return std::nullopt;
  };
  llvm::StringRef name = text.take_front(text.find_first_of("=!<>~"));
  llvm::StringRef rest = text.drop_front(name.size());
  const auto *found = llvm::find_if(operators, [&](const auto &entry) {
    return rest.consume_front(entry.first);
  });
  rest = rest.trim();
  if (found == std::end(operators) || name.trim().empty() || rest.empty())
    return refuse("expected a key or a field, one of = != < <= > >= ~, and a "
                  "value, as in --where='duration_ms > 50'");
  std::optional<Operand> left = Operand::resolve(name.trim().str(), types);
  if (!left)
    return std::nullopt;

  Condition condition;
  condition.left = std::move(*left);
  condition.op = found->second;
  condition.right = unquote(rest);
  condition.number = parseNumber(condition.right);
  if (condition.op == Operator::Matches) {
    condition.pattern = llvm::Regex(condition.right);
    if (std::string problem; !condition.pattern.isValid(problem))
      return refuse("the regex is wrong: " + problem);
  } else if (condition.left.isAlwaysNumber() && !condition.number) {
    return refuse(fmt::format("'{}' is a number, and '{}' is not",
                              condition.left.name(), condition.right));
  }
  return condition;
}

static std::optional<long double> exactNumberOf(Value value) {
  if (value.type->kind == ValueKind::Signed)
    return value.get<int64_t>();
  if (value.type->kind == ValueKind::Unsigned ||
      value.type->kind == ValueKind::Hex)
    return value.get<uint64_t>();
  if (value.type->kind == ValueKind::Float)
    return value.get<double>();
  return std::nullopt;
}

bool Condition::holdsOf(Value value, Operator test) const {
  if (test == Operator::Matches)
    return pattern.match(textOf(value));
  std::optional<long double> own = exactNumberOf(value);
  // A subject may be a number, and then 10 is more than 9.
  if (!own && number && test != Operator::Equal)
    own = parseNumber(textOf(value));
  std::partial_ordering order = std::partial_ordering::unordered;
  if (own && number)
    order = *own <=> *number;
  else if (!own && (!number || test == Operator::Equal))
    order = textOf(value) <=> right;
  switch (test) {
  case Operator::AtMost:
    return std::is_lteq(order);
  case Operator::AtLeast:
    return std::is_gteq(order);
  case Operator::Less:
    return std::is_lt(order);
  case Operator::Greater:
    return std::is_gt(order);
  case Operator::Equal:
  case Operator::NotEqual:
  case Operator::Matches:
    break;
  }
  return std::is_eq(order);
}

bool Condition::holds(const LoggedEvent &logged) const {
  bool isNegated = op == Operator::NotEqual;
  return isNegated != left.any(logged, [&](Value value) {
    return holdsOf(value, isNegated ? Operator::Equal : op);
  });
}

} // namespace tracegen
