#include "Events/Selection.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {

bool Selection::resolve(const DialectSet &dialects) {
  if (!filter.acceptsEverything() && filter.accepts(Text::_info()))
    chosenTypes.push_back(&Text::_info());
  for (const DialectInfo *dialect : dialects.dialects())
    for (const RecordInfo &type : dialect->records)
      if (filter.accepts(type))
        chosenTypes.push_back(&type);
  for (const std::string &text : texts) {
    std::optional<Condition> condition = Condition::parse(text, chosenTypes);
    if (!condition)
      return false;
    parsed.push_back(std::move(*condition));
  }
  return true;
}

bool Selection::isNamed(const Event &event) const {
  return filter.accepts(*event.type) &&
         (event.status != Event::Status::Piece || !filter.acceptsEverything() ||
          !event.type->dialect);
}

bool Selection::isInChosenBlock(const Event &event) const {
  return event.block &&
         (isNamed(*event.block) || isInChosenBlock(*event.block));
}

bool Selection::isOfChosenType(const Event &event) const {
  return isInChosenBlock(event) ? event.status != Event::Status::Piece
                                : isNamed(event);
}

bool Selection::meetsConditions(const LoggedEvent &logged) const {
  return llvm::all_of(parsed, [&](const Condition &condition) {
    return condition.holds(logged);
  });
}

bool Selection::choosesRecordOf(const LoggedEvent &logged) const {
  auto isChosen = [&](const Event &event) {
    return event.status != Event::Status::Unfinished && isNamed(event) &&
           meetsConditions(logged.with(event));
  };
  for (const Event *block = logged.event.block; block; block = block->block)
    if (isChosen(*block))
      return false;
  return isChosen(logged.event);
}

EventKind Selection::kindOf(const Event &event) const {
  return {isInChosenBlock(event) ? event.blockType : nullptr, event.type};
}

static bool isPutTogether(const RecordInfo *type) {
  return type->isBlock() || type->meaning.stopsProgram ||
         (type->dialect &&
          llvm::any_of(type->dialect->records, [&](const RecordInfo &other) {
            return other.meaning.outlineOf == type->name ||
                   llvm::is_contained(other.meaning.repeatsEarlier, type->name);
          }));
}

bool Selection::needsEvents() const {
  return !parsed.empty() || (!filter.acceptsEverything() &&
                             llvm::any_of(chosenTypes, isPutTogether));
}

} // namespace tracegen
