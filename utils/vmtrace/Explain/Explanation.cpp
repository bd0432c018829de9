#include "Explain/Explanation.h"

#include "Explain/GrammarSources.h"
#include "Records/Log.h"
#include "Records/Names.h"
#include "Support/Display.h"

#include "Analysis/Nearest.h"
#include "Analysis/Reading.h"
#include "Synth/Sites.h"

#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen {
namespace {

/// Any line shares a bracket or a number with some format.
constexpr size_t leastScore = 3;

class Explainer {
public:
  Explainer(const Finding &found, const ExplainRequest &request)
      : found(found), request(request), sources(request.dialects) {}

  std::string run() {
    if (found.record)
      explainRecord();
    else
      explainText();
    return std::move(out);
  }

private:
  void say(const std::string &message) {
    out +=
        escape(fmt::format("{}:{}: {}", request.file, request.line, message));
    out += '\n';
  }

  void show(const Excerpt &place, const std::string &message) {
    out += escape(fmt::format("{}:{}:{}: {}", place.file, place.line,
                              place.offset + 1, message));
    out += '\n' + formatCaret(place.text, place.offset);
  }

  /// `offset` counts in the finding's text.
  Excerpt inLog(size_t offset) const {
    llvm::StringRef before = llvm::StringRef(found.text).take_front(offset);
    size_t start = before.rfind('\n') + 1;
    std::string prefix = start == 0 ? found.prefix : "";
    return {std::string(request.file), found.firstLine + before.count('\n'),
            prefix +
                found.text.substr(start, found.text.find('\n', start) - start),
            prefix.size() + offset - start};
  }

  void showMismatch(const RecordInfo &line, const Mismatch &mismatch,
                    size_t start, std::string_view subject) {
    show(inLog(start + mismatch.offset),
         fmt::format("{} expected {}", subject, mismatch.expected));
    show(sources.originOf(line, mismatch),
         mismatch.step->op == Op::End ? "note: this format has nothing more"
                                      : "note: the format asks for it here");
  }

  void explainRecord() {
    const RecordInfo &line = *found.record;
    std::optional<Mismatch> difference =
        compare(line, found.text, Mode::Canonical).mismatch;
    say(fmt::format("matches {}{}", qualifiedName(line),
                    difference ? " loosely" : ""));
    if (!found.route.empty())
      say(fmt::format("it is {}, in the block that starts on line {}{}",
                      describe(found.route), found.topLevelLine,
                      found.incomplete ? " and is incomplete" : ""));
    if (!found.prefix.empty())
      say(fmt::format("it follows {}, {}",
                      found.isWrapped ? "a wrapper's prefix" : "other output",
                      shorten(escape(quoteText(found.prefix)), 60)));
    if (!line.dialect->versions.empty())
      say("versions that fit: " +
          formatVersions(*line.dialect, found.versions));
    if (difference)
      showMismatch(line, *difference, 0, "its canonical spelling");
    else
      show(sources.definitionOf(line), "note: it is defined here");
  }

  static std::vector<std::string> placesOf(const RecordInfo &line) {
    std::vector<std::string> places;
    for (const Site &site : sitesOf(*line.dialect))
      if (site.line == &line && !site.route.empty())
        places.push_back(describe(site.route));
    return places;
  }

  bool belongsToBlockBefore(const RecordInfo &line) const {
    return found.blockBefore && line.dialect == found.blockBefore->dialect &&
           llvm::any_of(sitesOf(*line.dialect), [&](const Site &site) {
             return site.line == &line && !site.route.empty() &&
                    site.route.front().block == found.blockBefore;
           });
  }

  /// The line has the record's format, and yet is Text.
  std::string whyNot(const NearRecord &near) const {
    const RecordInfo &line = *near.line;
    if (near.midLine && (!line.midLine || line.inBlockOnly))
      return "it cannot start after other output; if every line has such a "
             "prefix, give it as --prefix";
    if (line.inBlockOnly) {
      std::vector<std::string> places = placesOf(line);
      if (places.empty())
        return "it is 'inBlockOnly', and no block has it";
      return fmt::format(
          "it is read only as {}, and {}", llvm::join(places, " or "),
          belongsToBlockBefore(line)
              ? fmt::format("the block of line {} does not "
                            "expect it here, or not in this form",
                            found.blockBeforeLine)
              : "no such block is open");
    }
    if (near.midLine)
      return "no record starts at such a place";
    return "one of its strings holds the start of another record, or a value "
           "could not be printed back";
  }

  void showNear(const NearRecord &near) {
    std::string subject = qualifiedName(*near.line);
    if (near.wrapper)
      subject += fmt::format(", behind a {} prefix,", near.wrapper->name);
    else if (near.midLine && near.likeness.mismatch)
      subject += fmt::format(", from column {},", inLog(near.start).offset + 1);
    out += '\n';
    if (near.likeness.mismatch)
      return showMismatch(*near.line, *near.likeness.mismatch, near.start,
                          subject);
    show(inLog(near.start),
         fmt::format("{} would match, but {}", subject, whyNot(near)));
    show(sources.definitionOf(*near.line), "note: it is defined here");
  }

  std::vector<NearRecord> chooseNearest() const {
    std::vector<NearRecord> nearest =
        findNearest(request.dialects.readerOptions(), found.text, found.focus);
    llvm::erase_if(nearest, [&](const NearRecord &near) {
      return !request.filter.accepts(*near.line);
    });
    if (!request.filter.acceptsEverything())
      return nearest;
    // A weak shape has little to go by but its block.
    for (NearRecord &near : nearest)
      if (near.likeness.score != 0 && belongsToBlockBefore(*near.line))
        near.likeness.score += leastScore;
    auto scoreOf = [](const NearRecord &near) { return near.likeness.score; };
    std::ranges::stable_sort(nearest, std::greater(), scoreOf);
    size_t best = nearest.empty() ? 0 : scoreOf(nearest.front());
    llvm::erase_if(nearest, [&](const NearRecord &near) {
      bool isWhole = !near.likeness.mismatch && scoreOf(near) != 0;
      return 3 * scoreOf(near) < 2 * best ||
             (scoreOf(near) < leastScore && !isWhole);
    });
    return nearest;
  }

  void explainText() {
    if (found.refusal)
      return say("it is kept as Text: " + describe(*found.refusal));
    say("no record matches this line");
    if (found.blockBefore)
      say(fmt::format("it ends the block {} that starts on line {}",
                      qualifiedName(*found.blockBefore),
                      found.blockBeforeLine));
    if (inLog(found.focus).text.size() > maxExplainedBytes)
      return say(fmt::format("it is too long to compare: the limit is {} KiB",
                             maxExplainedBytes >> 10));
    std::vector<NearRecord> nearest = chooseNearest();
    if (nearest.empty())
      show(inLog(found.focus), "no record comes near it");
    for (size_t index = 0; index < std::min(nearest.size(), request.top);
         ++index)
      showNear(nearest[index]);
  }

  const Finding &found;
  const ExplainRequest &request;
  GrammarSources sources;
  std::string out;
};

} // namespace

std::string explain(const Finding &finding, const ExplainRequest &request) {
  return Explainer(finding, request).run();
}

} // namespace tracegen
