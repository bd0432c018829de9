// One interface to zlib, libzstd, liblzma and libbz2.

#ifndef VMTRACE_CONTAINERS_DECODERS_H
#define VMTRACE_CONTAINERS_DECODERS_H

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace tracegen {

/// The most history that a member may have us keep. `xz -9` needs 64 MiB, and
/// `zstd --long` 128 MiB.
inline constexpr unsigned maxWindowLog = 27;

/// Decodes one member: what one run of a compressor wrote.
class MemberDecoder {
public:
  struct Outcome {
    bool isComplete = false;
    /// Goes after "the gzip data", if the member cannot be read any further.
    std::string problem = {};
  };

  MemberDecoder() = default;
  MemberDecoder(const MemberDecoder &) = delete;
  MemberDecoder &operator=(const MemberDecoder &) = delete;
  virtual ~MemberDecoder() = default;

  /// Drops what it has used from the front of each, even if it then fails. If
  /// it uses nothing, it needs more input.
  virtual Outcome decode(std::string_view &input, std::span<char> &room) = 0;
};

std::unique_ptr<MemberDecoder> makeGzipDecoder();
std::unique_ptr<MemberDecoder> makeZstdDecoder();
std::unique_ptr<MemberDecoder> makeXzDecoder();
std::unique_ptr<MemberDecoder> makeBzip2Decoder();

} // namespace tracegen

#endif // VMTRACE_CONTAINERS_DECODERS_H
