// Drives the C and the C++ emitter of one grammar through their sinks.

#undef NDEBUG

#include "Toy.h"
#include "Toy.hpp"

#include <cassert>
#include <string>
#include <thread>
#include <vector>

using tracegen::EmitResult;
using tracegen::Sink;

static_assert(!std::is_copy_constructible<Sink>::value);

namespace {

/// The same sink in both languages.
struct Sinks {
  Sink cpp;
  tracegen_sink c;

  EmitResult printCpp(const std::string &text, int64_t id, int64_t width) {
    return print(cpp, toy::emit::Note{width, id, text, 0.5});
  }

  tracegen_result printC(const std::string &text, int64_t id, int64_t width) {
    toy_Note note = {width, id, text.c_str(), 0.5};
    return toy_print_Note(&c, &note);
  }

  void expect(EmitResult inCpp, tracegen_result inC, const std::string &text,
              int64_t width = 0) {
    assert(printCpp(text, 1, width) == inCpp);
    assert(printC(text, 1, width) == inC);
  }
};

std::string lineWith(const std::string &text) {
  return "note 1 " + text + " 0.50\n";
}

/// Fills buffers of many sizes, and nothing after them.
void checkBuffers() {
  std::string text(100, 'x');
  std::string line = lineWith(text);
  for (size_t capacity = 0; capacity < 3000; ++capacity) {
    std::string cpp(capacity + 2000, '#');
    std::string c = cpp;
    Sinks sinks = {Sink::toBuffer(cpp.data(), capacity),
                   tracegen_to_buffer(c.data(), capacity)};
    std::string expected;
    for (; expected.size() + line.size() <= capacity; expected += line)
      sinks.expect(EmitResult::Ok, TRACEGEN_OK, text);
    sinks.expect(EmitResult::BufferFull, TRACEGEN_BUFFER_FULL, text);
    assert(sinks.cpp.text() == expected);
    assert(c.substr(0, sinks.c.size) == expected);
    assert(cpp.find_first_not_of('#', capacity) == std::string::npos);
    assert(c.find_first_not_of('#', sinks.c.size) == std::string::npos);
  }
}

/// Each line up to the limit arrives in one call, and no longer one arrives.
void checkLongLines() {
  using Lines = std::vector<std::string>;
  Lines lines;
  Sinks sinks = {Sink::toCallback(
                     [](void *context, std::string_view line) {
                       static_cast<Lines *>(context)->emplace_back(line);
                       return true;
                     },
                     &lines),
                 tracegen_to_callback(
                     [](void *context, const char *line, size_t size) {
                       static_cast<Lines *>(context)->emplace_back(line, size);
                       return true;
                     },
                     &lines)};
  auto textFor = [](int size) {
    return std::string(static_cast<size_t>(size) - lineWith("").size(), 'x');
  };
  for (int size : {20, 2047, 2048, 2049, 2055, 16385, TRACEGEN_MAX_LINE}) {
    sinks.expect(EmitResult::Ok, TRACEGEN_OK, textFor(size));
    assert(lines == Lines(2, lineWith(textFor(size))));
    lines.clear();
  }
  for (int size : {TRACEGEN_MAX_LINE + 1, 1 << 20})
    sinks.expect(EmitResult::LineTooLong, TRACEGEN_LINE_TOO_LONG,
                 textFor(size));
  for (int64_t width : {INT64_MIN, INT64_MAX})
    sinks.expect(EmitResult::LineTooLong, TRACEGEN_LINE_TOO_LONG, "", width);
  assert(lines.empty());
}

void checkFailures() {
  Sinks off = {};
  assert(!off.cpp.isOn() && !tracegen_is_on(&off.c));
  off.expect(EmitResult::Ok, TRACEGEN_OK, "");

  FILE *readOnly = std::fopen("Toy.td", "r");
  Sinks{Sink::toFile(readOnly), tracegen_to_file(readOnly)}.expect(
      EmitResult::WriteFailed, TRACEGEN_WRITE_FAILED, "");
  std::fclose(readOnly);
  Sinks{Sink::toDescriptor(-1), tracegen_to_descriptor(-1)}.expect(
      EmitResult::WriteFailed, TRACEGEN_WRITE_FAILED, "");
  assert(errno == EBADF);
}

void printFromThreads(Sinks sinks, bool inC) {
  std::vector<std::thread> threads;
  for (int id = 0; id < 8; ++id)
    threads.emplace_back([&sinks, inC, id] {
      for (size_t count = 0; count < 2000; ++count) {
        std::string text(1 + count % 50, static_cast<char>('0' + id));
        assert(inC ? sinks.printC(text, id, 0) == TRACEGEN_OK
                   : sinks.printCpp(text, id, 0) == EmitResult::Ok);
      }
    });
  for (std::thread &thread : threads)
    thread.join();
}

} // namespace

int main(int argc, char **argv) {
  std::vector<std::string_view> arguments(argv + 1, argv + argc);
  if (arguments[0] == "limits") {
    checkBuffers();
    checkLongLines();
    checkFailures();
  } else if (arguments[1] == "descriptor") {
    printFromThreads({Sink::toDescriptor(1), tracegen_to_descriptor(1)},
                     arguments[0] == "c");
  } else {
    printFromThreads({Sink::toFile(stdout), tracegen_to_file(stdout)},
                     arguments[0] == "c");
  }
}
