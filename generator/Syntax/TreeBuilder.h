// Runs a PEGTL grammar, and builds a Tree of the rules that are marked `Keep`.

#ifndef TRACEGEN_SYNTAX_TREEBUILDER_H
#define TRACEGEN_SYNTAX_TREEBUILDER_H

#include "Syntax/Defs.h"
#include "Syntax/Tree.h"

#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>

#include <functional>

namespace tracegen::syntax {

namespace pegtl = tao::pegtl;

/// Makes a node, whose children are the nodes that `Rules` make.
template <auto kind, typename... Rules>
struct Keep : pegtl::seq<Rules...> {
  static constexpr auto keptAs = kind;
};

/// Marks where a grammar recurses, which it may do `maxNesting` times.
template <typename... Rules>
struct Nested : pegtl::seq<Rules...> {
  static constexpr bool nests = true;
};

/// Where `Rule` matches, stops with its message, with the match for any `@`.
template <typename Rule>
struct Refuse : pegtl::seq<Rule> {
  using Refused = Rule;
};

/// What to say when `must<Rule>` fails, or `Refuse<Rule>` matches.
template <typename Rule>
constexpr const char *message = nullptr;

template <typename Kind>
struct TreeBuilder {
  /// Maps a place in the parsed text to a place in the grammar's files.
  std::function<llvm::SMLoc(const char *)> locate;
  /// The finished nodes whose parents are still being matched.
  std::vector<Tree<Kind>> nodes;
  unsigned depth = 0;

  /// Replaces the nodes from `firstChild` on with their parent.
  void reduce(Kind kind, std::string_view text, size_t firstChild) {
    Tree<Kind> parent{kind, locate(text.data()), text};
    parent.children.assign(std::move_iterator(nodes.begin() + firstChild),
                           std::move_iterator(nodes.end()));
    nodes.resize(firstChild);
    nodes.push_back(std::move(parent));
  }

  void enter(const char *where) {
    if (++depth > maxNesting)
      fail(where, "nested more than " + std::to_string(maxNesting) + " deep");
  }

  [[noreturn]] void refuse(std::string_view text, std::string message) const {
    if (size_t hole = message.find('@'); hole != std::string::npos)
      message.replace(hole, 1, text);
    fail(text.data(), message);
  }

  [[noreturn]] void fail(const char *where, std::string_view message) const {
    throw FatalError{locate(where), std::string(message)};
  }
};

template <typename Rule>
struct TreeControl : pegtl::normal<Rule> {
  template <pegtl::apply_mode Apply, pegtl::rewind_mode Rewind,
            template <typename...> class Action,
            template <typename...> class Control, typename Input, typename Kind>
  static bool match(Input &in, TreeBuilder<Kind> &builder) {
    constexpr bool nests = requires { Rule::nests; };
    const char *begin = in.current();
    size_t firstChild = builder.nodes.size();
    if constexpr (nests)
      builder.enter(begin);
    bool matched =
        pegtl::match<Rule, Apply, Rewind, Action, Control>(in, builder);
    if constexpr (nests)
      --builder.depth;
    if (!matched) {
      builder.nodes.resize(firstChild);
      return false;
    }
    std::string_view text(begin, in.current() - begin);
    if constexpr (requires { typename Rule::Refused; })
      builder.refuse(text, messageOf<typename Rule::Refused>());
    if constexpr (requires { Rule::keptAs; })
      builder.reduce(Rule::keptAs, text, firstChild);
    return true;
  }

  template <typename Input, typename Kind>
  [[noreturn]] static void raise(const Input &in, TreeBuilder<Kind> &builder) {
    builder.fail(in.current(), messageOf<Rule>());
  }

private:
  template <typename Failed>
  static const char *messageOf() {
    static_assert(message<Failed> != nullptr, "this rule needs a message");
    return message<Failed>;
  }
};

/// Returns the top-level nodes of `text`, or throws FatalError. `Grammar` must
/// either match or raise an error.
template <typename Grammar, typename Kind>
std::vector<Tree<Kind>>
buildTrees(std::string_view text,
           std::function<llvm::SMLoc(const char *)> locate) {
  TreeBuilder<Kind> builder{std::move(locate)};
  pegtl::memory_input<pegtl::tracking_mode::lazy, pegtl::eol::lf_crlf,
                      const char *>
      in(text.data(), text.size(), "");
  pegtl::parse<Grammar, pegtl::nothing, TreeControl>(in, builder);
  return std::move(builder.nodes);
}

template <typename Grammar, typename Kind>
std::vector<Tree<Kind>> buildTrees(const String &string) {
  return buildTrees<Grammar, Kind>(string.text, [&](const char *where) {
    return string.locAt(where - string.text.data());
  });
}

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_TREEBUILDER_H
