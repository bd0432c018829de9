// Prints a line's `key=value` list.

#include "Print/LinePrinter.h"

#include "Values/PairSyntax.h"
#include "tracegen/WriteNumber.h"

#include <charconv>
#include <cmath>

namespace tracegen {

const LinePrinter::PairsPlan &LinePrinter::planFor(const PairsInfo &info) {
  PairsPlan &plan = plans[&info];
  if (!plan.openings.empty())
    return plan;
  for (const PairKey &key : info.keys) {
    std::string text(info.separator);
    text.append(info.quote).append(key.name).append(info.quote);
    plan.openings.emplace_back(text.append(info.assign));
  }
  for (const PairForm &form : info.forms)
    if (form.field == plan.presentOffsets.size())
      plan.presentOffsets.push_back(form.presentOffset);
  return plan;
}

/// Lists what the record has: the version's keys in its order, then the other
/// declared ones, then the extra ones.
void LinePrinter::collectPairs(const Step &step, const PairsPlan &plan) {
  const PairsInfo &info = *step.pairs;
  pairItems.truncate(0);
  fieldPrinted.assign(info.forms.size(), false);
  auto add = [&](const PairForm &form) {
    if (!at<bool>(base, form.presentOffset) || fieldPrinted[form.field])
      return;
    fieldPrinted[form.field] = true;
    pairItems.push() = {info.keys[form.key].name, &form, nullptr};
  };
  // Of two keys for one field, the log's own comes first.
  for (std::string_view name : line.order) {
    if (const PairKey *key = findKey(info, name)) {
      for (const PairForm &form : key->forms)
        if ((form.versions & onlyVersion(line.version)) != 0)
          add(form);
      std::for_each(key->forms.begin(), key->forms.end(), add);
    }
  }
  for (uint16_t index : info.sequences[line.version])
    add(info.forms[index]);
  size_t present = 0;
  for (uint32_t offset : plan.presentOffsets)
    present += at<bool>(base, offset);
  if (present != pairItems.size())
    std::for_each(info.forms.begin(), info.forms.end(), add);
  if (!pairItems.empty())
    for (const ExtraPair &extra : at<Span<ExtraPair>>(base, step.offset))
      pairItems.push() = {extra.key, nullptr, &extra};
}

void LinePrinter::reorderPairs() {
  auto placed = pairItems.begin();
  for (std::string_view name : line.order) {
    auto item =
        std::find_if(placed, pairItems.end(),
                     [&](const PairItem &item) { return item.key == name; });
    if (item != pairItems.end())
      std::rotate(placed++, item, item + 1);
  }
}

TRACEGEN_FOLD bool LinePrinter::declaredPair(const PairsInfo &info,
                                             const PairForm &form) {
  const void *data = &at<char>(base, form.offset);
  if (form.conversion.kind() == ValueKind::String) {
    std::string_view text =
        truncateToPrecision(at<std::string_view>(data), form.conversion);
    const char *end = text.data() + text.size();
    if (text.empty() ? form.conversion.letter == 'c'
                     : endOfPairText(info, form, text.data(), end) != end)
      return refuse(form.path, "holds a line break, or text that would end it");
  }
  if (!form.before.empty())
    literal(form.before);
  value(form.conversion, data, form.path, form.varies);
  if (!form.after.empty())
    literal(form.after);
  return true;
}

bool LinePrinter::extraPair(const Step &step, const ExtraPair &extra) {
  const PairsInfo &info = *step.pairs;
  size_t start = out->size();
  if (extra.number) {
    constexpr size_t room = 64;
    double magnitude = std::fabs(*extra.number);
    bool plain = magnitude == 0 || (magnitude >= 1e-5 && magnitude < 1e16);
    char *digits = out->reserve(room);
    out->commit(std::to_chars(digits, digits + room, *extra.number,
                              plain ? std::chars_format::fixed
                                    : std::chars_format::general)
                    .ptr);
  } else {
    std::string_view text = extra.text;
    if (text.find('\n') != std::string_view::npos)
      return refuse(step.text, "holds a line break");
    const char *end = text.data() + text.size();
    bool quoted = !info.quote.empty() || readExtraValue(text).text != text ||
                  endOfBareText(info, text.data(), end) != end;
    out->append('"', quoted);
    out->append(text);
    out->append('"', quoted);
  }
  addWord({.kind = Word::Kind::ExtraValue,
           .varies = step.varies && extra.number.present,
           .value = &extra,
           .path = extra.key},
          start);
  return true;
}

const Step *LinePrinter::pairs(const Step &step) {
  const PairsInfo &info = *step.pairs;
  const PairsPlan &plan = planFor(info);
  collectPairs(step, plan);
  if (pairItems.empty())
    return refuse(info.forms.front().path,
                  "is missing, and so is every other declared key");
  // Every key that the record has is printed, whatever the version.
  for (uint32_t offset : plan.presentOffsets)
    if (at<bool>(base, offset))
      notePrinted(offset);
  notePrinted(step.offset);
  reorderPairs();
  for (const PairItem &item : pairItems) {
    bool isSeparated =
        &item != pairItems.begin() && !(item.form && item.form->glued);
    size_t start = out->size() + (isSeparated ? info.separator.size() : 0);
    if (isSeparated && item.form && !line.trackWords) {
      const Snippet &opening = plan.openings[item.form->key];
      out->commit(opening.write(out->reserve(opening.room())));
    } else {
      literal(isSeparated ? info.separator : "");
      wordEnded = true;
      for (std::string_view text :
           {info.quote, item.key, info.quote, info.assign})
        literal(text);
      keyList.push_back(item.key);
    }
    if (item.form) {
      if (!declaredPair(info, *item.form))
        return nullptr;
      continue;
    }
    std::string_view name;
    if (!scanKey(info, out->data() + start, out->data() + out->size(), name) ||
        name != item.key)
      return refuse(step.text, "has a key that could not be read back");
    if (!extraPair(step, *item.extra))
      return nullptr;
  }
  return &step + 1;
}

} // namespace tracegen
