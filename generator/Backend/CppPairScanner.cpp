// Compiles a Pairs list into a function over tracegen::PairCursor, with a label
// for each key and a jump for each key that can follow it.

#include "Backend/CppConstants.h"

#include "Model/Identifiers.h"

#include <set>

namespace tracegen {
namespace {

class PairScannerEmitter {
public:
  PairScannerEmitter(const PairsInfo &pairs, std::string name,
                     CppConstants &constants, CodeWriter &out)
      : pairs(pairs), name(std::move(name)), constants(constants), out(out) {}

  void emit(std::string_view signature) {
    findReached(pairs.first);
    auto body = out.scope(fmt::format("{} {{", signature));
    out.write("PairCursor at(p, end, versions, record);");
    emitLinks(pairs.first, "nullptr");
    for (size_t key : reached) {
      out.label(fmt::format("key{}", key));
      emitValue(key);
      emitLinks(pairs.keys[key].next, fmt::format("&{}.keys[{}]", name, key));
    }
  }

private:
  /// A separator shows that the value before it has ended.
  bool canFollow(const PairLink &link, Span<PairLink> links) const {
    return !hasLineStop(link.text) && (links.data() == pairs.first.data() ||
                                       pairs.stops.contains(link.text.front()));
  }

  void findReached(Span<PairLink> start) {
    for (std::vector<Span<PairLink>> pending{start}; !pending.empty();) {
      Span<PairLink> links = pending.back();
      pending.pop_back();
      for (const PairLink &link : links)
        if (canFollow(link, links) && reached.insert(link.key).second)
          pending.push_back(pairs.keys[link.key].next);
    }
  }

  void emitLinks(Span<PairLink> links, std::string_view previous) {
    for (const PairLink &link : links)
      if (canFollow(link, links))
        out.line("if (at.key({}, {:#x})) goto key{};", stringLiteral(link.text),
                 link.versions, link.key);
    out.line("return at.finish({}, {}, versions);", name, previous);
  }

  /// Returns how to read a form's value, if it is a number.
  std::string numberOf(const PairForm &form) {
    if (!form.conversion.isNumber() || !form.before.empty() ||
        hasLineStop(form.after))
      return "";
    return fmt::format("at.number<{}, {}>({}, {})",
                       constants.nameOf(form.conversion),
                       model::cppScalarType(form.conversion.kind()),
                       form.offset, stringLiteral(form.after));
  }

  void emitValue(size_t key) {
    Span<PairForm> forms = pairs.keys[key].forms;
    std::string read = fmt::format("at.value({}, {})", name, key);
    for (const PairForm &form : forms)
      if (std::string number = numberOf(form); !number.empty())
        read = forms.size() == 1
                   ? number
                   : fmt::format("at.isWithin({:#x}) ? {}\n      : {}",
                                 form.versions, number, read);
    out.line("if (!{}) return nullptr;",
             forms.size() == 1 ? read : "(" + read + ")");
  }

  const PairsInfo &pairs;
  std::string name;
  CppConstants &constants;
  CodeWriter &out;
  std::set<size_t> reached;
};

} // namespace

void emitCppPairScanner(const PairsInfo &pairs, const std::string &name,
                        std::string_view signature, CppConstants &constants,
                        CodeWriter &out) {
  PairScannerEmitter(pairs, name, constants, out).emit(signature);
}

} // namespace tracegen
