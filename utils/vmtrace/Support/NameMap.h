// A map from names, for one lookup or more with each event.

#ifndef VMTRACE_SUPPORT_NAMEMAP_H
#define VMTRACE_SUPPORT_NAMEMAP_H

#include "llvm/ADT/CachedHashString.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

#include <string_view>

namespace tracegen {

/// Before LLVM 17, a StringMap hashes a byte at a time.
template <typename T>
class NameMap {
public:
  using Entry = llvm::StringMapEntry<T>;

  /// Adds it if it is new.
  Entry &entryOf(llvm::StringRef name) {
    auto hash = static_cast<uint32_t>(std::hash<std::string_view>()(name));
    if (auto found = index.find({name, hash}); found != index.end())
      return *found->second;
    Entry &entry = *entries.try_emplace(name).first;
    index[{entry.first(), hash}] = &entry;
    return entry;
  }
  T &operator[](llvm::StringRef name) { return entryOf(name).second; }

  auto begin() const { return entries.begin(); }
  auto end() const { return entries.end(); }

private:
  llvm::StringMap<T> entries;
  llvm::DenseMap<llvm::CachedHashStringRef, Entry *> index;
};

} // namespace tracegen

#endif // VMTRACE_SUPPORT_NAMEMAP_H
