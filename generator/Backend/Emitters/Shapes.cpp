// What is read off a plan's steps.

#include "Backend/Emitters/Plan.h"

#include "llvm/Support/ConvertUTF.h"

#include <fmt/core.h>
#include <map>
#include <set>

namespace tracegen::emitter {

void forEachStep(const Steps &steps,
                 llvm::function_ref<void(const Step &)> visit) {
  for (const Step &step : steps) {
    visit(step);
    forEachStep(step.body, visit);
    forEachStep(step.otherwise, visit);
  }
}

void forEachStep(const Plan &plan,
                 llvm::function_ref<void(const Step &)> visit) {
  for (const Shape &shape : plan.shapes)
    forEachStep(shape.steps, visit);
}

using Copies = std::map<const Member *, const Member *>;

static void useCopies(Steps &steps, const Copies &copies) {
  for (Step &step : steps) {
    if (step.member && !step.member->isItem)
      step.member = copies.at(step.member);
    for (const Member *&witness : step.witnesses)
      witness = copies.at(witness);
    useCopies(step.body, copies);
    useCopies(step.otherwise, copies);
  }
}

Shape slice(const Shape &whole, Steps steps) {
  std::set<const Member *> used;
  forEachStep(steps, [&](const Step &step) { used.insert(step.member); });

  Shape part{.name = whole.name,
             .summary = whole.summary,
             .steps = std::move(steps),
             .isLine = whole.isLine};
  Copies copies;
  for (const Member &member : whole.members)
    if (used.contains(&member))
      copies[&member] = &part.members.emplace_back(member);
  useCopies(part.steps, copies);
  for (const Share &share : whole.shares)
    if (used.contains(share.column) && used.contains(share.of))
      part.shares.push_back(
          {copies.at(share.column), copies.at(share.of), share.running});
  return part;
}

static void addParameters(const Shape &shape, const std::string &path,
                          std::vector<Parameter> &parameters) {
  std::map<const Member *, size_t> places;
  forEachStep(shape.steps, [&](const Step &step) {
    const Member *member = step.member;
    if (!member || member->isItem || member->shape->kind == ValueKind::Extras)
      return;
    auto [place, isNew] = places.emplace(member, parameters.size());
    if (member->shape->kind == ValueKind::Struct && !member->optional) {
      if (isNew)
        addParameters(*member->shape, path + member->name + ".", parameters);
      return;
    }

    Conversion conversion{.letter = step.conversion.letter,
                          .precision = step.conversion.precision};
    bool isNarrow = narrowBits(step.argument) != 0 && conversion.letter != 'd';
    if (isNew)
      parameters.push_back({path, member, conversion, isNarrow});
    Parameter &parameter = parameters[place->second];
    parameter.isNarrow &= isNarrow;
    if (parameter.conversion != conversion)
      parameter.conversion = {};
  });
}

std::vector<Parameter> parametersOf(const Shape &shape) {
  std::vector<Parameter> parameters;
  addParameters(shape, "", parameters);
  return parameters;
}

bool printsNothing(const Steps &steps) {
  return llvm::all_of(steps, [](const Step &step) {
    return step.kind == Step::Kind::IfTrue && printsNothing(step.body) &&
           printsNothing(step.otherwise);
  });
}

bool verifyUtf8(const Plan &plan, std::string_view language,
                Diagnostics &diagnostics) {
  // Pieces repeat their lines' text.
  std::set<const char *> reported;
  forEachStep(plan, [&](const Step &step) {
    llvm::StringRef text = step.text;
    const llvm::UTF8 *start = text.bytes_begin();
    if (!llvm::isLegalUTF8String(&start, text.bytes_end()) &&
        reported.insert(step.loc.getPointer()).second)
      diagnostics.error(step.loc, fmt::format("a {} emitter cannot print this "
                                              "text, which is not UTF-8",
                                              language));
  });
  return reported.empty();
}

} // namespace tracegen::emitter
