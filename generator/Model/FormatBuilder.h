// Resolves a format's syntax into one type's fields and elements.

#ifndef TRACEGEN_MODEL_FORMATBUILDER_H
#define TRACEGEN_MODEL_FORMATBUILDER_H

#include "Model/Context.h"

namespace tracegen::model {

class FormatBuilder {
public:
  FormatBuilder(std::unique_ptr<Type> type, Context &context);

  /// Each of these appends to the type's format.
  void addFormat(const syntax::Format &format);
  /// Splices in a Fragment or Pairs. Its `_` becomes `valueName`, if given.
  void addSplice(const Part &part, llvm::SMLoc loc,
                 const std::string &valueName = {});
  void addField(const syntax::Name &name, const Part &part);

  void addVaries(const syntax::Value &list);

  /// Settles which fields are optional, and returns the type, now the
  /// dialect's. Returns null after an error.
  Type *finish();

private:
  /// Where in the format the builder stands.
  struct Place {
    Format *out = nullptr;
    /// The versions that can get here.
    VersionSet reach = 0;
    /// What `_` stands for.
    syntax::Name value = {};
    unsigned depth = 0;
    /// Within another def's text, which other uses may need in full.
    bool spliced = false;
  };

  Place top();
  void build(const syntax::Format &format, const Place &place);
  void build(const syntax::FormatNode &node, const Place &place);
  void buildLiteral(const syntax::FormatNode &node, const Place &place);
  void buildConverted(const syntax::FormatNode &node, const Place &place);
  void buildString(const syntax::Name &name, const std::string &defName,
                   const TextRule &rule, const Place &place);
  void buildField(const syntax::Name &name, const Part &part,
                  const Place &place);
  void buildSplice(const Part &part, llvm::SMLoc loc, const Place &place);
  void buildBranches(const syntax::FormatNode &node, Element element,
                     const Place &place);
  void buildVersioned(const syntax::FormatNode &node, const Place &place);
  void buildPairs(const Part &part, llvm::SMLoc loc, const Place &place);
  void collectPairs(const syntax::Format &format, VersionSet reach,
                    Element &element, const Place &place);

  VersionSet versionsOf(const syntax::FormatNode &node);
  bool verifyExists(const Part &part, llvm::SMLoc loc, const Place &place);
  void warnUnprinted(const syntax::Format &format);
  unsigned flagFor(const syntax::Name &path);
  Field *declare(const syntax::Name &name, const Type *fieldType,
                 const Place &place);
  Field *declare(const syntax::Name &name, const Conversion &conversion,
                 const Place &place);
  bool charge(size_t elements, unsigned depth);

  std::unique_ptr<Type> type;
  Context &context;
  std::map<std::string, Field *, std::less<>> fieldsByName;
  /// Branches of its own format that none of its versions takes.
  std::vector<const syntax::Format *> unreached;
  Extent extent;
  unsigned errorsAtStart;
  bool usesBrokenPart = false;
};

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_FORMATBUILDER_H
