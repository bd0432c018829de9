#include "Draft/Source/Headers.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <set>

namespace tracegen::draft {
namespace {

namespace fs = llvm::sys::fs;

constexpr size_t mostHeaders = 2000;

struct HeaderWalk {
  llvm::ArrayRef<std::string> includeDirs;
  llvm::function_ref<void(Lexemes)> visit;
  std::set<std::string> seen = {};

  std::string find(const std::string &name, llvm::StringRef includer) const {
    std::vector<llvm::StringRef> folders(includeDirs.begin(),
                                         includeDirs.end());
    while (!(includer = llvm::sys::path::parent_path(includer)).empty())
      folders.push_back(includer);
    llvm::SmallString<128> path;
    for (llvm::StringRef folder : folders)
      if (fs::is_regular_file(folder + "/" + name) &&
          !fs::real_path(folder + "/" + name, path))
        return std::string(path);
    return "";
  }

  void walk(llvm::StringRef path, Lexemes file) {
    for (size_t index = 1; index < file.size(); ++index) {
      if (!file[index - 1].isDirective("include") || !file[index].isString() ||
          seen.size() == mostHeaders)
        continue;
      std::string found = find(file[index].text, path);
      if (found.empty() || !seen.insert(found).second)
        continue;
      if (auto text = llvm::MemoryBuffer::getFile(found)) {
        std::vector<Lexeme> header = lex((*text)->getBuffer());
        walk(found, header);
        visit(header);
      }
    }
  }
};

} // namespace

void forEachHeader(const std::string &path, Lexemes file,
                   llvm::ArrayRef<std::string> includeDirs,
                   llvm::function_ref<void(Lexemes)> visit) {
  llvm::SmallString<128> absolute;
  if (!fs::real_path(path, absolute))
    HeaderWalk{includeDirs, visit}.walk(absolute, file);
}

} // namespace tracegen::draft
