// The containers and views that users of the runtime hold.

#include "tracegen/Buffer.h"
#include "tracegen/Reader.h"

#include <gtest/gtest.h>

namespace tracegen {
namespace {

static_assert(!std::is_constructible_v<Reader, std::string, ReaderOptions>);
static_assert(std::is_constructible_v<Reader, std::string &, ReaderOptions>);
static_assert(std::is_constructible_v<Reader, const char *, ReaderOptions>);
static_assert(std::is_trivially_copyable_v<OneOf<int64_t, std::string_view>>);

static_assert(Optional<int>() == Optional<int>() && Optional<int>(2) == 2);
static_assert(Optional<int>() != 0);

TEST(Values, AMovedBufferStartsAfresh) {
  Buffer buffers[2];
  buffers[0].append("kept");
  buffers[1] = std::move(buffers[0]);
  buffers[0].append("new");
  EXPECT_EQ(buffers[0].view(), "new");
  EXPECT_EQ(buffers[1].view(), "kept");
}

TEST(Values, AMovedArenaSharesNoMemory) {
  Arena arenas[2];
  arenas[0].allocate(8);
  arenas[1] = std::move(arenas[0]);
  EXPECT_EQ(arenas[0].size(), 0U);
  EXPECT_NE(arenas[0].allocate(8), arenas[1].allocate(8));
}

TEST(Values, APathMayEndAtAList) {
  static constexpr TypeInfo listType{
      .kind = ValueKind::List, .size = sizeof(AnyList), .element = &signedType};
  static constexpr FieldInfo fields[] = {{"sizes", &listType}};
  static constexpr TypeInfo ownerType{.fields = fields};
  const int64_t numbers[] = {4, 8};
  Span<int64_t> sizes = numbers;
  Value owner{&ownerType, &sizes};

  EXPECT_EQ(owner.find("sizes").listElement(1).get<int64_t>(), 8);
  EXPECT_FALSE(owner.find("size").chosen());
  std::vector<Value> all;
  owner.findAll("sizes", all);
  ASSERT_EQ(all.size(), 2U);
  EXPECT_EQ(*all[0].number(), 4.0);
}

} // namespace
} // namespace tracegen
