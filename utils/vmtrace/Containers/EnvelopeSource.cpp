#include "Containers/EnvelopeSource.h"

#include "llvm/ADT/StringRef.h"

#include <algorithm>
#include <fmt/core.h>
#include <utility>

using namespace std::string_view_literals;

namespace tracegen {

/// See Note [Which files hold envelopes].
static constexpr unsigned decidingEntries = 10;
static constexpr size_t maxEnvelopeBytes = size_t(8) << 20;
/// A line that is no object is passed on in pieces of about this size.
static constexpr size_t plainPieceBytes = size_t(64) << 10;
/// For the lines that are no envelopes.
static constexpr std::string_view strayStream = "\n";

/// Drops blanks and a byte order mark; the separator of `journalctl -o
/// json-seq`; and the zeros that truncating an open file leaves.
static std::string_view trim(llvm::StringRef entry) {
  entry.consume_front("\xef\xbb\xbf");
  return entry.trim(" \t\r\n\x1e\0"sv);
}

EnvelopeSource::EnvelopeSource(Source &source, std::string textKey,
                               const ContainerReports &reports)
    : input(source), reader(std::move(textKey)), reports(reports),
      state(reader.textKey().empty() ? State::Undecided : State::Enveloped),
      strays{"this line is read as it is: it is not a whole JSON envelope of "
             "at most 8 MiB"},
      omissions{"journalctl left out this long message; give it --all"} {}

/// Returns the offset after the first line feed from `from` on. If the input or
/// `limit` comes first, returns how much is available.
size_t EnvelopeSource::findLineEnd(size_t from, size_t limit) {
  do {
    size_t newline = input.available().find('\n', from);
    if (newline != std::string_view::npos)
      return newline + 1;
    from = input.available().size();
  } while (from < limit && input.readMore());
  return from;
}

/// An entry is a line, or an object that is spread over indented lines.
std::string_view EnvelopeSource::nextEntry() {
  size_t end = findLineEnd(0, plainPieceBytes);
  auto entry = [&] { return input.available().substr(0, end); };
  if (!atLineStart || !trim(entry()).starts_with('{'))
    return entry();
  end = findLineEnd(end - 1, maxEnvelopeBytes);
  for (bool isOpen = trim(entry()) == "{"; isOpen && end < maxEnvelopeBytes;) {
    size_t next = findLineEnd(end, maxEnvelopeBytes);
    char first = next == end ? '\0' : input.available()[end];
    isOpen = first == ' ' || first == '\t';
    if (isOpen || first == '}')
      end = next;
  }
  return entry();
}

void EnvelopeSource::warn(Warning &warning, uint64_t line) {
  if (warning.count++ == 0)
    reports.warning(warning.message, line);
}

void EnvelopeSource::add(const LinePiece &piece) {
  if (piece.isOmitted)
    warn(omissions, lineNumber);
  joiner.add(piece.stream, piece.text);
}

void EnvelopeSource::decide(std::string_view entry,
                            const std::optional<LinePiece> &piece) {
  if (piece && (entriesSeen == 0 || !suspect.empty())) {
    state = State::Enveloped;
    for (unsigned before = 1; before < entriesSeen; ++before)
      warn(strays, firstLine);
    if (!suspect.empty())
      add(*reader.open(trim(std::exchange(suspect, {}))));
    return add(*piece);
  }
  ready += std::exchange(suspect, {});
  if (std::string_view object = trim(entry); !object.empty()) {
    std::string_view key = reader.guessTextKey(object);
    if (entriesSeen++ == 0) {
      firstLine = lineNumber;
      likelyKey = key;
    } else if (key != likelyKey) {
      likelyKey = {};
    }
  }
  if (piece)
    suspect = entry;
  else
    ready += entry;
  if (!piece && entriesSeen >= decidingEntries) {
    state = State::Plain;
    suggestTextKey();
  }
}

void EnvelopeSource::suggestTextKey() {
  if (!likelyKey.empty())
    reports.warning(fmt::format("these JSON objects are read as they are; if "
                                "the log is in '{0}', give --text-key={0}",
                                likelyKey),
                    firstLine);
}

void EnvelopeSource::convertEntry() {
  std::string_view entry = nextEntry();
  if (entry.empty())
    return finish();
  std::string_view object = trim(entry);
  std::optional<LinePiece> piece;
  if (atLineStart && object.starts_with('{'))
    piece = reader.open(object);

  if (state == State::Undecided) {
    decide(entry, piece);
  } else if (piece) {
    add(*piece);
  } else if (!reader.textKey().empty() || !atLineStart) {
    // A program that logs in JSON often shares its output with a VM.
    joiner.write(strayStream, entry);
  } else if (!object.empty()) {
    warn(strays, lineNumber);
    joiner.write(strayStream, entry);
  }
  lineNumber += static_cast<uint64_t>(std::ranges::count(entry, '\n'));
  // Zeros that fill a whole piece do not keep an envelope from starting a line.
  atLineStart = entry.ends_with('\n') || (atLineStart && object.empty());
  input.skip(entry.size());
}

void EnvelopeSource::finish() {
  if (state == State::Undecided)
    suggestTextKey();
  ready += suspect;
  joiner.flush();
  state = State::Ended;
  for (const Warning *warning : {&strays, &omissions})
    if (warning->count > 1)
      reports.warning(
          fmt::format("{} ({} in all)", warning->message, warning->count), 0);
  if (!reader.textKey().empty() && !reader.hasSeenTextKey())
    reports.warning(fmt::format("no line is a JSON object with text in '{}'",
                                reader.textKey()),
                    0);
}

size_t EnvelopeSource::read(char *buffer, size_t capacity) {
  while (taken == ready.size()) {
    if (state == State::Plain || state == State::Ended)
      return input.read(buffer, capacity);
    ready.clear();
    taken = 0;
    convertEntry();
  }
  size_t count = ready.copy(buffer, capacity, taken);
  taken += count;
  return count;
}

} // namespace tracegen
