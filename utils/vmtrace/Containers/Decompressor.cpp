#include "Containers/Decompressor.h"

#include <fmt/core.h>
#include <utility>

using namespace std::string_view_literals;

namespace tracegen {
namespace {

struct Format {
  std::string_view name;
  /// Null for a format that is only named, in a warning.
  std::unique_ptr<MemberDecoder> (*makeDecoder)();
  std::string_view magic;
  /// If given, each byte may lie anywhere from its place in `magic` to this.
  std::string_view lastMagic = magic;

  /// Whether the bytes agree with the magic as far as both go.
  bool agreesWith(std::string_view bytes) const {
    for (size_t i = 0; i < std::min(bytes.size(), magic.size()); ++i)
      if (uint8_t(bytes[i]) < uint8_t(magic[i]) ||
          uint8_t(bytes[i]) > uint8_t(lastMagic[i]))
        return false;
    return true;
  }
};

constexpr Format formats[] = {
    {"gzip", makeGzipDecoder, "\x1f\x8b"},
    {"zstd", makeZstdDecoder, "\x28\xb5\x2f\xfd"},
    // A frame of metadata, which pzstd writes first.
    {"zstd", makeZstdDecoder, "\x50\x2a\x4d\x18", "\x5f\x2a\x4d\x18"},
    {"xz", makeXzDecoder, "\3757zXZ\0"sv},
    // Text may start with "BZh9", so these take in the magic of the first
    // block, or of the end.
    {"bzip2", makeBzip2Decoder, "BZh11AY&SY", "BZh91AY&SY"},
    {"bzip2", makeBzip2Decoder, "BZh1\x17rE8P\x90", "BZh9\x17rE8P\x90"},
    {"zip", nullptr, "PK\3\4"},
    {"7z", nullptr, "7z\xbc\xaf\x27\x1c"},
    {"lz4", nullptr, "\x04\x22\x4d\x18"},
};

/// An input that stops inside a magic is cut, if it has this much of it.
constexpr size_t tellingBytes = 3;

/// Waits for more bytes only while they could still become a magic.
const Format *findFormat(Lookahead &input) {
  for (const Format &format : formats) {
    while (format.agreesWith(input.available()) &&
           input.available().size() < format.magic.size() && input.readMore()) {
    }
    if (format.agreesWith(input.available()) &&
        input.available().size() >= std::min(format.magic.size(), tellingBytes))
      return &format;
  }
  return nullptr;
}

/// xz allows zeros between members, and tape tools add them to any format.
/// Returns false at the end of the input.
bool skipPadding(Lookahead &input) {
  do {
    std::string_view bytes = input.available();
    input.skip(std::min(bytes.find_first_not_of('\0'), bytes.size()));
  } while (input.available().empty() && input.readMore());
  return !input.available().empty();
}

} // namespace

void Decompressor::fail(std::string_view problem) {
  damage = fmt::format("the {} data {}", formatName, problem);
  state = State::Ended;
}

void Decompressor::openFirstMember() {
  const Format *format = findFormat(input);
  if (format && format->makeDecoder)
    return openNextMember();
  if (format)
    reports.warning(fmt::format("this is a {} file, which is not unpacked; "
                                "unpack it into a pipe",
                                format->name),
                    /*line=*/0);
  state = State::Plain;
}

void Decompressor::openNextMember() {
  if (!skipPadding(input)) {
    state = State::Ended;
    return;
  }
  const Format *format = findFormat(input);
  if (!format || !format->makeDecoder)
    return fail("is followed by other bytes, or by a corrupt member");
  formatName = format->name;
  decoder = format->makeDecoder();
  state = State::InMember;
}

size_t Decompressor::decode(std::span<char> room) {
  std::string_view rest = input.available();
  std::span<char> roomLeft = room;
  MemberDecoder::Outcome outcome = decoder->decode(rest, roomLeft);
  size_t used = input.available().size() - rest.size();
  size_t made = room.size() - roomLeft.size();
  input.skip(used);
  if (!outcome.problem.empty())
    fail(outcome.problem);
  else if (outcome.isComplete)
    state = State::AfterMember;
  else if (used == 0 && made == 0 && !input.readMore())
    fail("is cut short");
  if (state != State::InMember)
    decoder.reset();
  return made;
}

size_t Decompressor::read(char *buffer, size_t capacity) {
  while (true) {
    switch (state) {
    case State::AtStart:
      openFirstMember();
      break;
    case State::Plain:
      return input.read(buffer, capacity);
    case State::InMember:
      if (size_t count = decode({buffer, capacity}))
        return count;
      break;
    case State::AfterMember:
      openNextMember();
      break;
    case State::Ended:
      if (!damage.empty())
        reports.damage(std::exchange(damage, {}));
      return 0;
    }
  }
}

} // namespace tracegen
