#include "tracegen/Source.h"

#include <cerrno>
#include <poll.h>
#include <unistd.h>

namespace tracegen {

size_t DescriptorSource::read(char *buffer, size_t capacity) {
  while (!failure) {
    ssize_t count = ::read(descriptor, buffer, capacity);
    if (count >= 0)
      return static_cast<size_t>(count);
    if (errno == EAGAIN) {
      pollfd request = {descriptor, POLLIN, 0};
      ::poll(&request, 1, /*timeout=*/-1);
    } else if (errno != EINTR) {
      failure = std::error_code(errno, std::generic_category());
    }
  }
  return 0;
}

} // namespace tracegen
