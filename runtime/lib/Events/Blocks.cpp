#include "Events/Blocks.h"

#include "Events/Measures.h"
#include "Events/Nesting.h"

#include <tuple>
#include <unordered_set>

namespace tracegen {
namespace {

bool saysAnything(const Meaning &meaning) {
  return !meaning.subject.empty() || !meaning.reason.empty() ||
         !meaning.duration.empty() || !meaning.stopsAndRuns.empty() ||
         !meaning.sizeBefore.empty() || !meaning.sizeAfter.empty() ||
         !meaning.capacity.empty();
}

/// A block's meaning is usually read from its first or last line, which then
/// only repeats it.
bool addsTo(const Event &part, const Event &block) {
  return part.duration || part.pauseTime || (part.subject && !block.subject) ||
         (part.reason && !block.reason) ||
         (part.hasSizes() && !block.hasSizes());
}

class PartReader {
public:
  PartReader(std::vector<Event> &events, const Plan &plan)
      : events(events), plan(plan) {}

  void read() {
    noteTable(events.front());
    readParts(Record(events.front().record), 0);
    events.front().lastLine = lastLine;
    for (size_t index = 1; index < events.size(); ++index)
      events[index].block = &events[owners[index - 1]];
    nestByPath();
  }

private:
  static void noteTable(Event &event) {
    if (event.type->meaning.mayOverlap)
      event.table = event.subject.value_or(std::string(event.type->name));
  }

  /// `owner` indexes the nearest event around the block.
  void readParts(const Record &block, size_t owner) {
    for (const Member &member : block.info->members) {
      forEachPart(block, member, [&](const Record &part) {
        lastLine = part.line;
        bool isAdded = add(part, block, member.repeats(), owner);
        size_t index = events.size() - 1;
        if (part.info->isBlock())
          readParts(part, isAdded ? index : owner);
        if (isAdded)
          events[index].lastLine = lastLine;
      });
    }
  }

  bool add(const Record &part, const Record &block, bool isRow, size_t owner) {
    const TypePlan &type = plan[part.info];
    bool isWanted = type.isWanted;
    if (!isWanted && !saysAnything(part.info->meaning))
      return false;
    Event &around = events[owner];
    static const Event nothing;
    Event event;
    type.meaning->read(part, event);
    auto times = std::tie(event.duration, event.selfTime, event.pauseTime);
    auto own = std::tuple(event.duration, event.selfTime, event.pauseTime);
    if (!isRow && event.duration == around.duration)
      times = decltype(own)();
    if (!addsTo(event, isRow ? nothing : around)) {
      if (!isWanted)
        return false;
      times = own;
      event.status = Event::Status::Piece;
    }

    event.blockType = block.info;
    event.part = around.part;
    event.run = around.run;
    event.id = events.back().id + 1;
    event.table = around.table;
    noteTable(event);
    if (std::optional<double> offset =
            type.meaning->startsAfter.read(part.data);
        offset && around.start)
      event.start = *around.start + *offset;
    if (!event.start)
      event.start = around.start;
    if (event.status == Event::Status::Whole && event.duration &&
        around.duration) {
      around.mayBeListed = true;
      event.outer = around.outer;
      event.outer.push_back(around.id);
      discount(around, *event.duration, event.pauseTime);
    }
    owners.push_back(owner);
    events.push_back(std::move(event));
    return true;
  }

  std::string_view pathOf(const Event &event) const {
    Value path = plan[event.type].meaning->nestsBy.find(event.record.data);
    return path && path.type->kind == ValueKind::String
               ? path.get<std::string_view>()
               : std::string_view();
  }

  /// `a.b.c` lies inside `a.b` and `a`, wherever the table lists them.
  void nestByPath() {
    if (events.size() == 1)
      return;
    std::unordered_map<std::string_view, Event *> rows;
    for (Event &row : events)
      if (std::string_view path = pathOf(row); !path.empty() && row.duration)
        rows.try_emplace(path, &row);
    for (const auto &[path, row] : rows) {
      row->mayBeListed = true;
      Event *nearest = nullptr;
      size_t end = 0;
      for (size_t depth = 0; depth < maxPathDepth &&
                             (end = path.find_first_of("./;:>", end + 1)) !=
                                 std::string_view::npos;
           ++depth) {
        auto found = rows.find(path.substr(0, end));
        if (found == rows.end())
          continue;
        nearest = found->second;
        // Rounding can put a row before the one that encloses it.
        if (nearest->id < row->id)
          row->outer.push_back(nearest->id);
        else
          nearest->inner.push_back(row->id);
      }
      if (nearest)
        discount(*nearest, *row->duration, std::nullopt);
    }
    for (const auto &entry : rows) {
      std::ranges::sort(entry.second->inner);
      std::ranges::sort(entry.second->outer);
    }
  }

  static constexpr size_t maxPathDepth = 64;

  std::vector<Event> &events;
  const Plan &plan;
  /// For each event but the first, the index of its `block`.
  std::vector<size_t> owners;
  uint64_t lastLine = 0;
};

} // namespace

void addParts(std::vector<Event> &events, const Plan &plan) {
  if (events.front().record.info->isBlock())
    PartReader(events, plan).read();
}

void totalTable(std::vector<Event> &events) {
  Event &table = events.front();
  if (!table.table || table.duration)
    return;
  std::unordered_set<uint64_t> nested;
  for (const Event &row : events)
    nested.insert(row.inner.begin(), row.inner.end());
  for (const Event &row : events) {
    if (row.block && row.status == Event::Status::Whole && row.duration &&
        row.outer.empty() && !nested.contains(row.id)) {
      table.duration = table.duration.value_or(0) + *row.duration;
      table.selfTime = 0;
    }
  }
}

} // namespace tracegen
