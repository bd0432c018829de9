// Takes a log's text out of the JSON object that a logger put it in.

#ifndef VMTRACE_CONTAINERS_ENVELOPE_H
#define VMTRACE_CONTAINERS_ENVELOPE_H

#include "tracegen/detail/JsonView.h"

#include <optional>
#include <string>

namespace tracegen {

/// What one envelope holds.
struct LinePiece {
  /// It ends with a line feed, unless the line goes on in a later piece.
  std::string text;
  /// Pieces of one line have the same, and other lines may come between them.
  std::string stream;
  /// journalctl left the text out for its length.
  bool isOmitted = false;
};

/// Knows Docker's `json-file` and `journalctl -o json` by their keys.
class EnvelopeReader {
public:
  /// Any object that has `textKey`, if that is not empty, is an envelope too.
  explicit EnvelopeReader(std::string textKey) : key(std::move(textKey)) {}

  /// Returns nothing if `object` is not an envelope.
  std::optional<LinePiece> open(std::string_view object);

  /// Returns a key of `object` in which shippers often put the text, if any.
  std::string_view guessTextKey(std::string_view object);

  const std::string &textKey() const { return key; }
  bool hasSeenTextKey() const { return sawKey; }

private:
  using Members = Span<JsonView::Member>;

  std::optional<LinePiece> openDocker(Members members);
  std::optional<LinePiece> openJournal(Members members);
  std::optional<LinePiece> openByKey(Members members);
  JsonView::Value follow(Members members, std::string_view path);
  std::string_view stringOf(Members members, std::string_view name);
  bool appendLines(JsonView::Value value, LinePiece &piece);

  JsonView json;
  std::string key;
  bool sawKey = false;
};

} // namespace tracegen

#endif // VMTRACE_CONTAINERS_ENVELOPE_H
