#include "tracegen/Json.h"

#include "Json/JsonDecoder.h"

#include <optional>

namespace tracegen {

/// Splits the input into the padded lines that a Decoder needs.
class JsonReader::Impl {
public:
  Impl(Source *source, std::vector<const DialectInfo *> dialects)
      : source(source), decoder(std::move(dialects)) {
    pad();
  }

  const Record *next() {
    while (!error && nextLine())
      if (json::Scanner::skipBlanks(line.data()) != line.data() + line.size())
        return decode();
    return nullptr;
  }

  const Record *read(std::string_view text) {
    input.clear();
    input.append(text.substr(0, text.find_last_not_of('\n') + 1));
    pad();
    takeLine(0, input.size());
    return decode();
  }

  std::string_view line;
  uint64_t lineNumber = 0;
  std::optional<JsonError> error;

private:
  static constexpr size_t chunkBytes = size_t(64) << 10;

  void pad() {
    constexpr size_t size = json::Scanner::padding + 1;
    std::fill_n(input.reserve(size), size, '\n');
  }

  void takeLine(size_t begin, size_t end) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    line = input.view().substr(begin, end - begin);
    if (line.starts_with(byteOrderMark))
      line.remove_prefix(byteOrderMark.size());
    taken = std::min(end + 1, input.size());
    ++lineNumber;
  }

  /// Drops the lines that were taken, and adds to what is left.
  void refill() {
    size_t kept = input.size() - taken;
    if (taken != 0)
      std::memmove(input.data(), input.data() + taken, kept);
    input.truncate(kept);
    taken = 0;
    char *room = input.reserve(chunkBytes);
    size_t count = source->read(room, chunkBytes);
    input.commit(room + count);
    pad();
    if (count == 0)
      source = nullptr;
  }

  bool nextLine() {
    size_t end = input.view().find('\n', taken);
    while (end == std::string_view::npos && source) {
      size_t searched = input.size() - taken;
      if (searched > maxJsonBytes) {
        takeLine(taken, input.size());
        error = {"the line is longer than " +
                 std::to_string(maxJsonBytes >> 20) + " MiB"};
        return false;
      }
      refill();
      end = input.view().find('\n', searched);
    }
    if (taken == input.size())
      return false;
    takeLine(taken, std::min(end, input.size()));
    return true;
  }

  const Record *decode() {
    error.reset();
    if (decoder.decode(line, record))
      return &record;
    error = decoder.takeError();
    return nullptr;
  }

  /// Null once it has ended.
  Source *source;
  Buffer input;
  size_t taken = 0;
  json::Decoder decoder;
  Record record;
};

JsonReader::JsonReader(std::vector<const DialectInfo *> dialects)
    : impl(std::make_unique<Impl>(nullptr, std::move(dialects))) {}

JsonReader::JsonReader(Source &source,
                       std::vector<const DialectInfo *> dialects)
    : impl(std::make_unique<Impl>(&source, std::move(dialects))) {}

JsonReader::~JsonReader() = default;

const Record *JsonReader::next() { return impl->next(); }

const Record *JsonReader::read(std::string_view line) {
  return impl->read(line);
}

const JsonError *JsonReader::error() const {
  return impl->error ? &*impl->error : nullptr;
}

std::string_view JsonReader::lineText() const { return impl->line; }
uint64_t JsonReader::lineNumber() const { return impl->lineNumber; }

} // namespace tracegen
