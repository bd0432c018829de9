// Measures the stack and the heap that the emitters of safety.test take.

#undef NDEBUG

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <pthread.h>
#include <string>

static int allocated, freed;
static bool hasMemory = true;
#define TRACEGEN_MALLOC(size) (hasMemory ? ++allocated, malloc(size) : nullptr)
#define TRACEGEN_FREE(memory) (++freed, free(memory))

#include "Toy.h"
#include "Toy.hpp"

static size_t lineSize;

static bool take(void *, const char *, size_t size) {
  lineSize = size;
  return true;
}

static bool takeView(void *, tracegen::StringView line) {
  return take(nullptr, line.data(), line.size());
}

static void printTook(const char *name) {
  // The smallest double has the most digits to work out.
  const double ms = 5e-324;
  size_t expected = strlen(name) + strlen("took   4.94066e-324\n") + 102;
  tracegen_sink c = tracegen_to_callback(take, nullptr);
  assert(toy_emit_Took(&c, name, ms, ms) == TRACEGEN_OK);
  assert(lineSize == expected);
  lineSize = 0;
  auto cpp = tracegen::Sink::toCallback(takeView, nullptr);
  toy::emit::printTook(cpp, name, ms, ms);
  assert(lineSize == expected);
}

/// Prints on a thread whose stack, and what lies below it, is painted.
static size_t stackFor(std::string name) {
  alignas(4096) static char memory[1 << 19];
  static uintptr_t top;
  const size_t stackSize = 1 << 17;
  std::fill(std::begin(memory), std::end(memory), '#');
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, std::end(memory) - stackSize, stackSize);
  pthread_t thread;
  auto run = [](void *text) -> void * {
    // A thread's first malloc sets up its arena.
    free(strdup(static_cast<char *>(text)));
    top = reinterpret_cast<uintptr_t>(&text);
    printTook(static_cast<char *>(text));
    return nullptr;
  };
  assert(pthread_create(&thread, &attributes, run, &name[0]) == 0);
  pthread_join(thread, nullptr);
  char *lowest = std::find_if(std::begin(memory), std::end(memory),
                              [](char byte) { return byte != '#'; });
  return top - reinterpret_cast<uintptr_t>(lowest);
}

int main() {
  assert(stackFor(std::string(1900, 'x')) < 5 * 1024);
  toy::emit::Word word{std::string("a short temporary")};
  assert(allocated == 0);

  for (size_t size : {2100U, 70000U, 1000000U})
    assert(stackFor(std::string(size, 'x')) < 5 * 1024);
  assert(allocated > 0 && freed == allocated);

  hasMemory = false;
  lineSize = 0;
  tracegen_sink c = tracegen_to_callback(take, nullptr);
  assert(toy_emit_Took(&c, std::string(2100, 'x').c_str(), 0, 0) ==
         TRACEGEN_LINE_TOO_LONG);
  assert(lineSize == 0);
}
