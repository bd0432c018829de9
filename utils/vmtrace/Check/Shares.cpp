#include "Check/Shares.h"

#include "tracegen/Event.h"

#include <cmath>
#include <fmt/core.h>

namespace tracegen {

/// How far a printed value can be from the one that the VM had.
static double roundingOf(const FieldInfo &field) {
  return field.decimals < 0 ? 0 : 0.5 * std::pow(10.0, -field.decimals);
}

static double percentage(double part, double rest) {
  part = std::max(part, 0.0);
  return part == 0 ? 0 : 100 * part / (part + std::max(rest, 0.0));
}

/// Returns a message about the first row whose share is wrong, if there is one.
static std::optional<std::string> checkColumn(const std::vector<Record> &rows,
                                              const Share &share) {
  auto amountOf = [&](const Record &row) {
    return numberOf(row.value().field(*share.of)).value_or(0);
  };
  double total = 0;
  for (const Record &row : rows)
    total += amountOf(row);
  if (!(total > 0))
    return std::nullopt;

  double part = 0;
  for (size_t i = 0; i < rows.size(); ++i) {
    part = (share.running ? part : 0) + amountOf(rows[i]);
    std::optional<double> printed =
        numberOf(rows[i].value().field(*share.column));
    if (!printed)
      continue;
    // Every amount in the part, and in the rest, may have been rounded.
    size_t inPart = share.running ? i + 1 : 1;
    double partError = double(inPart) * roundingOf(*share.of);
    double restError = double(rows.size() - inPart) * roundingOf(*share.of);
    double slack = roundingOf(*share.column) + 1e-9;
    double rest = total - part;
    if (*printed < percentage(part - partError, rest + restError) - slack ||
        *printed > percentage(part + partError, rest - restError) + slack)
      return fmt::format(
          "row {0} of this table has {1} {2:.{5}f}, but its '{3}' column gives "
          "{4:.{5}f}",
          i + 1, share.column->name, *printed, share.of->name,
          percentage(part, rest), std::max<int>(share.column->decimals, 0));
  }
  return std::nullopt;
}

static void checkTable(const Record &block, const Member &member,
                       std::vector<std::string> &messages) {
  std::vector<Record> rows;
  forEachPart(block, member, [&](const Record &row) { rows.push_back(row); });
  if (rows.empty() || rows[0].info->shares.empty())
    return;
  VersionSet versions =
      block.meta().versions & block.info->dialect->allVersions();
  for (const Record &row : rows) {
    if (row.info != rows[0].info)
      return;
    versions &= row.meta().versions;
  }
  // The column must be a share in whichever version wrote the table.
  for (const Share &share : rows[0].info->shares)
    if (versions != 0 && (versions & ~share.versions) == 0)
      if (std::optional<std::string> message = checkColumn(rows, share))
        messages.push_back(std::move(*message));
}

static void checkBlock(const Record &block,
                       std::vector<std::string> &messages) {
  for (const Member &member : block.info->members)
    if (member.repeats() && !block.meta().incomplete)
      checkTable(block, member, messages);
  forEachPart(block, [&](const Record &part) { checkBlock(part, messages); });
}

std::vector<std::string> findWrongShares(const Record &record) {
  std::vector<std::string> messages;
  checkBlock(record, messages);
  return messages;
}

} // namespace tracegen
