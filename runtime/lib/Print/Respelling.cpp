#include "Print/Respelling.h"

#include "Support/Lookalikes.h"
#include "Values/PairSyntax.h"

#include <cmath>

namespace tracegen {

static std::string_view textOf(CanonicalLine line, uint32_t begin,
                               uint32_t end) {
  return {line.text.data() + begin, end - begin};
}

static bool allBlank(std::string_view text) {
  return std::all_of(text.begin(), text.end(), isBlank);
}

/// The blanks around an empty string are one run, kept with the next word. An
/// extra pair's value has a word even so: it may be spelt `""`.
static bool isSkipped(const Word &word) {
  return word.begin == word.end && word.kind == Word::Kind::Value;
}

static bool same(double a, double b) {
  return std::signbit(a) == std::signbit(b) &&
         (a == b || (std::isnan(a) && std::isnan(b)));
}

template <typename T>
static bool readsAs(std::string_view spelling, Conversion conversion,
                    const void *data) {
  const char *end = spelling.data() + spelling.size();
  T value{};
  if (spelling.empty() ||
      scanLoose(spelling.data(), end, conversion, value) != end)
    return false;
  if constexpr (std::is_same_v<T, double>)
    return same(value, at<T>(data));
  else
    return value == at<T>(data);
}

/// Whether a stored spelling still stands for the word's value.
static bool stillFits(std::string_view spelling, const Word &word) {
  auto lineBreaks = std::count(spelling.begin(), spelling.end(), '\n');
  switch (word.kind) {
  case Word::Kind::Literal:
    return false;
  case Word::Kind::LineBreak:
    return lineBreaks == 1 ||
           (lineBreaks == 0 && spelling.find('\r') != std::string_view::npos);
  case Word::Kind::ExtraValue: {
    const auto &extra = at<ExtraPair>(word.value);
    ExtraPair read = readExtraValue(spelling);
    return lineBreaks == 0 && read.number.present == extra.number.present &&
           (read.number ? same(*read.number, *extra.number)
                        : read.text == extra.text);
  }
  case Word::Kind::Value:
    break;
  }
  if (word.conversion.kind() == ValueKind::Signed)
    return readsAs<int64_t>(spelling, word.conversion, word.value);
  if (word.conversion.kind() == ValueKind::Float)
    return readsAs<double>(spelling, word.conversion, word.value);
  return word.conversion.isNumber() &&
         readsAs<uint64_t>(spelling, word.conversion, word.value);
}

bool Respellings::find(CanonicalLine canonical, std::string_view actual,
                       Span<std::string_view> values) {
  blanks.clear();
  spellings.clear();
  const char *p = actual.data();
  const char *end = p + actual.size();
  const std::string_view *value = values.begin();
  uint32_t printed = 0;
  uint32_t index = 0;
  auto noteBlanks = [&](const char *upTo, uint32_t printedUpTo) {
    if (between(p, upTo) != textOf(canonical, printed, printedUpTo))
      blanks.push_back({index, between(p, upTo)});
  };

  for (; index < canonical.words.size(); ++index) {
    const Word &word = canonical.words[index];
    std::string_view expected = textOf(canonical, word.begin, word.end);
    std::string_view found;
    if (word.kind == Word::Kind::Literal) {
      const char *start = skipBlanks(p, end);
      if (!hasPrefix(start, end, expected))
        return false;
      found = {start, expected.size()};
    } else {
      if (value == values.end())
        return false;
      found = *value++;
      if (isSkipped(word) && found.empty())
        continue;
      if (found.data() < p || !allBlank(between(p, found.data())) ||
          isSkipped(word))
        return false;
      if (found != expected) {
        // Or else it is another word's value, and the printer would ignore it.
        if (!stillFits(found, word))
          return false;
        spellings.push_back({index, found});
      }
    }
    noteBlanks(found.data(), word.begin);
    p = found.data() + found.size();
    printed = word.end;
  }
  noteBlanks(end, static_cast<uint32_t>(canonical.text.size()));
  return value == values.end() && skipBlanks(p, end) == end;
}

namespace {
/// Looks up a layout's entries for words in rising order.
class Entries {
public:
  explicit Entries(Span<Respelling> all) : next(all.begin()), end(all.end()) {}

  const Respelling *forWord(size_t word) {
    while (next != end && next->word < word)
      ++next;
    return next != end && next->word == word ? next : nullptr;
  }

private:
  const Respelling *next;
  const Respelling *end;
};
} // namespace

void appendRespelt(CanonicalLine canonical, const Layout &layout, Buffer &out,
                   std::vector<Word> *moved) {
  Entries blanks(layout.blanks);
  Entries spellings(layout.spellings);
  size_t start = out.size();
  uint32_t printed = 0;
  auto appendBlanks = [&](size_t index, uint32_t upTo) {
    const Respelling *stored = blanks.forWord(index);
    out.append(stored && allBlank(stored->text)
                   ? stored->text
                   : textOf(canonical, printed, upTo));
  };

  for (size_t index = 0; index < canonical.words.size(); ++index) {
    Word word = canonical.words[index];
    std::string_view text = textOf(canonical, word.begin, word.end);
    if (!isSkipped(word)) {
      appendBlanks(index, word.begin);
      const Respelling *stored = spellings.forWord(index);
      if (stored && stillFits(stored->text, word))
        text = stored->text;
      printed = word.end;
    }
    word.begin = static_cast<uint32_t>(out.size() - start);
    word.end = static_cast<uint32_t>(word.begin + text.size());
    out.append(text);
    if (moved)
      moved->push_back(word);
  }
  appendBlanks(canonical.words.size(),
               static_cast<uint32_t>(canonical.text.size()));
}

void restoreLookalikes(Span<Respelling> stored, size_t start, Buffer &out,
                       std::vector<uint32_t> &places) {
  std::string plain(out.view().substr(start));
  out.truncate(start);
  places.clear();
  Entries entries(stored);
  for (size_t index = 0; index < plain.size(); ++index) {
    places.push_back(static_cast<uint32_t>(out.size() - start));
    const Respelling *entry = entries.forWord(index);
    const Lookalike *found = entry ? lookalikeAt(entry->text) : nullptr;
    if (found && found->plain == plain[index])
      out.append(found->text);
    else
      out.append(plain[index]);
  }
  places.push_back(static_cast<uint32_t>(out.size() - start));
}

} // namespace tracegen
