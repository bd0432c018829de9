// Gives the emitters of safety.test the values that tend to go wrong.

#undef NDEBUG

#include "Toy.h"
#include "Toy.hpp"

#include <cassert>
#include <memory>
#include <string>
#include <vector>

using namespace toy::emit;

static std::string printed;

static tracegen::Sink cpp = tracegen::Sink::toCallback(
    [](void *, tracegen::StringView line) {
      printed.append(line.data(), line.size());
      return true;
    },
    nullptr);

static tracegen_sink c = tracegen_to_callback(
    [](void *, const char *line, size_t size) {
      printed.append(line, size);
      return true;
    },
    nullptr);

static void expect(const std::string &line, int times = 1) {
  for (; times > 0; --times) {
    assert(printed.substr(0, line.size() + 1) == line + "\n");
    printed.erase(0, line.size() + 1);
  }
  assert(printed.empty());
}

static void checkTemporaries(size_t size) {
  auto make = [size](char byte) { return std::string(size, byte); };
  std::string line = "call " + make('a') + " in " + make('b') + " '" +
                     make('c') + "' ['" + make('d') + "',7]";
  auto makeValues = [&] {
    return std::vector<Value>{Word{make('d')}, Count{7}};
  };

  auto assigned = std::make_unique<Call>();
  assigned->name = make('a');
  assigned->file = make('b');
  assigned->self = Count{1};
  assigned->self = Word{make('c')};
  assigned->values = makeValues();
  Call copy = *assigned;
  assigned.reset();
  Call initialized{make('a'), make('b'), Word{make('c')}, makeValues()};

  print(cpp, copy);
  print(cpp, initialized);
  print(cpp, Call{make('a'), make('b'), Word{make('c')}, makeValues()});
  printCall(cpp, make('a'), make('b'), Word{make('c')}, makeValues());
  expect(line, 4);

  copy.name = {copy.name.data() + 1, size - 1};
  print(cpp, Call(copy));
  expect(line.erase(5, 1));
}

static void checkNulls() {
  const char *null = nullptr;
  toy_Call empty = {};
  print(cpp, Call{null, null, Word{null}, {}});
  toy_print_Call(&c, &empty);
  expect("call  '' []", 2);

  printCall(cpp, null, null, {}, {});
  toy_emit_Call(&c, null, null, empty.self, empty.values);
  expect("call (null) '' []", 2);

  printCut(cpp, null, 6, null, 'x', nullptr);
  toy_emit_Cut(&c, null, 6, null, 'x', nullptr);
  expect("cut |(null)|x|(null)|", 2);
}

static void checkCuts() {
  std::vector<char> noNul = {'a', 'b', 'c'};
  printCut(cpp, noNul.data(), 3, noNul.data(), '\0', "");
  toy_emit_Cut(&c, noNul.data(), 3, noNul.data(), '\0', "");
  expect(std::string("cut abc|abc|") + '\0' + "||", 2);
}

static void checkNumbers() {
  int value = -2;
  uint64_t widened = static_cast<uint64_t>(value);
  toy_Narrow inC = {widened, widened, widened, 65534, -4, 7};
  print(cpp, Narrow{widened, widened, widened, 65534, -4, 7});
  printNarrow(cpp, value, value, widened, 65534, -4, 7);
  toy_print_Narrow(&c, &inC);
  expect("narrow fe fffffffe fffffffffffffffe -2 7   |", 3);
}

#if __cplusplus >= 201703L
/// Members act as the std::string_view that release 0.1 had.
static void checkViews() {
  tracegen::Optional<std::string_view> file = "b.js";
  Call call;
  call.name = std::string_view("a function");
  call.name = call.name.substr(2);
  call.file = file;
  std::string_view name = call.name;
  assert(name == "function" && std::string(call.name) == call.name);
  assert(call.file == "b.js" && call.file->size() == 4);
  call.file = {};
  print(cpp, call);
  expect("call function '' []");
}
#else
static void checkViews() {}
#endif

int main() {
  checkViews();
  for (size_t size : {1U, 24U, 25U, 5000U})
    checkTemporaries(size);
  checkNulls();
  checkCuts();
  checkNumbers();
}
