// Reads what a grammar says that one record means.

#ifndef TRACEGEN_LIB_EVENTS_MEASURES_H
#define TRACEGEN_LIB_EVENTS_MEASURES_H

#include "Events/Names.h"

namespace tracegen {

/// A time or a size, with its paths looked up in one type.
class Amount {
public:
  enum class Quantity { Instant, Duration, Size };

  Amount(const TypeInfo &type, Span<Measure> measures, Quantity quantity);

  /// Returns the first of its sums that the record has.
  std::optional<double> read(const void *record) const {
    for (const Sum &sum : sums)
      if (sum.size() != 1 || sum.front().value.mayBeIn(record))
        if (std::optional<double> total = read(sum, record))
          return total;
    return std::nullopt;
  }

  /// Takes its sums as stretches that stop the program and let it run by turns.
  std::vector<Event::Stop> readStops(const void *record) const;

private:
  struct Term {
    const Measure *measure;
    Path value;
    Path unit;
  };
  using Sum = std::vector<Term>;

  std::optional<double> read(const Sum &sum, const void *record) const;
  std::optional<double> termOf(const Term &term, Value value, Value unit) const;

  Quantity quantity;
  std::vector<Sum> sums;
};

/// The meaning of one type of record.
class MeaningReader {
public:
  explicit MeaningReader(const RecordInfo &type);

  /// Fills in a new event as its own record tells it, before any other is taken
  /// into account.
  void read(const Record &record, Event &event) const;

  /// Whether the record meets one of its `plainIf` conditions.
  bool isPlain(const void *record) const;

  /// Reads a name that another type may have declared, such as its `joinBy`.
  std::optional<std::string> readName(NameChoices choices,
                                      const void *record) const;

  const Name subject, reason, clock;
  /// Absent, if the type declares none.
  const Path startOrder, nestsBy;
  const Amount timestamp, duration, stampedAfter, startsAfter, stopsAndRuns;
  const Amount sizeBefore, sizeAfter, capacity;

private:
  const TypeInfo &fields;
  std::vector<std::pair<Path, std::string_view>> plainIf;
  /// By where their choices are stored.
  mutable std::vector<std::pair<const void *, Name>> otherNames;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_MEASURES_H
