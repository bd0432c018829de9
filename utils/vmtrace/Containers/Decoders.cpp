#include "Containers/Decoders.h"

#include <algorithm>
#include <bzlib.h>
#include <climits>
#include <fmt/core.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace tracegen {
namespace {

using Outcome = MemberDecoder::Outcome;

Outcome complete() { return {.isComplete = true}; }
Outcome failsChecksum() { return {.problem = "fails its checksum"}; }
Outcome lacksMemory() { return {.problem = "cannot be read: out of memory"}; }

/// liblzma and libbz2 do not say which.
Outcome corruptOrFailsChecksum() {
  return {.problem = "is corrupt, or fails its checksum"};
}

Outcome corrupt(std::string_view how) {
  return {.problem = fmt::format("is corrupt: {}", how)};
}

Outcome needsLargerWindow() {
  return {.problem = fmt::format("needs a window of more than {} MiB; "
                                 "decompress it into a pipe",
                                 1 << (maxWindowLog - 20))};
}

/// zlib, liblzma and libbz2 give their streams the same four members.
template <typename Stream, typename Step>
auto advance(Stream &stream, std::string_view &input, std::span<char> &room,
             Step step) {
  auto offered = static_cast<unsigned>(std::min<size_t>(input.size(), INT_MAX));
  auto free = static_cast<unsigned>(std::min<size_t>(room.size(), INT_MAX));
  stream.next_in = reinterpret_cast<decltype(stream.next_in)>(
      const_cast<char *>(input.data()));
  stream.avail_in = offered;
  stream.next_out = reinterpret_cast<decltype(stream.next_out)>(room.data());
  stream.avail_out = free;
  auto status = step();
  input.remove_prefix(offered - stream.avail_in);
  room = room.subspan(free - stream.avail_out);
  return status;
}

class GzipDecoder final : public MemberDecoder {
public:
  ~GzipDecoder() override { inflateEnd(&stream); }

  Outcome decode(std::string_view &input, std::span<char> &room) override {
    if (!isReady)
      return lacksMemory();
    switch (advance(stream, input, room,
                    [&] { return inflate(&stream, Z_NO_FLUSH); })) {
    case Z_OK:
    case Z_BUF_ERROR:
      return {};
    case Z_STREAM_END:
      return complete();
    case Z_MEM_ERROR:
      return lacksMemory();
    default:
      std::string_view how = stream.msg ? stream.msg : "unknown cause";
      return how.ends_with(" check") ? failsChecksum() : corrupt(how);
    }
  }

private:
  static constexpr int withGzipHeader = 16;

  z_stream stream = {};
  bool isReady = inflateInit2(&stream, MAX_WBITS + withGzipHeader) == Z_OK;
};

// Note [One zstd block at a time]
// A call that fails does not say what it has decoded, which for a small file
// with a wrong checksum is everything. So no call gets both the end of a block
// and what follows it, and the block is drained before more is offered.
class ZstdDecoder final : public MemberDecoder {
public:
  ZstdDecoder() {
    if (context)
      ZSTD_DCtx_setParameter(context, ZSTD_d_windowLogMax, maxWindowLog);
  }
  ~ZstdDecoder() override { ZSTD_freeDCtx(context); }

  Outcome decode(std::string_view &input, std::span<char> &room) override {
    if (!context)
      return lacksMemory();
    ZSTD_inBuffer in = {input.data(), 0, 0};
    ZSTD_outBuffer out = {room.data(), room.size(), 0};
    size_t wanted = ZSTD_decompressStream(context, &out, &in);
    if (out.pos == 0 && wanted != 0 && !ZSTD_isError(wanted)) {
      // The library asks for a block along with the header of the next.
      size_t block = wanted > blockHeaderBytes ? wanted - blockHeaderBytes : 1;
      in.size = std::min(input.size(), block);
      wanted = ZSTD_decompressStream(context, &out, &in);
    }
    input.remove_prefix(in.pos);
    room = room.subspan(out.pos);
    switch (ZSTD_getErrorCode(wanted)) {
    case ZSTD_error_no_error:
      return {.isComplete = wanted == 0};
    case ZSTD_error_checksum_wrong:
      return failsChecksum();
    case ZSTD_error_frameParameter_windowTooLarge:
      return needsLargerWindow();
    case ZSTD_error_dictionary_wrong:
      return {.problem = "needs its dictionary; decompress it into a pipe"};
    case ZSTD_error_memory_allocation:
      return lacksMemory();
    default:
      return corrupt(ZSTD_getErrorName(wanted));
    }
  }

private:
  static constexpr size_t blockHeaderBytes = 3;

  ZSTD_DCtx *context = ZSTD_createDCtx();
};

class XzDecoder final : public MemberDecoder {
public:
  ~XzDecoder() override { lzma_end(&stream); }

  Outcome decode(std::string_view &input, std::span<char> &room) override {
    if (!isReady)
      return lacksMemory();
    switch (advance(stream, input, room,
                    [&] { return lzma_code(&stream, LZMA_RUN); })) {
    case LZMA_OK:
    case LZMA_BUF_ERROR:
      return {};
    case LZMA_STREAM_END:
      return complete();
    case LZMA_MEMLIMIT_ERROR:
      return needsLargerWindow();
    case LZMA_MEM_ERROR:
      return lacksMemory();
    case LZMA_OPTIONS_ERROR:
      return {.problem = "uses a filter or an option that liblzma lacks"};
    default:
      return corruptOrFailsChecksum();
    }
  }

private:
  /// The window, and ample room for the decoder's own state.
  static constexpr uint64_t mostMemory = (1 << maxWindowLog) + (1 << 20);

  lzma_stream stream = {};
  bool isReady = lzma_stream_decoder(&stream, mostMemory, 0) == LZMA_OK;
};

class Bzip2Decoder final : public MemberDecoder {
public:
  ~Bzip2Decoder() override { BZ2_bzDecompressEnd(&stream); }

  Outcome decode(std::string_view &input, std::span<char> &room) override {
    if (!isReady)
      return lacksMemory();
    switch (advance(stream, input, room,
                    [&] { return BZ2_bzDecompress(&stream); })) {
    case BZ_OK:
      return {};
    case BZ_STREAM_END:
      return complete();
    case BZ_MEM_ERROR:
      return lacksMemory();
    default:
      return corruptOrFailsChecksum();
    }
  }

private:
  bz_stream stream = {};
  bool isReady =
      BZ2_bzDecompressInit(&stream, /*verbosity=*/0, /*small=*/0) == BZ_OK;
};

} // namespace

std::unique_ptr<MemberDecoder> makeGzipDecoder() {
  return std::make_unique<GzipDecoder>();
}
std::unique_ptr<MemberDecoder> makeZstdDecoder() {
  return std::make_unique<ZstdDecoder>();
}
std::unique_ptr<MemberDecoder> makeXzDecoder() {
  return std::make_unique<XzDecoder>();
}
std::unique_ptr<MemberDecoder> makeBzip2Decoder() {
  return std::make_unique<Bzip2Decoder>();
}

} // namespace tracegen
