#include "Records/Meaning.h"

#include <cmath>

namespace tracegen {

std::optional<double> numberOf(Value value) {
  if (!value)
    return std::nullopt;
  ValueKind kind = value.type->kind;
  if (kind == ValueKind::Signed)
    return static_cast<double>(value.get<int64_t>());
  if (kind == ValueKind::Unsigned || kind == ValueKind::Hex)
    return static_cast<double>(value.get<uint64_t>());
  if (kind == ValueKind::Float && std::isfinite(value.get<double>()))
    return value.get<double>();
  return std::nullopt;
}

} // namespace tracegen
