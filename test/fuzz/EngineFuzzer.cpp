// The input's first four lines are the formats of a grammar; the rest is a log,
// which must come back byte for byte.

#include "Fuzzer.h"
#include "Grammar.h"
#include "Laws.h"
#include "tracegen/Builtins.h"

#include <fmt/core.h>
#include <optional>

using namespace tracegen;

/// Takes a line off `input`, and returns it as the inside of a TableGen string.
static std::string takeFormat(std::string_view &input) {
  size_t end = std::min(input.find('\n'), input.size());
  std::string format;
  for (char byte : input.substr(0, end))
    format += byte == '"' ? "\\\"" : std::string(1, byte);
  input.remove_prefix(std::min(end + 1, input.size()));
  // A final backslash would let the text out of its string.
  return format.ends_with('\\') ? "" : format;
}

struct Loaded {
  explicit Loaded(const std::string &text)
      : grammar(Grammar::load(llvm::MemoryBuffer::getMemBufferCopy(text), {},
                              diagnostics)) {
    if (grammar)
      laws.emplace(ReaderOptions{{&grammar->info()}, {&builtinWrappers()}});
  }

  Diagnostics diagnostics{llvm::nulls()};
  std::unique_ptr<Grammar> grammar;
  std::optional<Laws> laws;
};

void fuzz(std::string_view input) {
  std::string formats[4];
  for (std::string &format : formats)
    format = takeFormat(input);
  if (input.data() == nullptr ||
      (formats[0] + formats[1] + formats[2] + formats[3]).find("include") !=
          std::string::npos)
    return;
  std::string text =
      fmt::format(R"(include "Trace.td"
      def Toy : Dialect<"fuzzed"> {{ let versions = ["1", "2", "3"]; }}
      def T : Token<"[a-z ]+">;
      def E : Enum<["a", "ab", "1"]>;
      def P : Pairs<"{}">;
      def F : Fragment<"{}">;
      def N : Fragment<"{{_:%d}}">;
      def O : OneOf<[F, N]>;
      def L : List<N, ",">;
      def A : Line<"{}"> {{ let midLine = true; }}
      def B : Line<"{}">;
      def K : Block<(seq A:$a, (many B):$b, A:$z)>;)",
                  formats[0], formats[1], formats[2], formats[3]);
  // Many inputs in a row differ only in their log.
  static std::string loadedText;
  static std::optional<Loaded> loaded;
  if (text != loadedText) {
    loadedText = text;
    loaded.emplace(text);
  }
  if (loaded->laws)
    expectNothing(loaded->laws->findBroken(input));
}
