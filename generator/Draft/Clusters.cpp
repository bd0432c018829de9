// Note [From shapes to records]
// Each shape starts as a cluster. Two clusters join when what they share
// outweighs the cost of their differences (see Pattern.cpp), the likeliest
// pairs first. That leaves apart the lines of a report such as `name: 12`,
// whose only word is the one that differs; but many clusters with one outline
// are evidence of their own, and join as a family. Only if there are still too
// many does the bar come down, for the rarer ones.

#include "Draft/Clusters.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace tracegen::draft {

LexedShape::LexedShape(const Sample::Shape &shape) : source(&shape) {
  for (const std::string &line : shape.lines)
    tokenize(line, lines.emplace_back());
}

namespace {

using Clusters = std::vector<Cluster>;

void absorb(Cluster &cluster, const Cluster &other, Pattern pattern) {
  cluster.pattern = std::move(pattern);
  cluster.lineCount += other.lineCount;
  std::ranges::copy(other.shapes, std::back_inserter(cluster.shapes));
}

bool isSafe(const Cluster &cluster, const Pattern &pattern) {
  return isDistinctive(pattern) ||
         (cluster.isPrefixed() &&
          isDistinctive(Pattern(cluster.shapes.front()->prefix())));
}

/// The keys of a pattern's anchors with their weights, sorted.
using Bag = std::vector<std::pair<uint64_t, int>>;

Bag bagOf(const Pattern &pattern) {
  Bag bag;
  for (const Token &token : pattern.anchors)
    bag.emplace_back(token.key, weightOf(token));
  std::ranges::sort(bag);
  return bag;
}

/// Estimates, without aligning them, how alike two patterns are.
int likenessOf(const Bag &a, const Bag &b) {
  int shared = 0;
  const auto *other = b.data();
  const auto *end = other + b.size();
  for (const auto &entry : a) {
    while (other != end && other->first < entry.first)
      ++other;
    if (other != end && other->first == entry.first)
      shared += other++->second;
  }
  return 16 * shared - static_cast<int>(b.size());
}

/// Joins each cluster to the best earlier one, if what they share is at least
/// `percent` of the cost. Stops joining when only `enough` are left, and spares
/// those with more than `mostLines`.
void joinSimilar(Clusters &clusters, int percent, size_t enough = 0,
                 uint64_t mostLines = UINT64_MAX, int leastEvidence = 0) {
  constexpr size_t mostCandidates = 8;
  std::ranges::stable_sort(clusters, std::greater(), &Cluster::lineCount);
  size_t left = clusters.size();
  Clusters joined;
  std::vector<Bag> bags;
  std::vector<uint64_t> linesAtFirst;
  for (Cluster &cluster : clusters) {
    Bag bag = bagOf(cluster.pattern);
    std::vector<std::pair<int, size_t>> candidates;
    for (size_t index = 0; left > enough && index < joined.size(); ++index)
      if (joined[index].isPrefixed() == cluster.isPrefixed() &&
          linesAtFirst[index] <= mostLines)
        candidates.emplace_back(-likenessOf(bag, bags[index]), index);
    size_t count = std::min(candidates.size(), mostCandidates);
    std::ranges::partial_sort(candidates,
                              candidates.begin() + static_cast<int>(count));

    Merger best{{}, 0, 1};
    size_t partner = joined.size();
    for (auto candidate : std::span(candidates).first(count)) {
      Merger merger = merge(joined[candidate.second].pattern, cluster.pattern);
      if (merger.shared * 100 >= merger.cost * percent &&
          merger.shared * best.cost > best.shared * merger.cost &&
          isSafe(cluster, merger.pattern) &&
          evidenceOf(merger.pattern) >= leastEvidence) {
        best = std::move(merger);
        partner = candidate.second;
      }
    }
    if (partner == joined.size()) {
      linesAtFirst.push_back(cluster.lineCount);
      joined.push_back(std::move(cluster));
      bags.push_back(std::move(bag));
    } else {
      bags[partner] = bagOf(best.pattern);
      absorb(joined[partner], cluster, std::move(best.pattern));
      --left;
    }
  }
  clusters = std::move(joined);
}

/// A few common records with one outline are different events.
bool isFamily(const Clusters &members) {
  constexpr uint64_t rare = 3;
  auto rareOnes = std::ranges::count_if(
      members, [](const Cluster &member) { return member.lineCount < rare; });
  return hasNumber(members.front().pattern.anchors) &&
         (members.size() >= 6 || rareOnes >= 4);
}

void joinFamilies(Clusters &clusters) {
  std::map<std::pair<bool, uint64_t>, size_t> indexes;
  std::vector<Clusters> families;
  for (Cluster &cluster : clusters) {
    auto [entry, isNew] = indexes.try_emplace(
        {cluster.isPrefixed(), outlineOf(cluster.shapes.front()->body())},
        families.size());
    if (isNew)
      families.emplace_back();
    families[entry->second].push_back(std::move(cluster));
  }
  clusters.clear();
  for (Clusters &members : families) {
    if (isFamily(members)) {
      Cluster whole = members.front();
      for (const Cluster &member : std::span(members).subspan(1))
        absorb(whole, member, merge(whole.pattern, member.pattern).pattern);
      if (isSafe(whole, whole.pattern))
        members = {std::move(whole)};
    }
    std::ranges::move(members, std::back_inserter(clusters));
  }
}

} // namespace

Clusters findClusters(const std::vector<LexedShape> &shapes, size_t limit) {
  Clusters clusters;
  for (const LexedShape &shape : shapes)
    clusters.push_back({{&shape}, Pattern(shape.body()), shape.source->count});
  for (int percent : {600, 350, 200})
    joinSimilar(clusters, percent);
  joinFamilies(clusters);
  for (int percent : {200, 200})
    joinSimilar(clusters, percent);
  if (clusters.size() > limit) {
    // The commonest records stay as exact as they are.
    std::ranges::stable_sort(clusters, std::greater(), &Cluster::lineCount);
    uint64_t mostLines = clusters[limit / 2].lineCount;
    for (int percent : {140, 100, 70, 50, 30})
      joinSimilar(clusters, percent, limit, mostLines);
  }

  // A line that is one name would be a catch-all.
  std::erase_if(clusters, [](const Cluster &cluster) {
    return !isSafe(cluster, cluster.pattern) &&
           std::ranges::none_of(cluster.pattern.anchors, [](const Token &t) {
             return t.kind != Token::Kind::Name && t.kind != Token::Kind::Edge;
           });
  });
  std::ranges::stable_sort(clusters, std::greater(), &Cluster::lineCount);
  clusters.resize(std::min(clusters.size(), limit));
  for (Cluster &cluster : clusters)
    std::ranges::sort(cluster.shapes, {}, [](const LexedShape *shape) {
      return shape->source->firstLine;
    });
  return clusters;
}

// Note [Fallbacks]
// Where many lines occur only once, the next log is sure to have others of
// their kind. So what several such clusters share becomes a record that is
// tried last. It takes over the one that has the fewest numbers to lose, so
// that it has a real line too.
void addFallbacks(Clusters &clusters, size_t limit) {
  constexpr uint64_t rare = 2;
  constexpr ptrdiff_t fewestRare = 4;
  constexpr int leastEvidence = 8;
  Clusters families = clusters;
  joinSimilar(families, /*percent=*/0, /*enough=*/0, UINT64_MAX, leastEvidence);
  Cluster messages;
  for (const Cluster &cluster : clusters)
    if (cluster.isPrefixed() && isSafe(cluster, {}))
      absorb(messages, cluster, {});
  families.push_back(std::move(messages));

  auto numbersOf = [](Run run) {
    return std::ranges::count_if(run, &Token::isNumeric);
  };
  for (Cluster &family : families) {
    auto isRareMember = [&](const Cluster &cluster) {
      return cluster.lineCount <= rare && !cluster.isFallback &&
             std::ranges::count(family.shapes, cluster.shapes.front()) != 0;
    };
    if (std::ranges::count_if(clusters, isRareMember) < fewestRare)
      continue;
    auto lossOf = [&](const Cluster &cluster) {
      return !isRareMember(cluster)
                 ? PTRDIFF_MAX
                 : numbersOf(cluster.shapes.front()->body()) -
                       numbersOf(family.pattern.anchors);
    };
    do
      clusters.erase(std::ranges::min_element(clusters, {}, lossOf));
    while (clusters.size() >= limit &&
           std::ranges::any_of(clusters, isRareMember));
    family.isFallback = true;
    clusters.push_back(std::move(family));
  }
}

} // namespace tracegen::draft
