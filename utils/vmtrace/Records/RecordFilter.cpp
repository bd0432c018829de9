#include "Records/RecordFilter.h"

#include "Records/Names.h"
#include "Support/Messages.h"

namespace tracegen {

bool RecordFilter::resolve(const DialectSet &dialects) {
  std::vector<const RecordInfo *> records = {&Text::_info()};
  for (const DialectInfo *dialect : dialects.dialects())
    for (const RecordInfo &record : dialect->records)
      records.push_back(&record);

  for (const std::string &name : names) {
    bool isQualified = name.find('.') != std::string::npos;
    std::vector<std::string> known;
    for (const RecordInfo *record : records) {
      known.push_back(isQualified ? qualifiedName(*record)
                                  : std::string(record->name));
      if (known.back() == name)
        chosen.insert(record);
    }
    if (!llvm::is_contained(known, name)) {
      reportError(unknownName("record", name, known));
      reportNote("'vmtrace dialects NAME' lists a dialect's records");
      return false;
    }
  }
  return true;
}

} // namespace tracegen
