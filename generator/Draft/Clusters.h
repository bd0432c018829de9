// Decides which shapes of line are one record.

#ifndef TRACEGEN_DRAFT_CLUSTERS_H
#define TRACEGEN_DRAFT_CLUSTERS_H

#include "Draft/Pattern.h"
#include "Draft/Sample.h"

namespace tracegen::draft {

/// A shape of the sample, with the tokens of its lines.
struct LexedShape {
  explicit LexedShape(const Sample::Shape &shape);

  Run prefix(size_t line = 0) const {
    return Run(lines[line]).subspan(1, prefixLength);
  }
  /// What follows the prefix, with the line's end.
  Run body(size_t line = 0) const {
    return Run(lines[line]).subspan(1 + prefixLength);
  }

  const Sample::Shape *source;
  std::vector<std::vector<Token>> lines;
  size_t prefixLength = 0;
};

/// Sets each `prefixLength`, if most lines open alike and then go on to say
/// different things.
void findPrefix(std::vector<LexedShape> &shapes);

struct Cluster {
  std::vector<const LexedShape *> shapes;
  /// Of their bodies.
  Pattern pattern;
  uint64_t lineCount = 0;
  /// It stands for several others, and for more of their like.
  bool isFallback = false;

  bool isPrefixed() const { return shapes.front()->prefixLength != 0; }
};

/// Returns at most `limit` clusters, the commonest first. It leaves out the
/// rarest shapes if it must.
std::vector<Cluster> findClusters(const std::vector<LexedShape> &shapes,
                                  size_t limit);

/// See Note [Fallbacks]. A fallback with no anchors is any message after the
/// prefix.
void addFallbacks(std::vector<Cluster> &clusters, size_t limit);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_CLUSTERS_H
