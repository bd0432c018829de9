// Decides whether a log's last line, which has no line end, can be trusted.

#ifndef TRACEGEN_LIB_MATCH_CUTLINE_H
#define TRACEGEN_LIB_MATCH_CUTLINE_H

#include "Match/Engine.h"
#include "tracegen/Printer.h"

namespace tracegen {

/// Whether `text` stops in a number that could have gone on. `words` are its
/// record's as printed, and `values` how the text spells their values.
bool stopsInNumber(const RecordInfo &line, std::string_view text,
                   Span<Word> words, Span<std::string_view> values);

/// Whether a longer line would have put one of the numbers in another field.
/// `engine` has just matched `text`, and `rematch` has it do so again.
bool couldReadOtherwise(Engine &engine, std::string_view text,
                        const std::function<void()> &rematch);

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_CUTLINE_H
