// Memory in which an access that strays by one byte crashes.

#ifndef TRACEGEN_TEST_GUARDEDPAGE_H
#define TRACEGEN_TEST_GUARDEDPAGE_H

#include <algorithm>
#include <string_view>
#include <sys/mman.h>
#include <unistd.h>

namespace tracegen::test {

class GuardedPage {
public:
  GuardedPage()
      : pages(static_cast<char *>(mmap(nullptr, 3 * size, PROT_NONE,
                                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))) {
    mprotect(begin(), size, PROT_READ | PROT_WRITE);
  }
  GuardedPage(const GuardedPage &) = delete;
  GuardedPage &operator=(const GuardedPage &) = delete;
  ~GuardedPage() { munmap(pages, 3 * size); }

  char *begin() const { return pages + size; }
  char *end() const { return pages + 2 * size; }

  /// Copies `text` so that it ends at `end()`, and returns its start.
  const char *placeLast(std::string_view text) const {
    return std::copy_backward(text.begin(), text.end(), end());
  }

private:
  size_t size = static_cast<size_t>(sysconf(_SC_PAGESIZE));
  char *pages;
};

} // namespace tracegen::test

#endif // TRACEGEN_TEST_GUARDEDPAGE_H
