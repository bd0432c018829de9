// The text by which a reader can spot a format in a log.

#ifndef TRACEGEN_MODEL_LANDMARKS_H
#define TRACEGEN_MODEL_LANDMARKS_H

#include "Model/Model.h"

namespace tracegen::model {

/// If every line opens with a literal of four or more non-blank bytes, returns
/// how those literals begin.
std::vector<std::string> landmarksOf(const Format &format);

/// Returns a few runs of non-blank text, the longer the better, one of which
/// every first line contains. They are not those that are `taken`.
std::vector<std::string> keywordsOf(const Format &format,
                                    const std::vector<std::string> &taken = {});

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_LANDMARKS_H
