#include "Explain/GrammarSources.h"

#include "Records/LoadedGrammar.h"

#include "ShippedGrammars.h"

#include "llvm/Support/Path.h"

namespace tracegen {

GrammarSources::GrammarSources(const DialectSet &dialects)
    : dialects(dialects) {}

GrammarSources::~GrammarSources() = default;

/// A built-in dialect's grammar is compiled again, into the same tables.
LoadedGrammar &GrammarSources::grammarOf(const DialectInfo &dialect) {
  if (LoadedGrammar *given = dialects.grammarOf(dialect))
    return *given;
  std::unique_ptr<LoadedGrammar> &loaded = builtins[&dialect];
  if (loaded)
    return *loaded;

  llvm::ArrayRef<llvm::MemoryBufferRef> files = shippedGrammars();
  const auto *main = llvm::find_if(files, [&](llvm::MemoryBufferRef file) {
    return llvm::sys::path::stem(file.getBufferIdentifier()) ==
           llvm::StringRef(dialect.name);
  });
  if (main == files.end())
    llvm::report_fatal_error("a built-in dialect is not named as its file");
  loaded = std::make_unique<LoadedGrammar>();
  loaded->grammar = Grammar::load(llvm::MemoryBuffer::getMemBuffer(*main), {},
                                  loaded->diagnostics, files);
  return *loaded;
}

static const RecordInfo &counterpart(const RecordInfo &record,
                                     const Grammar &grammar) {
  return grammar.info().records[&record - record.dialect->records.data()];
}

static Excerpt excerptAt(llvm::SMLoc loc, LoadedGrammar &loaded) {
  llvm::SMDiagnostic place = loaded.diagnostics.sources().GetMessage(
      loc, llvm::SourceMgr::DK_Note, "");
  return {place.getFilename().str(), static_cast<uint64_t>(place.getLineNo()),
          place.getLineContents().str(),
          static_cast<size_t>(place.getColumnNo())};
}

Excerpt GrammarSources::definitionOf(const RecordInfo &record) {
  LoadedGrammar &loaded = grammarOf(*record.dialect);
  const Grammar &grammar = *loaded.grammar;
  return excerptAt(
      grammar.lowered().sourceOf(counterpart(record, grammar)).type->loc,
      loaded);
}

Excerpt GrammarSources::originOf(const RecordInfo &line,
                                 const Mismatch &mismatch) {
  LoadedGrammar &loaded = grammarOf(*line.dialect);
  const Grammar &grammar = *loaded.grammar;
  Mismatch same = mismatch;
  same.step =
      &counterpart(line, grammar).steps[mismatch.step - line.steps.data()];
  llvm::SMLoc loc = locate(same, grammar.lowered());
  return loc.isValid() ? excerptAt(loc, loaded) : definitionOf(line);
}

} // namespace tracegen
