// PCRE2's JIT: a line's first bytes choose one anchored, mostly possessive
// pattern. Padding may have any length, so collapsed logs match too.

#include "parse/Contenders.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

using namespace bench;

namespace {

/// A group's name is its type: `d`, `x` or `f`. The others are strings.
class Pattern {
public:
  /// `rest` matches what follows `start`.
  Pattern(std::string_view start, const std::string &rest) : start(start) {
    int error = 0;
    PCRE2_SIZE offset = 0;
    std::string whole = rest + '$';
    code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(whole.data()),
                             whole.size(), PCRE2_ANCHORED | PCRE2_DUPNAMES,
                             &error, &offset, nullptr),
               pcre2_code_free);
    if (!code || pcre2_jit_compile(code.get(), PCRE2_JIT_COMPLETE) != 0)
      std::abort();
    data.reset(pcre2_match_data_create_from_pattern(code.get(), nullptr),
               pcre2_match_data_free);
    bounds = pcre2_get_ovector_pointer(data.get());

    uint32_t names = 0, entrySize = 0;
    PCRE2_SPTR entry = nullptr;
    pcre2_pattern_info(code.get(), PCRE2_INFO_NAMECOUNT, &names);
    pcre2_pattern_info(code.get(), PCRE2_INFO_NAMEENTRYSIZE, &entrySize);
    pcre2_pattern_info(code.get(), PCRE2_INFO_NAMETABLE, &entry);
    types.resize(pcre2_get_ovector_count(data.get()));
    for (; names > 0; --names, entry += entrySize)
      types[entry[0] << 8 | entry[1]] = entry[2];
  }

  bool match(std::string_view line, Checksum &sum) const {
    if (!line.starts_with(start))
      return false;
    int groups =
        pcre2_jit_match(code.get(), reinterpret_cast<PCRE2_SPTR>(line.data()),
                        line.size(), start.size(), 0, data.get(), nullptr);
    for (int group = 1; group < groups; ++group) {
      if (bounds[2 * group] == PCRE2_UNSET)
        continue;
      const char *begin = line.data() + bounds[2 * group];
      const char *end = line.data() + bounds[2 * group + 1];
      switch (types[group]) {
      case 'd':
        sum.addInteger(begin, end);
        break;
      case 'x':
        sum.addHex(begin, end);
        break;
      case 'f':
        sum.addReal(begin, end);
        break;
      default:
        sum.addText(begin, end);
      }
    }
    return groups > 0;
  }

private:
  std::string_view start;
  std::shared_ptr<pcre2_code> code;
  std::shared_ptr<pcre2_match_data> data;
  const PCRE2_SIZE *bounds = nullptr;
  std::vector<unsigned char> types;
};

} // namespace

static const std::string dec = R"((?<d>-?\d++))";
static const std::string hex = "0x(?<x>[0-9a-f]++)";
static const std::string real = R"((?<f>[\d.]++))";

static std::vector<Pattern> markCompactPatterns() {
  std::string line = dec + ":" + hex + R"(\] \[I:)" + hex + R"(\] ++)" + real +
                     " ms: pause=" + real + " mutator=" + real +
                     R"( gc=(\w++))";
#define KEY(name, type, conversion, limit)                                     \
  line += " " #name "=" + (std::is_integral_v<type> ? dec : real) +            \
          (std::string_view(conversion).ends_with('%') ? "%" : "");
#include "workloads/MarkCompactKeys.def"
  return {{"[", line}};
}

static std::vector<Pattern> v8Patterns() {
  std::string closure =
      R"(<JS Function (?:([^ (]++) )?\(SharedFunctionInfo )" + hex + R"(\)>)";
  std::string function = hex + " " + closure;
  std::string shared = hex + " <SharedFunctionInfo(?: ([^>]++))?>";
  std::string name = "([^ (@=]*+) ?";
  std::string share = dec + "/" + dec + R"( \()" + dec + R"(%\))";
  std::string object = "(?:<([a-z]++)>|" + closure +
                       "|<(an?) ([^ ]++) with map " + hex +
                       R"(>|<([\w ]++)\[)" + dec + R"(\]>))";
  std::string place = R"((?:\[sp \+ )" + dec + R"(\]|(\w++)))";
  return {
      {"0x", R"((?<x>[0-9a-f]++): \[top \+ )" + dec + R"(\] <- (?:)" + hex +
                 "(?: " + object + " ; (literal)| ?; (?:" +
                 "(caller's pc|caller's fp|context|function)|" + place +
                 " (?:" + hex + " " + object + "|" + dec + ")))|" + dec +
                 " ; " + place + R"( \((\w++)\)))"},
      {"[marking ", function + " for recompilation, reason: ([^,]++), " +
                        "ICs with typeinfo: " + share +
                        ", generic ICs: " + share + R"(\])"},
      {"[optimizing ",
       function + " - took " + real + ", " + real + ", " + real + R"( ms\])"},
      {"[disabled optimization for ", shared + R"(, reason: ([^\]]++)\])"},
      {"[deoptimizing (DEOPT ", R"((\w++)\): begin )" + hex + " " + name +
                                    R"(\(opt #)" + dec + R"(\) @)" + dec +
                                    ", FP to SP delta: " + dec + R"(\])"},
      {";;; deoptimize: ", "(.++)"},
      {"translating ", name + "=> node=" + dec + ", height=" + dec},
      {"[deoptimizing (", R"((\w++)\): end )" + hex + " " + name + "@" + dec +
                              " => node=" + dec + ", pc=" + hex +
                              R"(, state=(\w++), alignment=([^,]++), took )" +
                              real + R"( ms\])"},
      {"[removing optimized code for: ", R"(([^\]]*+)\])"},
      {"[evicting entry from optimizing code map (",
       R"(([^)]++)\) for )" + shared + R"((?: \(osr ast id )" + dec +
           R"(\))?\])"},
      {"[deoptimize global object @ ", hex + R"(\])"}};
}

static std::vector<Pattern> trufflePatterns() {
  std::string target = " *+((?>[^ <]+|.)+?)(<OSR>)?(?: (<opt>))?"
                       R"((?: <split-(\d++)-(\w++)>)? *+\|)";
  std::string pair = " *+" + dec + "/ *+" + dec;
  std::string call = R"(([^.(]++)\(([^:)]++):)" + dec + R"(\))";
  return {
      {"[truffle] opt done ",
       target + "ASTSize" + pair + R"( \|Time *+)" + real + R"(\( *+)" + real +
           R"(\+)" + real + R"( *+\)ms \|DirectCallNodes I *+)" + dec +
           "/D *+" + dec + R"( \|GraalNodes)" + pair + R"( \|CodeSize *+)" +
           dec + R"( \|Source *+((?>[^ :]+|.)+?)(?::)" + dec + ")? ?"},
      {"[truffle] opt invalidated ",
       target +
           R"(SourceClass *+(\w++) \|Source *+([^|]+) \|Reason *+(.*\S) ?)"},
      {"com.oracle.truffle.api.CompilerDirectives.", call},
      {"...", ""},
      {"", R"(([a-z]\w*+(?:\.[a-z]\w*+)*+)\.([\w$]++)\.)" + call}};
}

Checksum bench::parseWithPcre2(Format format, std::string_view log) {
  static const std::vector<Pattern> formats[] = {
      markCompactPatterns(), v8Patterns(), trufflePatterns()};
  const std::vector<Pattern> &patterns = formats[static_cast<int>(format)];

  Checksum sum;
  while (!log.empty()) {
    log.remove_prefix(log.find_first_not_of(' '));
    std::string_view line = log.substr(0, log.find('\n'));
    log.remove_prefix(line.size() + 1);
    auto pattern = patterns.begin();
    while (pattern != patterns.end() && !pattern->match(line, sum))
      ++pattern;
    sum.unreadLines += pattern == patterns.end();
  }
  return sum;
}
