#include "Threads/Chunks.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace tracegen {

static uint64_t countLineFeeds(std::string_view text) {
  using Bytes [[gnu::vector_size(16)]] = uint8_t;
  // No lane can overflow in so many bytes.
  constexpr size_t batch = 128 * sizeof(Bytes);
  uint64_t count = 0;
  for (; text.size() >= batch; text.remove_prefix(batch)) {
    Bytes sums = {}, bytes;
#pragma GCC unroll 8
    for (size_t offset = 0; offset < batch; offset += sizeof(Bytes)) {
      std::memcpy(&bytes, text.data() + offset, sizeof(Bytes));
      sums -= std::bit_cast<Bytes>(bytes == '\n');
    }
    for (size_t lane = 0; lane < sizeof(Bytes); ++lane)
      count += sums[lane];
  }
  return count + static_cast<uint64_t>(std::ranges::count(text, '\n'));
}

bool ChunkCutter::next(Chunk &chunk) {
  if (hasFailed || (!current && openedLogs == paths.size()))
    return false;
  if (!current) {
    std::unique_ptr<Input> input = Input::open(paths[openedLogs++], nullptr);
    if ((hasFailed = !input))
      return false;
    current = std::make_shared<OpenLog>(std::move(input));
    lead.clear();
    beforeLead = {};
  }
  chunk.number = chunkCount++;
  chunk.log = current;
  chunk.guess = beforeLead;
  chunk.leadBytes = lead.size();
  chunk.text.clear();
  chunk.text.append(lead);
  char *next = chunk.text.reserve(chunkBytes);
  size_t left = chunkBytes;
  for (size_t count; left != 0 && (count = current->input->read(next, left));
       left -= count)
    next += count;
  chunk.text.commit(next);
  chunk.endsLog = left != 0;
  if (chunk.endsLog)
    hasFailed = std::exchange(current, nullptr)->input->failed();
  else
    keepLead(chunk.text.view());
  return true;
}

void ChunkCutter::keepLead(std::string_view text) {
  constexpr size_t longestLead = size_t(4) << 10;
  size_t start = text.size() - std::min(chunkBytes, longestLead);
  if (size_t newline = text.find('\n', start); newline != text.npos)
    start = newline + 1;
  lead = text.substr(start);
  beforeLead.offset += start;
  beforeLead.line += countLineFeeds(text.substr(0, start));
  beforeLead.input.atStart &= start == 0;
}

} // namespace tracegen
