#include "Print/LinePrinter.h"

#include "Print/DroppedField.h"
#include "Support/Blanks.h"
#include "tracegen/Reader.h"
#include "tracegen/WriteNumber.h"
#include "tracegen/detail/Pen.h"

namespace tracegen {

const Step *LinePrinter::jump(const Step &step) const {
  return &line.info->steps[step.target];
}

const Step *LinePrinter::enterGroupIf(bool enters, const Step &step) {
  skippedSteps |= !enters;
  return enters ? &step + 1 : jump(step);
}

const Step *LinePrinter::refuse(std::string_view path,
                                std::string_view problem) {
  refusal = "field '";
  refusal.append(path).append("' of ").append(line.info->name);
  refusal.append(" ").append(problem);
  return nullptr;
}

TRACEGEN_FOLD const Step *LinePrinter::run(const Step &step) {
  const Step *next = &step + 1;
  switch (step.op) {
  case Op::Literal:
    literal(step.text);
    return next;
  case Op::LineBreak:
    out->append('\n');
    addWord({.kind = Word::Kind::LineBreak}, out->size() - 1);
    return next;
  case Op::Boolean:
    notePrinted(step.offset);
    [[fallthrough]];
  case Op::Signed:
  case Op::Unsigned:
  case Op::Float:
    value(step.conversion, &at<char>(base, step.offset), step.text,
          step.varies);
    return next;
  case Op::Spellings:
    return spellings(step);
  case Op::Text:
    return string(step);
  case Op::Indent:
    return indent(step);
  case Op::PadBegin:
    pads.push_back({out->size(), wordList.size()});
    wordEnded = true;
    return next;
  case Op::PadEnd:
    return padEnd(step);
  case Op::Pairs:
    return pairs(step);
  case Op::Present:
    notePrinted(step.offset);
    return at<bool>(base, step.offset) ? next : refuse(step.text, "is missing");
  case Op::Flag:
    notePrinted(step.offset);
    return next;
  case Op::Progress:
    return next;
  case Op::Optional:
    return enterGroupIf(hasWitness(step, base, line.version), step);
  case Op::IfVersion:
    return enterGroupIf(
        (step.ifVersion.versions & onlyVersion(line.version)) != 0, step);
  case Op::IfFlag:
    return enterGroupIf((step.ifFlag.flag & line.flags) != 0, step);
  case Op::Alternative:
    if (at<uint64_t>(base, step.offset) == step.alternative.index &&
        (step.alternative.versions & onlyVersion(line.version)) != 0)
      return next;
    return step.target != 0
               ? jump(step)
               : refuse(step.text, "is of a kind that this version lacks");
  case Op::Jump:
    skippedSteps = true;
    return jump(step);
  case Op::ListBegin: {
    AnyList elements = at<AnyList>(base, step.offset);
    if (elements.empty())
      return step.target != 0 ? jump(step) : refuse(step.text, "is empty");
    notePrinted(step.offset);
    lists.push_back({base, elements, 0});
    return next;
  }
  case Op::ListItem:
    base = lists.back().elements.data() +
           lists.back().index * step.listItem.elementSize;
    return next;
  case Op::ListMore:
    base = lists.back().outerBase;
    if (++lists.back().index < lists.back().elements.size())
      return next;
    lists.pop_back();
    return jump(step);
  case Op::End:
    break;
  }
  return &step;
}

bool LinePrinter::print(const Request &request, Buffer &buffer) {
  if (GeneratedPrinter printer = request.info->printer;
      printer && !request.trackWords && request.order.empty()) {
    size_t start = buffer.size();
    if (printer(request.data, onlyVersion(request.version), request.flags,
                buffer))
      return true;
    buffer.truncate(start);
  }
  return runSteps(request, buffer);
}

bool LinePrinter::runSteps(const Request &request, Buffer &buffer) {
  line = request;
  out = &buffer;
  lineStart = buffer.size();
  base = request.data;
  pads.clear();
  lists.clear();
  wordList.clear();
  keyList.clear();
  printedFields.clear();
  skippedSteps = false;
  const Step *step = request.info->steps.data();
  while (step && step->op != Op::End)
    step = run(*step);
  return step && verifyNothingDropped();
}

bool LinePrinter::verifyNothingDropped() {
  if (!line.needsEveryField || !skippedSteps)
    return true;
  std::optional<DroppedField> dropped =
      findDroppedField({line.info, line.data}, line.version, printedFields);
  if (dropped)
    refuse(dropped->path, dropped->problem);
  return !dropped;
}

void LinePrinter::addWord(Word word, size_t start) {
  if (!line.trackWords)
    return;
  word.begin = static_cast<uint32_t>(start - lineStart);
  word.end = static_cast<uint32_t>(out->size() - lineStart);
  wordList.push_back(word);
}

void LinePrinter::addLiteralWords(std::string_view text) {
  auto offset = static_cast<uint32_t>(out->size() - text.size() - lineStart);
  for (size_t index = 0; index < text.size();) {
    if (isBlank(text[index])) {
      ++index;
      continue;
    }
    auto begin = static_cast<uint32_t>(offset + index);
    while (index < text.size() && !isBlank(text[index]))
      ++index;
    if (wordEnded || wordList.empty() || wordList.back().end != begin ||
        wordList.back().kind != Word::Kind::Literal)
      wordList.push_back({.begin = begin});
    wordList.back().end = static_cast<uint32_t>(offset + index);
    wordEnded = false;
  }
}

/// Writers fold to much quicker code where their conversion is a constant.
template <typename T, Conversion... Usual>
TRACEGEN_FOLD static void appendNumber(Conversion conversion, const void *data,
                                       Buffer &out) {
  auto appendIf = [&](Conversion usual) {
    if (std::bit_cast<uint64_t>(conversion) != std::bit_cast<uint64_t>(usual))
      return false;
    out.commit(
        writeNumber(out.reserve(maxNumberLength(usual)), usual, at<T>(data)));
    return true;
  };
  if (!(appendIf(Usual) || ...))
    out.commit(writeNumber(out.reserve(maxNumberLength(conversion)), conversion,
                           at<T>(data)));
}

template <int Decimals>
static constexpr Conversion fixed = {'f', 0, 0, Decimals};

[[gnu::flatten]] void LinePrinter::appendValue(const Conversion &conversion,
                                               const void *data) {
  switch (conversion.kind()) {
  case ValueKind::String:
    return append(truncateToPrecision(at<std::string_view>(data), conversion));
  case ValueKind::Bool:
    return append(at<bool>(data) ? "true" : "false");
  case ValueKind::Signed:
    return appendNumber<int64_t, Conversion{'d'}>(conversion, data, *out);
  case ValueKind::Float:
    return appendNumber<double, fixed<1>, fixed<2>, fixed<3>>(conversion, data,
                                                              *out);
  default:
    return appendNumber<uint64_t, Conversion{'u'}, Conversion{'p'}>(conversion,
                                                                    data, *out);
  }
}

void LinePrinter::addValueWord(const Word &value, size_t start) {
  addWord(value, start);
  Conversion conversion = value.conversion;
  if (conversion.kind() != ValueKind::String) {
    std::string_view digits = trimBlanks(out->view().substr(start));
    Word &word = wordList.back();
    word.begin = static_cast<uint32_t>(digits.data() - out->data() - lineStart);
    word.end = static_cast<uint32_t>(word.begin + digits.size());
    if (conversion.has(Conversion::Left))
      word.padAfter = out->size() - lineStart - word.end;
    if (conversion.has(Conversion::Space) ||
        (conversion.width > 0 && !conversion.has(Conversion::Left) &&
         !conversion.has(Conversion::Zero)))
      word.padBefore = word.begin - (start - lineStart);
  }
}

const Step *LinePrinter::spellings(const Step &step) {
  const auto &text = at<std::string_view>(base, step.offset);
  if (!detail::isSpelling(*step.rule, text))
    return step.rule->closed ? refuse(step.text, "is not a known spelling")
                             : &step + 1;
  value(step.conversion, &text, step.text, step.varies);
  return jump(step);
}

const Step *LinePrinter::string(const Step &step) {
  const auto &whole = at<std::string_view>(base, step.offset);
  std::string_view text = truncateToPrecision(whole, step.conversion);
  if (holdsLineBreak(text))
    return refuse(step.text, "holds a line break");
  if (!canBeReadBack(*step.rule, text))
    return refuse(step.text, "is not text that its format can read back");
  value(step.conversion, &whole, step.text, step.varies);
  return &step + 1;
}

const Step *LinePrinter::indent(const Step &step) {
  auto depth = at<uint64_t>(base, step.offset);
  if (depth > maxLineBytes / step.indent.blanksPerLevel)
    return refuse(step.text, "is negative, or too deep for a line");
  out->append(' ', depth * step.indent.blanksPerLevel);
  return &step + 1;
}

const Step *LinePrinter::padEnd(const Step &step) {
  OpenPad pad = pads.back();
  pads.pop_back();
  wordEnded = true;
  uint64_t width = step.pad.widthIsField() ? at<uint64_t>(base, step.offset)
                                           : step.pad.width;
  if (width > maxLineBytes)
    return refuse(step.text, "is negative, or too wide for a line");
  size_t length = out->size() - pad.start;
  size_t used = displayWidth(out->view().substr(pad.start), step.pad.style);
  size_t blanks = used < width ? width - used : 0;
  if (pad.firstWord < wordList.size()) {
    Optional<uint32_t> &padding = step.pad.left
                                      ? wordList.back().padAfter
                                      : wordList[pad.firstWord].padBefore;
    padding = padding.valueOr(0) + blanks;
  }
  if (blanks == 0)
    return &step + 1;
  out->append(' ', blanks);
  if (step.pad.left)
    return &step + 1;
  char *text = out->data() + pad.start;
  std::memmove(text + blanks, text, length);
  std::memset(text, ' ', blanks);
  for (size_t index = pad.firstWord; index < wordList.size(); ++index) {
    wordList[index].begin += blanks;
    wordList[index].end += blanks;
  }
  return &step + 1;
}

} // namespace tracegen
