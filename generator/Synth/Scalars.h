// Makes up the numbers and strings of a record.

#ifndef TRACEGEN_SYNTH_SCALARS_H
#define TRACEGEN_SYNTH_SCALARS_H

#include "Synth/Random.h"
#include "tracegen/Steps.h"

#include <string>

namespace tracegen {

enum class Variety {
  /// Short positive numbers that show their conversion; lower-case words.
  Plain,
  /// What a log might hold.
  Plausible,
  /// Also the extremes, and whatever bytes a string's rule allows.
  Wild,
};

class ScalarSource {
public:
  ScalarSource(uint64_t seed, Variety numbers, Variety strings)
      : random(seed), numbers(numbers), strings(strings) {}

  /// Stores a number that `conversion` prints without rounding it.
  void drawNumber(Conversion conversion, void *value);

  /// Returns text that the rule takes. It is empty only if it has to be.
  std::string drawString(const TextRule &rule, Conversion conversion);

  /// Returns a number from `least` to `most`.
  uint64_t drawCount(uint64_t least, uint64_t most) {
    return random.between(least, most);
  }

private:
  uint64_t drawDigits(unsigned most);
  uint64_t drawDecimal(Conversion conversion);
  uint64_t drawHex(Conversion conversion);
  double drawFloat(Conversion conversion);
  std::string drawWord();
  std::string drawText(const TextRule &rule, size_t longest);
  std::string nest(const TextNesting &nesting, std::string text,
                   size_t longest);
  std::string drawFromClass(const TextRule &rule, size_t longest);
  bool isExtreme() { return numbers == Variety::Wild && random.chance(25); }

  Random random;
  Variety numbers;
  Variety strings;
};

/// Returns the number at `value` as the conversion prints it.
std::string spellNumber(Conversion conversion, const void *value);

/// Returns what is left of `value` once the conversion has printed it.
double roundToFormat(double value, Conversion conversion);

} // namespace tracegen

#endif // TRACEGEN_SYNTH_SCALARS_H
